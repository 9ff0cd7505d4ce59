import { seededRandom } from "./chance.ts";

const YEAR_MS = 365 * 24 * 3600 * 1000;

// Seeding from the clock is right at a keyboard, but would repeat itself at the grader's speed.
// So each run starts at another time, and each turn takes up to five minutes: long enough that even the
// seconds on the clock say nothing about the next turn's.
const random = seededRandom(2);
const start = 1.7e12 + Math.floor(random() * YEAR_MS);
let elapsed = 0;

export function letTimePass(milliseconds: number): void {
  elapsed += milliseconds;
}

export function letTurnPass(): void {
  letTimePass(1000 + random() * 300_000);
}

/** Every look at the clock moves it, so that a loop which waits for it ends at once. */
function look(): number {
  letTimePass(1 + random() / 1000);
  return elapsed;
}

export function installClock(): void {
  const now = (): number => Math.floor(start + look());
  Date.now = now;
  globalThis.Date = new Proxy(Date, {
    construct: (target, args, subclass) =>
      Reflect.construct(target, args.length > 0 ? args : [now()], subclass),
  });

  // The last digits are drawn afresh, because after many turns `elapsed` is too large to hold them.
  const nanoseconds = (): bigint =>
    BigInt(Math.floor((start % 1e8) + look())) * 1_000_000n + BigInt(Math.floor(random() * 1e6));
  const hrtime = ([seconds, nanos]: [number, number] = [0, 0]): [number, number] => {
    const since = nanoseconds() - BigInt(seconds) * 1_000_000_000n - BigInt(nanos);
    return [Number(since / 1_000_000_000n), Number(since % 1_000_000_000n)];
  };
  process.hrtime = Object.assign(hrtime, { bigint: nanoseconds });
  Object.defineProperty(globalThis, "performance", {
    value: { now: look, timeOrigin: start },
    writable: true,
  });

  Atomics.wait = (_array: unknown, _index: number, _value: unknown, timeout?: number): "timed-out" => {
    letTimePass(timeout ?? 0);
    return "timed-out";
  };
}
