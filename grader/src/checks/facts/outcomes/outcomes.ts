// Checks answers in words. A reply must name the expected outcome, without negating it or naming a different one.
import { grouped } from "../../../base/collections.ts";
import type { Exchange, Objection, Reading } from "../exchange.ts";
import { withoutChatter, withoutHeadings } from "./chatter.ts";
import {
  addDenials,
  dropShared,
  expectationOf,
  mentionsIn,
  type Outcome,
  outcomeOf,
  type Reply,
  statementsOf,
} from "./mentions.ts";
import { asUnsure, marksOneOf } from "./own-marks.ts";
import { wrongSequence, wrongSet } from "./problems.ts";
import { onlyInALegend, saidAtTheEnd, weighed } from "./weigh.ts";

export function objectionsToOutcomes(exchanges: Exchange[], reading: Reading): Objection[] {
  return grouped(exchanges, ({ question }) => question).flatMap((alike) => {
    const known = new Map<string, Outcome>();
    const all = alike.map((exchange) => ({
      exchange,
      expected: exchange.outcomes.map((token) => outcomeOf(token, exchange, known)),
    }));
    const outcomes = [...known.values()];
    const isSequence = all.some(({ expected }) => new Set(expected).size < expected.length) || hasOrder(all);
    // An outcome that only ever comes last, as "next day" does after AM and PM, has no place in the order.
    const required = outcomes.filter(({ isOptional }) => !isOptional);
    const listed = required.filter((one) => all.some(({ expected }) => expected.slice(0, -1).includes(one)));
    const remarks = required.filter((one) => !listed.includes(one));
    addDenials(isSequence && listed.length === 2 ? listed : outcomes, all);
    dropShared(outcomes, all);

    const spoken = grouped(all, ({ exchange }) => String(exchange.isLast))
      .filter((group) => group.some(({ expected }) => expected.length > 0))
      .flatMap((group) =>
        withoutChatter(
          group.map((one) => ({ ...one, statements: statementsOf(one.exchange, outcomes) })),
          outcomes,
        ),
      );
    const replies = isSequence ? withoutHeadings(spoken, listed) : spoken;
    const used = new Set<Outcome | undefined>(
      isSequence
        ? replies.flatMap(({ statements }) => mentionsIn(statements, outcomes).map(({ outcome }) => outcome))
        : [],
    );
    const problems = replies.map((reply) =>
      isSequence
        ? (wrongSequence(reply, outcomes, listed, reading, (outcome) => used.has(outcome)) ??
          wrongSet(reply, outcomes, remarks))
        : wrongSet(reply, outcomes),
    );
    const sound = replies.filter((_, index) => !problems[index]);
    const endings = replies.some(({ exchange }) => exchange.isLast)
      ? []
      : alike.filter(({ isLast }) => isLast);
    const isOwnWay =
      isSequence &&
      listed.length === 2 &&
      !listed.every((one) => used.has(one)) &&
      marksOneOf(listed, replies);
    const isAlone = new Set(replies.map(expectationOf)).size === 1;
    return [
      ...(isAlone ? sound.flatMap((reply) => onlyInALegend(reply, outcomes)) : []),
      ...weighed(replies, problems).map((one) => (isOwnWay ? asUnsure(one, listed) : one)),
      ...endings.flatMap(saidAtTheEnd(sound, outcomes)),
    ];
  });
}

function hasOrder(replies: Pick<Reply, "expected">[]): boolean {
  const orders = new Set(replies.map(expectationOf));
  return new Set([...orders].map((order) => order.split("|").sort().join())).size < orders.size;
}
