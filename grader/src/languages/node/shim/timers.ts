import type { TimerOptions } from "node:timers";
import { letTimePass } from "./clock.ts";

/** A person starts typing once the screen has been still for this long… */
const PATIENCE_MS = 10_000;
/** …or once it has been busy for this long. */
const LONGEST_SHOW_MS = 300_000;

const pending = new Set<Timer>();
let time = 0;
let lastOutput = 0;
let lastInput = 0;
let timersMade = 0;

/** Stands in for Node's Timeout. It fires as soon as the program is idle, so pauses take no real time. */
class Timer {
  readonly id = ++timersMade;
  due = 0;
  holdsProgram = true;

  constructor(
    readonly callback: () => void,
    readonly delay: number,
    readonly repeats: boolean,
  ) {
    this.refresh();
  }

  refresh(): this {
    this.due = time + this.delay;
    pending.add(this);
    return this;
  }

  ref(): this {
    this.holdsProgram = true;
    return this;
  }

  unref(): this {
    this.holdsProgram = false;
    return this;
  }

  hasRef(): boolean {
    return this.holdsProgram;
  }

  close(): this {
    pending.delete(this);
    return this;
  }

  [Symbol.dispose](): void {
    this.close();
  }

  [Symbol.toPrimitive](): number {
    return this.id;
  }
}

export function noteOutput(): void {
  lastOutput = time;
}

export function noteInput(): void {
  lastInput = time;
  lastOutput = time;
}

/** Returns false if there is no timer, or none that a person would wait for before typing. */
export function fireNextTimer(programTakesInput: boolean): boolean {
  const timers = [...pending];
  if (!timers.some((timer) => timer.holdsProgram)) return false;
  const next = timers.reduce((a, b) => (b.due < a.due ? b : a));
  if (programTakesInput && next.due > Math.min(lastOutput + PATIENCE_MS, lastInput + LONGEST_SHOW_MS))
    return false;

  letTimePass(next.due - time);
  time = next.due;
  if (next.repeats) next.refresh();
  else pending.delete(next);
  setImmediate(next.callback);
  return true;
}

function scheduler(repeats: boolean): (callback: (...args: unknown[]) => void, delay?: number) => Timer {
  return (callback, delay, ...args: unknown[]) =>
    new Timer(() => callback(...args), Math.max(1, Number(delay) || 1), repeats);
}

function pause(delay?: number, value?: unknown, { signal, ref = true }: TimerOptions = {}): Promise<unknown> {
  return new Promise((resolve, reject) => {
    const timer = scheduler(false)(() => resolve(value), delay);
    timer.holdsProgram = ref;
    const abort = (): void => {
      timer.close();
      reject(
        Object.assign(new Error("The operation was aborted"), { name: "AbortError", code: "ABORT_ERR" }),
      );
    };
    if (signal?.aborted) abort();
    signal?.addEventListener("abort", abort);
  });
}

function cancel(timerOrId: unknown): void {
  for (const timer of pending) if (timer.id === Number(timerOrId)) pending.delete(timer);
}

const standIns = {
  setTimeout: Object.assign(scheduler(false), { [Symbol.for("nodejs.util.promisify.custom")]: pause }),
  setInterval: scheduler(true),
  clearTimeout: cancel,
  clearInterval: cancel,
};

export function installTimers(): void {
  Object.assign(globalThis, standIns);
}

export function replaceTimerModules(): void {
  const promises = require("node:timers/promises");
  promises.setTimeout = pause;
  promises.scheduler.wait = (delay?: number, options?: TimerOptions): Promise<unknown> =>
    pause(delay, undefined, options);
  promises.setInterval = async function* (...args: Parameters<typeof pause>): AsyncGenerator<unknown> {
    for (;;) yield await pause(...args);
  };
  Object.assign(require("node:timers"), standIns);
}
