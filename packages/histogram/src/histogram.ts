export const RANGES = 10;

const WIDTH = 10;
const MAX = 100;
const STARS_PER_PIECE = 10_000;

/** Reads a number from 0 to 100, such as "27" or "9.5", or gives undefined. */
export function parseValue(text: string): number | undefined {
  const value = Number(text);
  return /^[+-]?[\d.]+$/.test(text) && value >= 0 && value <= MAX ? value : undefined;
}

/** The range that a value is in, counting from 0. */
export function rangeOf(value: number): number {
  // 100 would otherwise start an eleventh range.
  return Math.min(Math.floor(value / WIDTH), RANGES - 1);
}

export function labelOf(range: number): string {
  const low = range * WIDTH;
  const high = range === RANGES - 1 ? MAX : low + WIDTH - 1;
  return `${low}-${high}`;
}

/** A row of stars, in pieces, so that a row of millions is never in memory all at once. */
export function* stars(count: number): Generator<string> {
  for (let left = count; left > 0; left -= STARS_PER_PIECE) {
    yield "*".repeat(Math.min(left, STARS_PER_PIECE));
  }
}
