// Judges many replies of one program together, since only that shows which of its text is wording. It starts no process.
import { remember } from "../../base/collections.ts";
import { isLuck } from "../credit.ts";
import { type Exchange, exchangesOf, type Given, type Objection, type Reading } from "./exchange.ts";
import { objectionsToOutcomes } from "./outcomes/outcomes.ts";
import { objectionsToPictures } from "./pictures.ts";
import type { Token } from "./tokens.ts";
import { objectionsToValues, valuesOf } from "./values.ts";

export interface ReadReply {
  /** The weightiest thing that is wrong with it. */
  objection?: Objection;
  /** How many it should have. A list, a picture and the outcomes in words each count as one. */
  facts: number;
  wrong: number;
  /** Of the facts that count as wrong only because they could not be read. */
  doubts: Objection[];
}

export function readFacts(givens: Given[], reading: Reading): ReadReply[] {
  const exchanges = exchangesOf(givens);
  const about = (fact: string, some: Objection[]): Objection[] => some.map((one) => ({ fact, ...one }));
  const objections = [
    ...about("outcomes", objectionsToOutcomes(exchanges, reading)),
    ...objectionsToValues(exchanges, reading),
    ...about("picture", objectionsToPictures(exchanges)),
  ];
  const byExchange = new Map<Exchange, Objection[]>();
  for (const objection of objections.sort((a, b) => weightOf(b) - weightOf(a)))
    remember(byExchange, objection.exchange, () => []).push(objection);
  const isObjectedTo = (exchange: Exchange, fact: string): boolean =>
    (byExchange.get(exchange) ?? []).some((objection) => objection.fact === fact);
  const lucky = new Map<string, boolean>();
  const isRightByLuck = (fact: string): boolean =>
    remember(lucky, fact, () => {
      const answers = (some: Exchange[]): string[] => some.flatMap((one) => answersOf(one).get(fact) ?? []);
      return (
        !isLuck(answers(exchanges)) && isLuck(answers(exchanges.filter((one) => !isObjectedTo(one, fact))))
      );
    });

  return exchanges.map((exchange) => {
    const [objection] = byExchange.get(exchange) ?? [];
    const facts = [...answersOf(exchange).keys()];
    if (!objection) return { facts: facts.length, wrong: 0, doubts: [] };
    const wrong = Math.max(
      1,
      facts.filter((fact) => isObjectedTo(exchange, fact) || isRightByLuck(fact)).length,
    );
    const doubts = facts.flatMap((fact) => {
      const weightiest = byExchange.get(exchange)?.find((one) => one.fact === fact);
      return weightiest?.unsure ? weightiest : [];
    });
    return {
      objection,
      facts: Math.max(facts.length, wrong),
      wrong: wrong - (objection.credit ?? 0),
      doubts,
    };
  });
}

/** The right answer for each fact of a reply. An outcome that may be left unsaid is none. */
function answersOf({ values, outcomes, picture }: Exchange): Map<string, string> {
  const required = outcomes.filter(({ fact }) => !fact?.others.includes(""));
  const all: [string, Token[]][] = [...values, ["outcomes", required], ["picture", picture]];
  return new Map(all.flatMap(([fact, tokens]) => (tokens.length > 0 ? [[fact, valuesOf(tokens)]] : [])));
}

export function weightOf({ unsure, isLucky }: Pick<Objection, "unsure" | "isLucky">): number {
  return unsure ? 0 : isLucky ? 1 : 2;
}
