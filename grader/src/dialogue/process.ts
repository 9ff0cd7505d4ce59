import { type ChildProcessWithoutNullStreams, spawn, spawnSync } from "node:child_process";
import type { EventEmitter } from "node:events";
import type { Readable, Writable } from "node:stream";
import { onExit } from "signal-exit";
import { once } from "../base/collections.ts";
import type { Launch } from "./sandbox/sandbox.ts";

/** What a fork has in common with a ChildProcess: these, and the events "exit" and "close". */
interface Child extends EventEmitter {
  /** The process, or an ancestor that has no other work. */
  pid?: number;
  stdin: Writable;
  stdout: Readable;
  stderr: Readable;
}

export interface Running<Process extends Child = Child> {
  child: Process;
  /** Ends the process and all that it started. */
  kill(): void;
}

export type Spawned = Running<ChildProcessWithoutNullStreams>;

const isWindows = process.platform === "win32";

export function killQuietly(pid: number): void {
  try {
    process.kill(pid, "SIGKILL");
  } catch {
    // It had already gone.
  }
}

/**
 * Starts a process that cannot outlive the grader, whether that returns, throws or gets Ctrl-C.
 * It inherits the `descriptors`, from 3 on.
 */
export function startProcess(launch: Launch, descriptors: number[] = []): Spawned {
  // A group of its own, because killing only the first process leaves its children running.
  const child = spawn(launch.file, launch.args, {
    cwd: launch.cwd,
    env: launch.env,
    detached: !isWindows,
    windowsHide: true,
    stdio: ["pipe", "pipe", "pipe", ...descriptors],
  }) as ChildProcessWithoutNullStreams;
  const kill = once((): void => {
    if (child.pid === undefined) return;
    if (!isWindows) killQuietly(-child.pid);
    else if (child.exitCode === null) spawnSync("taskkill", ["/pid", String(child.pid), "/t", "/f"]);
  });
  const cleanUp = once((): void => {
    kill();
    launch.release();
    forget();
  });
  const forget = onExit(cleanUp);
  child.once("exit", cleanUp).once("error", cleanUp);
  // A program may exit without reading all that was typed.
  child.stdin.on("error", () => {});
  return { child, kill };
}
