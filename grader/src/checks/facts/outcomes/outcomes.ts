// Checks answers in words. A reply must name the expected outcome, without negating it or naming a different one.
import { grouped } from "../../../base/collections.ts";
import type { Exchange, Objection, Reading } from "../exchange.ts";
import { withoutChatter } from "./chatter.ts";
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
    addDenials(outcomes, all);
    dropShared(outcomes, all);

    const replies = grouped(all, ({ exchange }) => String(exchange.isLast))
      .filter((group) => group.some(({ expected }) => expected.length > 0))
      .flatMap((group) =>
        withoutChatter(
          group.map((one) => ({ ...one, statements: statementsOf(one.exchange, outcomes) })),
          outcomes,
        ),
      );
    const isSequence =
      replies.some(({ expected }) => new Set(expected).size < expected.length) || hasOrder(replies);
    const used = new Set<Outcome | undefined>(
      isSequence
        ? replies.flatMap(({ statements }) => mentionsIn(statements, outcomes).map(({ outcome }) => outcome))
        : [],
    );
    const problems = replies.map((reply) =>
      isSequence
        ? wrongSequence(reply, outcomes, reading, (outcome) => used.has(outcome))
        : wrongSet(reply, outcomes),
    );
    const sound = replies.filter((_, index) => !problems[index]);
    const endings = replies.some(({ exchange }) => exchange.isLast)
      ? []
      : alike.filter(({ isLast }) => isLast);
    const isAlone = new Set(replies.map(expectationOf)).size === 1;
    return [
      ...(isAlone ? sound.flatMap((reply) => onlyInALegend(reply, outcomes)) : []),
      ...weighed(replies, problems),
      ...endings.flatMap(saidAtTheEnd(sound, outcomes)),
    ];
  });
}

function hasOrder(replies: Reply[]): boolean {
  const orders = new Set(replies.map(expectationOf));
  return new Set([...orders].map((order) => order.split("|").sort().join())).size < orders.size;
}
