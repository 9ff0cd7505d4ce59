import { readdirSync, readFileSync } from "node:fs";

const TICK_SECONDS = 0.1;
/** A process that hides its work from /proc must still come to an end. */
const LEAST_CHARGE = TICK_SECONDS / 50;
const CLOCK_TICKS_PER_SECOND = 100;

/** Elsewhere a process is charged for all the time that the grader spends waiting for it. */
export const MEASURES_PROCESSOR_TIME: boolean = process.platform === "linux";

interface Usage {
  seconds: number;
  /** What the largest of its processes holds. */
  megabytes: number;
  /** It is neither running, nor waiting for a core or a disk. */
  isAsleep: boolean;
}

/**
 * Counts a process's own time: what it computes, and what it chooses to sleep. Waiting for a core is not
 * counted. Nor is a pause of the grader, which misses its ticks then.
 */
export class Stopwatch {
  private readonly timer: NodeJS.Timeout;
  private last?: { seconds: number; at: number };
  private hasAnswered = false;

  constructor(
    private readonly pid: number | undefined,
    private readonly isAwaited: () => boolean,
    private readonly charge: (seconds: number, megabytes: number) => void,
  ) {
    // An answer that came while the grader was busy is read before an immediate runs.
    this.timer = setInterval(() => setImmediate(() => this.tick()), TICK_SECONDS * 1000);
  }

  /** A process that has just answered is asleep because it waits for us. */
  noteAnswer(): void {
    this.hasAnswered = true;
  }

  stop(): void {
    clearInterval(this.timer);
  }

  private tick(): void {
    if (!this.isAwaited()) return;
    const usage = MEASURES_PROCESSOR_TIME ? usageOf(this.pid) : undefined;
    this.charge(usage ? this.ownSeconds(usage) : TICK_SECONDS, usage?.megabytes ?? 0);
    this.hasAnswered = false;
  }

  private ownSeconds({ seconds, isAsleep }: Usage): number {
    const [last, at] = [this.last, performance.now() / 1000];
    this.last = { seconds, at };
    const computed = last ? Math.min(seconds - last.seconds, at - last.at) : 0;
    return Math.max(computed, isAsleep && !this.hasAnswered ? TICK_SECONDS : LEAST_CHARGE);
  }
}

/** Of a process and all that it has started. */
function usageOf(root: number | undefined): Usage {
  const usage: Usage = { seconds: 0, megabytes: 0, isAsleep: true };
  const pids = [String(root)];
  for (const pid of pids) {
    try {
      // Its own time, and that of the children which have ended: utime to cstime in proc(5).
      for (const ticks of statusOf(`/proc/${pid}`).slice(11, 15))
        usage.seconds += Number(ticks) / CLOCK_TICKS_PER_SECOND;
      const [, kilobytes = 0] = /^VmRSS:\s*(\d+)/m.exec(readFileSync(`/proc/${pid}/status`, "utf8")) ?? [];
      usage.megabytes = Math.max(usage.megabytes, Number(kilobytes) / 1024);
      for (const thread of readdirSync(`/proc/${pid}/task`).map((id) => `/proc/${pid}/task/${id}`)) {
        if (/[RD]/.test(statusOf(thread)[0] ?? "")) usage.isAsleep = false;
        pids.push(...(readFileSync(`${thread}/children`, "utf8").match(/\d+/g) ?? []));
      }
    } catch {
      // It has just ended.
    }
  }
  return usage;
}

/** The fields after the process's name, which may itself hold spaces and brackets. */
function statusOf(folder: string): string[] {
  const text = readFileSync(`${folder}/stat`, "utf8");
  return text.slice(text.lastIndexOf(")") + 2).split(" ");
}
