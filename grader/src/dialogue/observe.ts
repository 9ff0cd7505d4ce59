import type { Case, Observation } from "./case.ts";
import { Dialogue, type Timing } from "./dialogue.ts";
import type { Forker } from "./forks/forker.ts";
import type { Program } from "./program.ts";

/** Runs one case in a fresh process. */
export async function observe(
  program: Program,
  given: Case,
  timing?: Timing,
  forker?: Forker,
): Promise<Observation> {
  const dialogue = new Dialogue(program, given, timing, forker);
  await dialogue.settle().finally(() => dialogue.close());
  return dialogue.observation;
}
