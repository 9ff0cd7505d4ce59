// Inputs on which right programs may differ, because of how their languages round.
import { typedNumbers } from "../checks/facts/exchange.ts";
import { distanceOf, resultOf } from "./probes.ts";
import type { Input, Sample } from "./reference.ts";

const NOISE = 1e-9;

const isNear = (a: number, b: number): boolean => Math.abs(a - b) <= NOISE * Math.max(1, Math.abs(b)) ** 0.5;

function inputsOf({ input }: Sample<Input>): number[] {
  return typedNumbers([...input.arguments, ...input.type, ...input.call]);
}

/** The values that are rounding ties at this many decimals, such as 2.345 at 2. */
export function tiesIn(sample: Sample<Input>, decimals: number): number[] {
  const values = [...sample.readings.flatMap((reading) => resultOf(reading) ?? []), ...inputsOf(sample)];
  return values.filter((value) => isNear(Math.abs(value * 10 ** decimals) % 1, 0.5));
}

export function isTie(sample: Sample<Input>, shown: number, decimals: number): boolean {
  return tiesIn(sample, decimals).some((value) => Math.abs(value - shown) < 0.6 * 10 ** -decimals);
}

/** Whether a comparison depends on floating-point error, so that adding in another order could change its result. */
export function isOnTheBrink(sample: Sample<Input>): boolean {
  const typed = inputsOf(sample);
  const areExact = typed.every((value) => Number.isInteger(value * 8));
  return sample.readings.some((reading) => {
    const { left, right } = reading;
    if (distanceOf(reading) === undefined || !isNear(left, right)) return false;
    return left !== right || !(areExact || left === 0 || typed.includes(left));
  });
}
