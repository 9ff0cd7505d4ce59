import { seededRandom } from "./chance.ts";

const HOUR_MS = 3_600_000;

// Seeding from the clock works at a keyboard, but the grader is so fast that runs would get the same seed. So each
// run starts at a different time, and each turn takes up to five minutes: enough that even the seconds cannot be
// predicted from the turn before.
const random = seededRandom(2);
const start = Number(process.env.LABGRADE_CLOCK) * 1000 + Math.floor(random() * 1000);
const midnight = Math.floor(start / (24 * HOUR_MS)) * 24 * HOUR_MS;
let elapsed = 0;
/** How far the wall clock has been set back, so that the date never changes during a run. */
let woundBack = 0;

export function letTimePass(milliseconds: number): void {
  elapsed += milliseconds;
}

export function letTurnPass(): void {
  letTimePass(1000 + random() * 300_000);
  woundBack = Math.floor((start + elapsed - midnight) / (23 * HOUR_MS)) * 23 * HOUR_MS;
}

/** Reading the clock advances it, so that a busy-wait loop ends quickly. */
function look(): number {
  letTimePass(1 + random() / 1000);
  return elapsed;
}

const now = (): number => Math.floor(start + look() - woundBack);

export function installClock(): void {
  Date.now = now;
  globalThis.Date = new Proxy(Date, {
    construct: (target, args, subclass) =>
      Reflect.construct(target, args.length > 0 ? args : [now()], subclass),
    apply: (target) => new target(now()).toString(),
  });
  Date.prototype.constructor = Date;

  // The last digits are random, because after many turns `elapsed` is too large to keep that precision.
  const nanoseconds = (): bigint =>
    BigInt(Math.floor((start % 1e8) + look())) * 1_000_000n + BigInt(Math.floor(random() * 1e6));
  const hrtime = ([seconds, nanos]: [number, number] = [0, 0]): [number, number] => {
    const since = nanoseconds() - BigInt(seconds) * 1_000_000_000n - BigInt(nanos);
    return [Number(since / 1_000_000_000n), Number(since % 1_000_000_000n)];
  };
  process.hrtime = Object.assign(hrtime, { bigint: nanoseconds });
  process.uptime = (): number => look() / 1000;
  // The real one is slow to load, so it is loaded on first use.
  Object.defineProperty(globalThis, "performance", {
    get: adaptPerformance,
    set: (value) => Object.defineProperty(globalThis, "performance", { value, writable: true }),
  });

  Atomics.wait = new Proxy(Atomics.wait, {
    apply(wait, self, [array, index, value, timeout]): unknown {
      const result = Reflect.apply(wait, self, [array, index, value, 0]);
      if (result === "timed-out" && Number.isFinite(timeout)) letTimePass(Math.max(0, timeout));
      return result;
    },
  });
}

export function adaptPerformance(): object {
  return Object.defineProperties(require("node:perf_hooks").performance, {
    now: { value: look, configurable: true, writable: true },
    timeOrigin: { value: start, configurable: true },
  });
}

/** Given no date, a formatter asks the system for the time. */
export function adaptIntl(): void {
  const { prototype } = Intl.DateTimeFormat;
  const { formatToParts } = prototype;
  const formatOf = Object.getOwnPropertyDescriptor(prototype, "format")?.get;
  Object.defineProperty(prototype, "format", {
    get(): (date?: Date | number) => string {
      return (date = now()) => formatOf?.call(this)(date);
    },
  });
  prototype.formatToParts = function (date: Date | number = now()): Intl.DateTimeFormatPart[] {
    return formatToParts.call(this, date);
  };
}
