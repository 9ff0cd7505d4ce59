import { parseIntegers } from "@labs/console";
import { McmLength, TkgWeight } from "./measures/index.ts";

/** A number of carpets that are all alike. */
export interface Batch {
  count: number;
  length: McmLength;
  width: McmLength;
  gramsPerSquareMeter: number;
}

export const STOCK_ORDER: Batch[] = [
  { count: 200, length: new McmLength(4), width: new McmLength(2, 9), gramsPerSquareMeter: 1250 },
  { count: 60, length: new McmLength(3, 57), width: new McmLength(5), gramsPerSquareMeter: 1050 },
];

/** Far beyond any real order, and small enough to keep a batch's weight exact. */
export const MAX_ENTRY = 100_000;

const SQUARE_MM_PER_SQUARE_M = 1_000_000n;

/** Weighs a batch to the nearest gram. Rounding each carpet would multiply the error by the count. */
export function weigh(batch: Batch): TkgWeight {
  // This product can outgrow the whole numbers that a `number` holds exactly.
  const scaled =
    BigInt(batch.count) * BigInt(batch.length.area(batch.width)) * BigInt(batch.gramsPerSquareMeter);
  const grams = (scaled + SQUARE_MM_PER_SQUARE_M / 2n) / SQUARE_MM_PER_SQUARE_M;
  return TkgWeight.fromGrams(Number(grams));
}

/** Reads a count, two sides in millimeters and the grams per square meter, or gives undefined. */
export function parseBatch(text: string): Batch | undefined {
  const values = parseIntegers(text) ?? [];
  if (values.length !== 4 || values.some((value) => value < 0 || value > MAX_ENTRY)) return undefined;

  const [count = 0, length = 0, width = 0, gramsPerSquareMeter = 0] = values;
  return {
    count,
    length: McmLength.fromMillimeters(length),
    width: McmLength.fromMillimeters(width),
    gramsPerSquareMeter,
  };
}
