// Picks the few samples that cover the most behaviour, preferring small inputs.
import { remember, sum } from "../base/collections.ts";
import type { Draft } from "../course/draft.ts";
import { approachesBySite } from "./explore.ts";
import type { Sample } from "./reference.ts";

export interface Candidate {
  sample: Sample;
  /** What kind of result the reference gave, such as "prime" or a negative total, without the exact values. */
  traits: string[];
  /** A right program might differ here, as on a rounding tie. */
  isRisky: boolean;
}

/** Typical inputs catch wrong arithmetic that small and edge-case inputs can miss. */
const ORDINARY_SHARE = 0.25;
const MAX_ORDERED = 5;

/** Returns `count` samples, or up to twice as many if the reference has that many branches. */
export function choose<Item extends Candidate>(all: Item[], count: number): Item[] {
  const sizes = new Map(all.map((one) => [one, sizeOf(one.sample.input)]));
  const bySize = (items: Item[]): Item[] =>
    items.toSorted((a, b) => (sizes.get(a) as number) - (sizes.get(b) as number));
  const safe = all.filter(({ isRisky }) => !isRisky);
  const chosen = new Set<Item>();

  /** Greedily adds samples until each feature is covered `times` times, or there are `limit` cases. */
  const cover = (
    pool: Item[],
    featuresOf: (item: Item) => string[],
    limit: number,
    times: number = 1,
  ): void => {
    const features = new Map(bySize(pool).map((item) => [item, [...new Set(featuresOf(item))]]));
    const seen = new Map<string, number>();
    const note = (item: Item): void => {
      for (const feature of features.get(item) ?? featuresOf(item))
        seen.set(feature, (seen.get(feature) ?? 0) + 1);
      features.delete(item);
    };
    chosen.forEach(note);
    while (chosen.size < limit) {
      let [next, most]: [Item | undefined, number] = [undefined, 0];
      for (const [item, own] of features) {
        const gain = own.filter((feature) => (seen.get(feature) ?? 0) < times).length;
        if (gain > most) [next, most] = [item, gain];
      }
      if (!next) return;
      chosen.add(next);
      note(next);
    }
  };

  const sides = sidesOf(safe);
  const traitsOf = ({ traits }: Item): string[] => traits;
  const kindOf = ({ traits }: Item): string => [...new Set(traits)].sort().join();
  // Always keep the smallest input, since it is the easiest failure for a student to debug.
  for (const item of bySize(safe).slice(0, 1)) chosen.add(item);
  for (const trait of new Set(safe.flatMap(traitsOf))) {
    const smallest = bySize(safe.filter(({ traits }) => traits.includes(trait)))[0] as Item;
    if (chosen.size < count / 4) chosen.add(smallest);
  }
  cover(safe, (item) => [...item.traits, ...(sides.get(item.sample) ?? [])], 2 * count);
  cover(safe, ({ sample }) => choicesOf(sample.input), count);
  cover(safe, ({ sample }) => tiesOf(sample.input), count);
  cover(all, traitsOf, 2 * count);
  cover(all, ({ sample }) => choicesOf(sample.input), count);

  const ordinary = safe.filter(({ sample }) => isOrdinary(sample.input));
  const wanted = Math.ceil(ORDINARY_SHARE * count);
  const room = Math.max(count, chosen.size + wanted);
  cover(safe, traitsOf, room - wanted, 2);
  cover(
    safe,
    (item) => [
      ...(sides.get(item.sample) ?? []).flatMap((side) =>
        side.endsWith(" 0") ? `${side} ${kindOf(item)}` : [],
      ),
      ...edgesOf(item.sample.input),
      orderOf(item.sample.input),
      kindOf(item),
    ],
    room - wanted,
  );
  const target = chosen.size + wanted;
  cover(
    ordinary,
    (item) => [
      ...item.traits.map((trait) => `${trait} ${isOrdinary(item.sample.input)}`),
      `${orderOf(item.sample.input)} ${isOrdinary(item.sample.input)}`,
    ],
    target,
  );
  for (const item of [...ordinary, ...safe, ...all]) if (chosen.size < room) chosen.add(item);
  return bySize([...chosen]);
}

/** For each sample, the boundaries that it hits exactly, or comes closest to from one side. */
function sidesOf(candidates: Candidate[]): Map<Sample, string[]> {
  const sides = new Map<Sample, string[]>();
  for (const [site, approaches] of approachesBySite(candidates.map(({ sample }) => sample))) {
    for (const side of [-1, 0, 1]) {
      const own = approaches.filter(({ distance }) => Math.sign(distance) === side);
      const least = Math.min(...own.map(({ distance }) => Math.abs(distance)));
      for (const { sample, distance } of own)
        if (Math.abs(distance) <= least * 1.001)
          remember(sides, sample, () => []).push(`site ${site} ${side}`);
    }
  }
  return sides;
}

/** Orders inputs by simplicity: fewer values first, then smaller ones. */
export function sizeOf({ picks, ...lines }: Draft): number {
  const letters = Object.values(lines).join().replace(/\P{L}/gu, "").length;
  const weights = [...picks.values()].map(({ hole, value }) =>
    hole.kind === "number"
      ? 100 + Math.log1p(Math.abs(value)) + Number(value < 0) / 10
      : 100 + value / (hole.max + 1),
  );
  return sum(weights) + ([...picks.values()].some(({ hole }) => hole.kind === "word") ? 100 * letters : 0);
}

function numbersOf({ picks }: Draft): number[] {
  return [...picks.values()].flatMap(({ hole, value }) =>
    hole.kind === "number" ? value / 10 ** hole.decimals : [],
  );
}

/** The options picked from holes such as {{tea|pie}}. The author listed each, so each should get a case. */
function choicesOf({ picks }: Draft): string[] {
  return [...picks.values()].flatMap(({ hole, value }) =>
    hole.kind === "choice" ? `${hole.name} ${value}` : [],
  );
}

function edgesOf(draft: Draft): string[] {
  const edges = [...draft.picks.values()].flatMap(({ hole: { name, kind, min, max }, value }) => {
    if (kind === "word") return [];
    const isEdge =
      kind === "choice" || value === min || value === max || Math.abs(value) <= (kind === "count" ? 2 : 0);
    const parity = `${name} ${value % 2 === 0 ? "even" : "odd"}`;
    return [parity, isEdge ? `${name} ${value}` : `${name} ${value < 0 ? "negative" : "positive"}`];
  });
  const numbers = numbersOf(draft);
  const [least, most] = [Math.min(...numbers), Math.max(...numbers)];
  const positions = [least, most].flatMap((extreme, which) =>
    [0, -1].flatMap((end) =>
      numbers.length > 2 && least < most && numbers.at(end) === extreme ? `extreme ${which} at ${end}` : [],
    ),
  );
  return [
    ...edges,
    ...positions,
    `signs ${Math.sign(least)} ${Math.sign(most)}`,
    `repeats ${new Set(numbers).size < numbers.length}`,
  ];
}

/** The numbers of the input, if they are few and all from one range, as for the largest of three. */
function comparableIn(draft: Draft): number[] {
  const ranges = [...draft.picks.values()].flatMap(({ hole }) =>
    hole.kind === "number" ? `${hole.min} ${hole.max}` : [],
  );
  return ranges.length <= MAX_ORDERED && new Set(ranges).size === 1 ? numbersOf(draft) : [];
}

/** A key for the relative order of the input's numbers: the same for 1 5 3 and 2 9 4. */
function orderOf(draft: Draft): string {
  const numbers = comparableIn(draft);
  return `order ${numbers.map((number) => numbers.filter((other) => other < number).length)}`;
}

/** With < where <= is needed, a tie for the least or the greatest falls through to the "else", which may be at any place. */
function tiesOf(draft: Draft): string[] {
  const numbers = comparableIn(draft);
  return [Math.min(...numbers), Math.max(...numbers)].flatMap((extreme, which) =>
    numbers.filter((number) => number === extreme).length > 1
      ? numbers.flatMap((number, at) => (number === extreme ? [] : `tie ${which}, not at ${at}`))
      : [],
  );
}

/** Whether the input is typical: no extreme or round numbers, and no very short lists. */
function isOrdinary({ picks }: Draft): boolean {
  return [...picks.values()].every(({ hole: { kind, min, max }, value }) => {
    if (kind === "count") return value >= Math.min(max, 2);
    return (
      kind !== "number" ||
      max - min < 20 ||
      picks.size > 8 ||
      (value > min && value < max && Math.abs(value) > 2 && value % 10 !== 0)
    );
  });
}
