// Notices a program that marks the rows of a table in its own way, where the sample has one of two words on each.
import { tally } from "../../../base/collections.ts";
import { quote } from "../../excerpt.ts";
import type { Objection } from "../exchange.ts";
import { tokensIn } from "../tokens.ts";
import { mentionsIn, type Outcome, type Reply } from "./mentions.ts";
import { statementsIn } from "./statements.ts";

/** Whether some word or sign, such as "(retake)" or a tick, is in each reply just as often as one of the outcomes should be. */
export function marksOneOf(listed: Outcome[], replies: Reply[]): boolean {
  const counts = replies.map(({ exchange }) =>
    tally(tokensIn(exchange.text).flatMap(({ kind, text }) => (kind === "number" ? [] : text))),
  );
  return listed.some((outcome) => {
    const wanted = replies.map(({ expected }) => expected.filter((one) => one === outcome).length);
    const marks = [...(counts[wanted.findIndex((count) => count > 0)]?.keys() ?? [])];
    const isRival = (mark: string): boolean =>
      mentionsIn(statementsIn(tokensIn(mark)), listed).some((mention) => mention.outcome !== outcome);
    return marks.some(
      (mark) => counts.every((own, nth) => (own.get(mark) ?? 0) === wanted[nth]) && !isRival(mark),
    );
  });
}

export function asUnsure(objection: Objection, listed: Outcome[]): Objection {
  const words = listed.map(({ text }) => quote(text)).join(" or ");
  return {
    ...objection,
    unsure: true,
    message: `Expected ${words} each time, but your program seems to show that in another way. Use the words of the sample.`,
  };
}
