// The other side is forker.py or forker.c, in the shims.
import type { ChildProcess } from "node:child_process";
import { EventEmitter } from "node:events";
import { chmodSync, closeSync, openSync } from "node:fs";
import { createServer, type Server, type Socket } from "node:net";
import { constants } from "node:os";
import { join } from "node:path";
import { onExit } from "signal-exit";
import { once } from "../../base/collections.ts";
import { removeFolder, scratchFolder } from "../../base/scratch.ts";
import { killQuietly, type Running, type Spawned, startProcess } from "../process.ts";
import type { Launch, Surroundings } from "../sandbox/sandbox.ts";

const O_PATH = 0o10000000;
const MAX_SOCKET_PATH = 107;
const LENGTH_DIGITS = 8;
/** A forker that owes an answer for this long is given up. */
const PATIENCE_MS = 10_000;

type Ending = [code: number | null, signal: string | null];

/**
 * A process that has loaded the shim and run none of the program. It forks a process for one run at a time.
 * For each fork it makes three connections to a socket of ours: stdin, stdout and stderr. On its own stdout it
 * says "forked <pid>" and "ended <status>".
 */
export class Forker {
  isAlive = true;
  private readonly folder = scratchFolder();
  private readonly server: Server = createServer({ allowHalfOpen: true, pauseOnConnect: true });
  private readonly process: Spawned;
  private readonly streams: Socket[] = [];
  private readonly forget: () => void;
  /** Of the fork that waits or runs. */
  private pid?: number;
  private runs = 0;
  private deadline?: NodeJS.Timeout;
  private onReady?: (isReady: boolean) => void;
  private onEnded?: (...ending: Ending) => void;

  /** `onFree` is called after each run. */
  constructor(
    private readonly launch: Launch,
    private readonly isConfined: boolean,
    private readonly onFree: () => void,
  ) {
    this.process = this.startWithSocket();
    this.forget = onExit(() => this.close());
    const { child } = this.process;
    let unread = "";
    child.stdout.setEncoding("utf8").on("data", (text: string) => {
      const lines = (unread + text).split("\n");
      unread = lines.pop() ?? "";
      for (const line of lines) this.hear(line);
    });
    child.stderr.resume();
    const onGone = (): void => {
      this.close();
      this.onEnded?.(null, "SIGKILL");
    };
    child.once("close", onGone).once("error", onGone);
    this.server.on("error", () => this.close());
    this.server.on("connection", (stream) => {
      this.streams.push(stream.on("error", () => {}).unref());
      this.checkReady();
    });
    // A forker that nobody waits for must not keep the grader from ending. A deadline or a run's stopwatch does that.
    for (const handle of [this.server, ...this.handles()]) handle.unref();
  }

  /** Waits for the next fork. Returns false if none will come. */
  isReady(): Promise<boolean> {
    return new Promise((resolve) => {
      this.onReady = resolve;
      this.expectAnswer();
      this.checkReady();
    });
  }

  /** Gives the waiting fork its run. */
  start(args: string[], surroundings: Surroundings): Running {
    const [stdin, stdout, stderr] = this.streams.splice(0) as [Socket, Socket, Socket];
    const child = Object.assign(new EventEmitter(), { pid: this.process.child.pid, stdin, stdout, stderr });
    const number = this.runs++ % 256;
    const forget = onExit(() => surroundings.release());
    let [ending, open]: [Ending | undefined, number] = [undefined, 3];
    const countClosed = (): void => {
      if (--open === 0) child.emit("close", ...(ending as Ending));
    };
    for (const stream of [stdout, stderr])
      stream
        .once("end", () => stream.destroy())
        .once("close", countClosed)
        .resume();
    this.onEnded = (...how) => {
      clearTimeout(this.deadline);
      [ending, this.onEnded] = [how, undefined];
      child.emit("exit", ...how);
      stdin.destroy();
      surroundings.release();
      forget();
      this.onFree();
      countClosed();
    };
    // One write for this and the first inputs, so that the fork is woken once.
    stdin.cork();
    stdin.write(this.requestFor(args, surroundings));
    process.nextTick(() => stdin.uncork());
    const kill = once((): void => {
      if (ending) return;
      this.process.child.stdin.write(Buffer.of(number));
      this.expectAnswer();
    });
    return { child, kill };
  }

  close(): void {
    if (!this.isAlive) return;
    this.isAlive = false;
    // In a sandbox the pid is one of its own, and its processes end with the forker.
    if (this.pid && !this.isConfined) for (const pid of [this.pid, -this.pid]) killQuietly(pid);
    this.process.kill();
    // Whoever waits for the run hears of its end when the forker has gone.
    if (this.onEnded) for (const handle of this.handles()) handle.ref();
    clearTimeout(this.deadline);
    this.server.close();
    for (const stream of this.streams) stream.destroy();
    removeFolder(this.folder);
    this.forget();
    this.checkReady();
  }

  private handles(): Pick<ChildProcess, "ref" | "unref">[] {
    const { child } = this.process;
    return [child, ...(child.stdio.slice(0, 3) as Socket[])];
  }

  /** The socket goes as an open path, so that the sandbox need not show it. */
  private startWithSocket(): Spawned {
    const path = join(this.folder, "socket");
    let descriptor: number | undefined;
    try {
      if (Buffer.byteLength(path) > MAX_SOCKET_PATH) throw new Error(`${path} is too long for a socket.`);
      this.server.on("error", () => {}).listen({ path, exclusive: true });
      chmodSync(path, 0o666);
      descriptor = openSync(path, O_PATH);
      return startProcess(this.launch, [descriptor]);
    } catch (error) {
      this.server.close();
      removeFolder(this.folder);
      this.launch.release();
      throw error;
    } finally {
      if (descriptor !== undefined) closeSync(descriptor);
    }
  }

  private requestFor(args: string[], { cwd, env }: Surroundings): string {
    const changed = Object.entries(env).filter(([name, value]) => this.launch.env[name] !== value);
    const request = [cwd, changed.length, ...changed.map((pair) => pair.join("=")), ...args].join("\0");
    return String(Buffer.byteLength(request)).padStart(LENGTH_DIGITS, "0") + request;
  }

  private hear(line: string): void {
    const [, word, digits] = /^(forked|ended) (-?\d+)$/.exec(line) ?? [];
    // A fork that has ended before its run leaves streams that lead nowhere.
    if (!word || (word === "ended" && !this.onEnded)) {
      this.close();
      return;
    }
    const number = Number(digits);
    this.pid = word === "forked" ? number : undefined;
    if (word === "forked") this.checkReady();
    else if (number >= 0) this.onEnded?.(number, null);
    else
      this.onEnded?.(null, Object.entries(constants.signals).find(([, one]) => one === -number)?.[0] ?? null);
  }

  private checkReady(): void {
    if (!this.onReady || (this.isAlive && (!this.pid || this.streams.length < 3))) return;
    clearTimeout(this.deadline);
    this.onReady(this.isAlive);
    this.onReady = undefined;
  }

  private expectAnswer(): void {
    this.deadline = setTimeout(() => this.close(), PATIENCE_MS);
  }
}
