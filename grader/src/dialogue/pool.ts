import { readFileSync } from "node:fs";
import { availableParallelism, totalmem } from "node:os";
import { once } from "../base/collections.ts";
import { DEFAULT_LIMITS, MEGABYTE } from "../base/limits.ts";

const MAX_SIZE = 64;

/** Shares a number of places among jobs, first come first served. By default, as many as the machine can run. */
export class Pool {
  private free: number;
  private readonly queue: { places: number; admit: () => void }[] = [];

  constructor(readonly size: number = affordableSize()) {
    this.free = size;
  }

  async run<Result>(job: () => Promise<Result>): Promise<Result> {
    const leave = await this.take();
    return job().finally(leave);
  }

  /** Waits for the places, and returns the function that gives them back. */
  async take({
    places = 1,
    isUrgent = false,
  }: {
    places?: number;
    isUrgent?: boolean;
  } = {}): Promise<() => void> {
    await new Promise<void>((admit) => {
      this.queue[isUrgent ? "unshift" : "push"]({ places, admit });
      this.admitWaiting();
    });
    return once(() => this.add(places));
  }

  /** Makes room for one more job. Returns false if none was waiting. */
  grow(): boolean {
    if (this.queue.length === 0) return false;
    this.add(1);
    return true;
  }

  private add(places: number): void {
    this.free += places;
    this.admitWaiting();
  }

  private admitWaiting(): void {
    for (let next = this.queue[0]; next && next.places <= this.free; next = this.queue[0]) {
      this.queue.shift();
      this.free -= next.places;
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
