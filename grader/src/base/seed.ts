import { createHash } from "node:crypto";

export const DEFAULT_SEED = 1;

/** A 31-bit seed that depends on `seed` and the labels, and from which `seed` cannot be worked out. */
export function deriveSeed(seed: number | string, ...labels: (string | number)[]): number {
  const digest = createHash("sha256").update(JSON.stringify([seed, ...labels]));
  return digest.digest().readUInt32BE() >>> 1;
}
