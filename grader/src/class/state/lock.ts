import { existsSync, readdirSync, readFileSync } from "node:fs";
import { hostname } from "node:os";
import { dirname, join } from "node:path";
import { onExit } from "signal-exit";
import { UsageError } from "../../base/errors.ts";
import { remove, writeCreatingFolders } from "../../base/files.ts";

/**
 * Keeps other runs out of an output folder until this one ends, or calls the returned function. Each run leaves a file in `folder`, and then looks
 * for another's. The file of a run that has died does not count, and no time does, since a run may be paused.
 */
export function lock(folder: string): () => void {
  const host = encodeURIComponent(hostname());
  const own = `${process.pid}@${host}`;
  writeCreatingFolders(join(folder, own), "");
  const forget = onExit(() => remove(join(folder, own)));
  const release = (): void => {
    forget();
    remove(join(folder, own));
  };

  for (const name of readdirSync(folder)) {
    const [, pid, otherHost] = /^(\d+)@(.*)$/.exec(name) ?? [];
    if (name === own || !pid) continue;
    if (otherHost === host && !isRunning(Number(pid))) {
      remove(join(folder, name));
      continue;
    }
    release();
    throw new UsageError(
      `Another run is using ${dirname(dirname(folder))}: process ${pid} on ${otherHost}. Wait for it, or give another --out. ` +
        `If there is no such run, delete ${join(folder, name)}.`,
    );
  }
  return release;
}

function isRunning(pid: number): boolean {
  try {
    process.kill(pid, 0);
    // A process that was killed keeps its number until its parent has noticed.
    return !existsSync(`/proc/${pid}`) || !/^State:\s+Z/m.test(readFileSync(`/proc/${pid}/status`, "utf8"));
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}
