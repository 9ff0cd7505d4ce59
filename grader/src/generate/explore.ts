// Runs the reference on random inputs, then on inputs ever closer to its boundaries, such as 18 for `age >= 18`.
import { range, remember } from "../base/collections.ts";
import { deriveSeed } from "../base/seed.ts";
import { type Draft, draftOf, type Hole, type Pick, type Picker } from "../course/draft.ts";
import type { Inputs } from "../course/recipe.ts";
import { distanceOf } from "./probes.ts";
import type { Input, Reference, Sample } from "./reference.ts";

/** A sample, and how far from a boundary it came. */
export interface Approach {
  sample: Sample;
  distance: number;
}

/**
 * Budgets count runs, not seconds, so that every machine makes the same cases. Calls share a process, so they
 * are cheaper.
 */
const BUDGETS = { runs: { first: 130, all: 420 }, calls: { first: 700, all: 2500 } };
const MAX_ROUNDS = 12;
const PICKS_TO_VARY = 4;

export async function explore(
  inputs: Inputs,
  reference: Reference,
  constants: number[],
  seed: string,
): Promise<Sample[]> {
  const budget = BUDGETS[inputs.call ? "calls" : "runs"];
  let draws = 0;
  const random = (): number => deriveSeed(seed, draws++) / 2 ** 31;
  const known = new Map<string, Sample | undefined>();
  const samples: Sample[] = [];
  const tryAll = async (drafts: Draft[], limit: number = budget.all): Promise<(Sample | undefined)[]> => {
    const fresh = drafts.filter(
      (draft) => known.size < limit && !known.has(keyOf(draft)) && known.set(keyOf(draft), undefined),
    );
    for (const sample of await reference.samplesOf(fresh)) {
      known.set(keyOf(sample.input), sample);
      samples.push(sample);
    }
    return drafts.map((draft) => known.get(keyOf(draft)));
  };

  const styles = pickers(random, constants);
  const extremes: Picker[] = [simplest, ({ min }) => min, ({ max }) => max];
  const mixed = range(0, 6 * budget.first).map((nth) => (styles[nth % styles.length] as () => Picker)());
  await tryAll(
    [...extremes, ...mixed].map((picker) => draftOf(inputs, picker)),
    budget.first,
  );

  const changed = ({ picks }: Draft, place: string, value: number): Draft =>
    draftOf(inputs, (hole, at) => (at === place ? value : (picks.get(at)?.value ?? simplest(hole))));
  const visited = new Set<string>();
  const isDone = (): boolean => known.size >= budget.all || samples.some(({ fault }) => fault);
  for (let round = 0; round < MAX_ROUNDS && !isDone(); round++) {
    const steps = [...approachesBySite(samples)].flatMap(([site, approaches]) =>
      startsAmong(approaches, (sample) => visited.has(`${site} ${samples.indexOf(sample)}`)).flatMap(
        (start) => {
          visited.add(`${site} ${samples.indexOf(start.sample)}`);
          const numbers = [...start.sample.input.picks].filter(
            ([, { hole }]) => hole.kind === "number" || hole.kind === "count",
          );
          const some = numbers
            .map((entry) => ({ entry, rank: random() }))
            .sort((a, b) => a.rank - b.rank)
            .slice(0, PICKS_TO_VARY);
          return some.map(({ entry: [place, { hole, value }] }) => ({
            site,
            start,
            place,
            value,
            step: value < hole.max ? 1 : -1,
          }));
        },
      ),
    );
    // Cap each round, so that one cannot use up the whole budget.
    const affordable = steps
      .map((step) => ({ step, rank: random() }))
      .sort((a, b) => a.rank - b.rank)
      .slice(0, budget.all / 14)
      .map(({ step }) => step);
    if (affordable.length === 0) break;
    const neighbours = await tryAll(
      affordable.map(({ start, place, value, step }) => changed(start.sample.input, place, value + step)),
    );
    const jumps = affordable.flatMap(({ site, start, place, value, step }, index) => {
      const moved = nearest(neighbours[index], site, start.distance);
      const slope = ((moved ?? start.distance) - start.distance) / step;
      if (slope === 0) return [];
      const root = value - start.distance / slope;
      const isHit = Math.abs(root - Math.round(root)) < 1e-6;
      const targets = isHit
        ? [0, -1, 1].map((offset) => Math.round(root) + offset)
        : [Math.floor(root), Math.ceil(root)];
      const { min, max } = (start.sample.input.picks.get(place) as Pick).hole;
      const within = targets.filter((target) => target >= min && target <= max);
      return (within.length > 0 ? within : [root]).map((target) =>
        changed(start.sample.input, place, target),
      );
    });
    await tryAll(jumps);
  }
  return samples;
}

export function keyOf(input: Input): string {
  return JSON.stringify([input.arguments, input.type, input.call]);
}

function simplest({ min, max }: Hole): number {
  return Math.min(max, Math.max(min, 0));
}

/** Strategies for random inputs (small, round, edge values and so on). Each returns the picker for one input. */
function pickers(random: () => number, constants: number[]): (() => Picker)[] {
  const oneOf = <Item>(items: Item[]): Item | undefined => items[Math.floor(random() * items.length)];
  const any = ({ min, max }: Hole): number => min + Math.floor(random() * (max - min + 1));
  const within = (hole: Hole, values: number[]): number =>
    oneOf(values.filter((one) => one >= hole.min && one <= hole.max)) ?? any(hole);
  const forNumbers =
    (pick: (hole: Hole) => number, share: number = 1) =>
    (): Picker =>
    (hole) =>
      hole.kind === "number" && random() < share ? pick(hole) : any(hole);
  const small = (hole: Hole): number => {
    const distance = Math.floor((hole.max - hole.min + 2) ** random()) - 1;
    return within(hole, [simplest(hole) + distance, simplest(hole) - distance]);
  };
  const round = (hole: Hole): number => within(hole, [Number(oneOf([small, any])?.(hole).toPrecision(1))]);
  const edge = (hole: Hole): number =>
    within(hole, [hole.min, hole.max, 0, 10 ** hole.decimals, -(10 ** hole.decimals)]);
  const named = (hole: Hole): number =>
    within(
      hole,
      constants.flatMap((one) =>
        [-1, 0, 0, 1].map((offset) => Math.round(one * 10 ** hole.decimals) + offset),
      ),
    );
  const alike = (): Picker => {
    const pools = new Map<string, number[]>();
    const size = 1 + Math.floor(random() * 3);
    return (hole) => {
      const pool = remember(pools, `${hole.kind} ${hole.min} ${hole.max}`, () =>
        range(1, size).map(() => any(hole)),
      );
      return hole.kind === "count" ? any(hole) : (oneOf(pool) as number);
    };
  };
  const short = (): Picker => (hole) =>
    hole.kind === "count"
      ? hole.min + Math.floor(random() * 3)
      : hole.kind === "number"
        ? small(hole)
        : any(hole);
  const negative = (hole: Hole): number => any({ ...hole, max: Math.max(hole.min, Math.min(hole.max, -1)) });
  const plain = forNumbers(any);
  return [
    plain,
    short,
    alike,
    forNumbers(named, 0.7),
    plain,
    forNumbers(round),
    alike,
    forNumbers(edge, 0.6),
    plain,
    forNumbers(small),
    forNumbers(negative),
  ];
}

/** For each site (an operator in the reference), how close each sample came to its boundary from either side. */
export function approachesBySite(samples: Sample[]): Map<number, Approach[]> {
  const bySite = new Map<number, Approach[]>();
  for (const sample of samples) {
    const own = new Map<string, Approach>();
    for (const reading of sample.readings) {
      const distance = distanceOf(reading);
      if (distance === undefined) continue;
      const side = remember(own, `${reading.site} ${Math.sign(distance)}`, () => {
        const approach = { sample, distance };
        remember(bySite, reading.site, () => []).push(approach);
        return approach;
      });
      if (Math.abs(distance) < Math.abs(side.distance)) side.distance = distance;
    }
  }
  return bySite;
}

/** Picks the sample to search from next. A site is done after two exact hits, and one a step away on each side. */
function startsAmong(approaches: Approach[], isVisited: (sample: Sample) => boolean): Approach[] {
  const exact = approaches.filter(({ distance }) => distance === 0);
  const areWhole = approaches.every(({ distance }) => Number.isInteger(distance));
  const isTight = [-1, 1].every((step) => approaches.some(({ distance }) => distance === step));
  const tries = approaches.filter(({ sample }) => isVisited(sample)).length;
  if (exact.length > 1 && (areWhole ? isTight || tries > 1 : tries > 4)) return [];
  const open = approaches.filter(({ sample, distance }) => distance !== 0 && !isVisited(sample));
  // The closest sample may be a dead end, as when a product jumps over the boundary, so every other try starts elsewhere.
  const sorted =
    tries % 2 === 0 ? open.toSorted((a, b) => Math.abs(a.distance) - Math.abs(b.distance)) : open;
  return sorted.slice(0, 1);
}

function nearest(sample: Sample | undefined, site: number, to: number): number | undefined {
  const distances = (sample?.readings ?? []).flatMap((reading) =>
    reading.site === site ? (distanceOf(reading) ?? []) : [],
  );
  // A site in a loop has several readings. Take the one closest to the previous distance.
  const sorted = distances.sort((a, b) => Math.abs(a - to) - Math.abs(b - to));
  return sorted[0];
}
