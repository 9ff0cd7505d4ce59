// Judges many replies of one program together, since only that shows which of its text is wording. It starts no process.
import { type Exchange, exchangesOf, type Given, type Objection, type Reading } from "./exchange.ts";
import { objectionsToOutcomes } from "./outcomes/outcomes.ts";
import { objectionsToPictures } from "./pictures.ts";
import { objectionsToValues } from "./values.ts";

/** For each reply, the weightiest thing that is wrong with it. */
export function readFacts(givens: Given[], reading: Reading): (Objection | undefined)[] {
  const exchanges = exchangesOf(givens);
  const objections = [
    ...objectionsToOutcomes(exchanges, reading),
    ...objectionsToValues(exchanges, reading),
    ...objectionsToPictures(exchanges),
  ];
  const first = new Map<Exchange, Objection>();
  for (const objection of objections.sort((a, b) => weightOf(b) - weightOf(a)))
    if (!first.has(objection.exchange)) first.set(objection.exchange, objection);
  return exchanges.map((exchange) => first.get(exchange));
}

export function weightOf({ unsure, isLucky }: Pick<Objection, "unsure" | "isLucky">): number {
  return unsure ? 0 : isLucky ? 1 : 2;
}
