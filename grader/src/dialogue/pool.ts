import { readFileSync } from "node:fs";
import { availableParallelism, totalmem } from "node:os";
import { DEFAULT_LIMITS, MEGABYTE } from "../base/limits.ts";

const MAX_SIZE = 64;

/** Shares the machine among builds and runs, first come first served. */
export class Pool {
  private free: number;
  private readonly queue: { slots: number; admit: () => void }[] = [];

  constructor(readonly size: number = affordableSize()) {
    this.free = size;
  }

  run<Result>(job: () => Promise<Result>): Promise<Result> {
    return this.occupy(1, job);
  }

  /** Runs the job next, with nothing beside it. */
  runAlone<Result>(job: () => Promise<Result>): Promise<Result> {
    return this.occupy(this.size, job);
  }

  private async occupy<Result>(slots: number, job: () => Promise<Result>): Promise<Result> {
    await new Promise<void>((admit) => {
      this.queue[slots > 1 ? "unshift" : "push"]({ slots, admit });
      this.admitWaiting();
    });
    try {
      return await job();
    } finally {
      this.free += slots;
      this.admitWaiting();
    }
  }

  private admitWaiting(): void {
    for (let next = this.queue[0]; next && next.slots <= this.free; next = this.queue[0]) {
      this.queue.shift();
      this.free -= next.slots;
      next.admit();
    }
  }
}

function affordableSize(): number {
  const memory = Math.min(totalmem(), process.constrainedMemory() || Infinity);
  const byMemory = memory / (DEFAULT_LIMITS.memoryMB * MEGABYTE);
  const cores = Math.floor(Math.min(availableParallelism(), containerCores()));
  // A run often waits for the grader, so one more than there are cores keeps them all busy.
  const byCores = cores > 1 ? cores + 1 : 1;
  return Math.max(1, Math.floor(Math.min(byCores, byMemory, MAX_SIZE)));
}

/** Node 20 counts the host's cores, not the share that a container is given. */
function containerCores(): number {
  try {
    const [quota, period] = readFileSync("/sys/fs/cgroup/cpu.max", "utf8").split(" ");
    return Number(quota) / Number(period) || Infinity;
  } catch {
    return Infinity;
  }
}
