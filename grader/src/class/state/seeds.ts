import { randomBytes } from "node:crypto";
import { digest } from "../../base/digest.ts";
import { deriveSeed } from "../../base/seed.ts";
import type { ClassRecord, Student } from "./formats.ts";

const CLASS_SEED = /^[0-9a-f]{64}$/;

export function newClassSeed(): string {
  return randomBytes(32).toString("hex");
}

/** Only a digest is stored, since the text may be a secret used elsewhere. A seed that is already a digest is kept. */
export function classSeedFrom(text: string): string {
  return CLASS_SEED.test(text) ? text : digest(text);
}

export function seedOf({ id }: Student, { seed }: ClassRecord): number {
  return deriveSeed(seed, "student", id);
}
