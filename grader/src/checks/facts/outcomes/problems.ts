// Compares what one reply says with what it should.

import { stretchesOf } from "../../../base/collections.ts";
import { valuesIn } from "../../readers/numbers.ts";
import { isTypoOf, refuses } from "../english.ts";
import type { Exchange, Reading } from "../exchange.ts";
import type { Span } from "../tokens.ts";
import { type Mention, mentionsIn, type Outcome, type Reply } from "./mentions.ts";
import { type Claim, denied } from "./statements.ts";

/** A possible mistake in a reply. Unless `isSure`, weigh.ts decides by looking at the program's other replies. */
export interface Problem {
  wanted?: Outcome;
  said?: Span;
  isSure: boolean;
}

const MAX_LINE = 500;

export function wrongSet(
  { expected, statements, exchange }: Reply,
  outcomes: Outcome[],
  judged: Outcome[] = outcomes,
): Problem | undefined {
  const mentions = mentionsIn(statements, outcomes).filter(({ outcome }) => judged.includes(outcome));
  const claims = statements.flatMap((statement) => statement.claims);
  const said = new Set(mentions.map(({ outcome }) => outcome));
  const rivals = mentions.filter(({ outcome }) => !expected.includes(outcome));
  const ownWords = (outcome: Outcome, among: (claim: Claim) => string = ({ word }) => word): Claim[] =>
    claims.filter((claim) =>
      outcomes.every((one) => (one === outcome) === one.phrases.flat().includes(among(claim))),
    );
  // Part of a longer phrase is enough, if no other outcome uses those words.
  const others = outcomes.filter((one) => !expected.includes(one) && !one.isOptional);
  const isHinted = (outcome: Outcome): boolean =>
    ownWords(outcome).length > Math.max(0, ...others.map((one) => ownWords(one).length));

  // If only one outcome rejects the input, any error message counts as that outcome.
  const isRefused = (outcome: Outcome): boolean =>
    outcomes.every((one) => one.isRefusal === (one === outcome)) &&
    statements.some(({ index, length }) => refuses(exchange.text.slice(index, index + length)));

  const isMisspelt = ({ text }: Outcome): boolean =>
    claims.some(
      ({ word, index, length }) =>
        !word.startsWith("-") && isTypoOf(exchange.text.slice(index, index + length), text),
    );

  for (const wanted of expected.filter((one) => judged.includes(one) && !said.has(one))) {
    const rival = rivals.find(
      (one) =>
        one.outcome.isOptional === wanted.isOptional && (!wanted.isOptional || labelsAResult(one, exchange)),
    );
    if (rival) return { wanted, said: rival, isSure: true };
    if (wanted.isOptional || isHinted(wanted) || isRefused(wanted) || isMisspelt(wanted)) continue;
    const [denial] = ownWords(wanted, ({ word }) => denied(word));
    return {
      wanted,
      said: denial,
      isSure: wanted.phrases.some(([word, more]) => !more && word === denied(denial?.word ?? "")),
    };
  }
  // "6% full" does not say that it is full.
  const isMeasured = ({ index }: Mention): boolean =>
    /\d ?(?:%|percent) +$/.test(exchange.text.slice(Math.max(0, index - 20), index));
  const extra = rivals.find((one) => !one.outcome.isOptional && !isMeasured(one));
  return extra && { said: extra, isSure: false };
}

/** Whether the mention labels a real result. "Shipping: 0" beside a discount does not mean that shipping is charged. */
function labelsAResult({ index }: Mention, { text, values }: Exchange): boolean {
  const line = text.slice(text.lastIndexOf("\n", index) + 1, `${text}\n`.indexOf("\n", index));
  const shown = valuesIn(line.slice(0, MAX_LINE));
  const facts = [...values.values()].flat();
  return (
    shown.length === 0 ||
    facts.some(
      ({ value }) =>
        value === undefined || shown.some((one) => Math.abs(Math.abs(one) - Math.abs(value)) < 0.5),
    )
  );
}

export function wrongSequence(
  { expected, statements }: Reply,
  outcomes: Outcome[],
  judged: Outcome[],
  { anyOrder }: Reading,
  isUsed: (outcome?: Outcome) => boolean,
): Problem | undefined {
  const all = mentionsIn(statements, outcomes).filter(({ outcome }) => judged.includes(outcome));
  const required = expected.filter((outcome) => judged.includes(outcome));
  const onceALine = stretchesOf(all, ({ outcome, line }) => `${line} ${outcome.text}`).map(
    ([first]) => first as Mention,
  );
  const mentions = all.length === required.length ? all : onceALine;
  if (anyOrder) {
    mentions.sort((a, b) => a.outcome.text.localeCompare(b.outcome.text));
    required.sort((a, b) => a.text.localeCompare(b.text));
  }
  const at = [...required, undefined].findIndex((outcome, nth) => outcome !== mentions[nth]?.outcome);
  return at === -1
    ? undefined
    : {
        wanted: required[at],
        said: mentions[at],
        isSure: mentions.length === required.length || (mentions.length === at && isUsed(required[at])),
      };
}
