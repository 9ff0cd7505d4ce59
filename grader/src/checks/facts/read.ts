// Checks many replies of one program together, since comparing them is what separates its fixed wording from its answers.
import { remember } from "../../base/collections.ts";
import { isLuck } from "../credit.ts";
import { type Exchange, exchangesOf, type Given, type Objection, type Reading } from "./exchange.ts";
import { falseAlarms } from "./outcomes/false-alarms.ts";
import { objectionsToOutcomes } from "./outcomes/outcomes.ts";
import { objectionsToPictures } from "./pictures.ts";
import type { Token } from "./tokens.ts";
import { objectionsToValues, valuesOf } from "./values.ts";

export interface ReadReply {
  /** The most serious thing that is wrong with the reply. */
  objection?: Objection;
  /** How many facts it should have. A list, a picture and all the outcomes together each count as one. */
  facts: number;
  wrong: number;
  /** The objections to facts that count as wrong only because the grader could not read them. */
  doubts: Objection[];
}

export function readFacts(givens: Given[], reading: Reading): ReadReply[] {
  const exchanges = exchangesOf(givens);
  const about = (fact: string, some: Objection[]): Objection[] => some.map((one) => ({ fact, ...one }));
  const objections = [
    ...about("outcomes", objectionsToOutcomes(exchanges, reading)),
    ...about("outcomes", falseAlarms(exchanges)),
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

/** The expected answer for each fact of a reply, except optional outcomes. */
function answersOf({ values, outcomes, picture }: Exchange): Map<string, string> {
  const required = outcomes.filter(({ fact }) => !fact?.others.includes(""));
  const all: [string, Token[]][] = [...values, ["outcomes", required], ["picture", picture]];
  return new Map(all.flatMap(([fact, tokens]) => (tokens.length > 0 ? [[fact, valuesOf(tokens)]] : [])));
}

export function weightOf({ unsure, isLucky }: Pick<Objection, "unsure" | "isLucky">): number {
  return unsure ? 0 : isLucky ? 1 : 2;
}
