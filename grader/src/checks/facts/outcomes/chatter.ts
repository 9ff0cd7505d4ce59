// Removes the text that a program prints whatever the outcome is, so that it is not mistaken for an answer.
import { remember, tally } from "../../../base/collections.ts";
import { clearlyAsks } from "../../transcript/prompts.ts";
import { spanOf, tokensIn } from "../tokens.ts";
import { expectationOf, linesOf, mentionsIn, type Outcome, type Reply, wordingOf } from "./mentions.ts";
import { type Statement, statementsIn } from "./statements.ts";

/** Drops menus, legends and prompts: the lines, and then the statements, that come whatever the outcome is. */
export function withoutChatter(replies: Reply[], outcomes: Outcome[]): Reply[] {
  const isAlwaysRight = (statements: Statement[]): boolean => {
    const mentions = mentionsIn(statements, outcomes);
    return (
      mentions.length > 0 &&
      mentions.every(({ outcome }) => replies.every(({ expected }) => expected.includes(outcome)))
    );
  };
  const varies = new Set(replies.map(expectationOf)).size > 1;
  let left = replies.map(withoutOpening);
  if (!varies) return left.map(withoutPrompt);
  left = withoutLegends(left, outcomes);

  for (const unitsOf of [linesOf, (statements: Statement[]) => statements.map((one) => [one])]) {
    const counts = left.map(({ statements }) => tally(unitsOf(statements).map(wordingOf)));
    const common = new Map<string, number>();
    for (const unit of unitsOf(left[0]?.statements ?? [])) {
      const wording = wordingOf(unit);
      remember(common, wording, () =>
        isAlwaysRight(unit)
          ? 0
          : counts.reduce((least, own) => Math.min(least, own.get(wording) ?? 0), Infinity),
      );
    }
    left = left.map((reply) => {
      const quota = new Map(common);
      const isChatter = (unit: Statement[]): boolean =>
        (quota.set(wordingOf(unit), (quota.get(wordingOf(unit)) ?? 0) - 1).get(wordingOf(unit)) ?? 0) >= 0;
      return {
        ...reply,
        statements: unitsOf(reply.statements)
          .filter((unit) => !isChatter(unit))
          .flat(),
      };
    });
  }
  return left;
}

/** Drops legends such as "Grades: A, B or C": lines that name incompatible outcomes and appear for different results. */
function withoutLegends(replies: Reply[], outcomes: Outcome[]): Reply[] {
  const comesWith = new Map<string, { line: Statement[]; expectations: Set<string> }>();
  for (const reply of replies)
    for (const line of linesOf(reply.statements))
      remember(comesWith, wordingOf(line), () => ({ line, expectations: new Set() })).expectations.add(
        expectationOf(reply),
      );
  const legends = [...comesWith].flatMap(([wording, { line, expectations }]) => {
    const named = expectations.size > 1 ? mentionsIn(line, outcomes).map(({ outcome }) => outcome) : [];
    return replies.some(({ expected }) => named.every((one) => expected.includes(one))) ? [] : wording;
  });
  return replies.map((reply) => withoutLines(reply, legends));
}

function withoutOpening(reply: Reply): Reply {
  return withoutLines(reply, linesOf(statementsIn(tokensIn(reply.exchange.opening))).map(wordingOf));
}

function withoutLines(reply: Reply, wordings: string[]): Reply {
  const dropped = new Set(wordings);
  return {
    ...reply,
    statements: linesOf(reply.statements)
      .filter((line) => !dropped.has(wordingOf(line)))
      .flat(),
  };
}

function withoutPrompt(reply: Reply): Reply {
  const { text, isLast } = reply.exchange;
  const start = Math.max(...["\n", ". ", "! "].map((end) => text.trimEnd().lastIndexOf(end)));
  const hasPrompt = !isLast && start > 0 && clearlyAsks(text.slice(start + 1));
  return hasPrompt ? { ...reply, statements: reply.statements.filter(({ index }) => index < start) } : reply;
}

/** Drops a table's heading, such as "Name  Pass/Fail": it names an outcome before any row does, and never changes. */
export function withoutHeadings(replies: Reply[], listed: Outcome[]): Reply[] {
  const lists = replies.filter(({ expected }) => expected.some((one) => listed.includes(one)));
  const headingOf = ({ statements, exchange }: Reply): string | undefined => {
    const lines = linesOf(statements);
    const first = lines.find((line) => mentionsIn(line, listed).length > 0) ?? [];
    const { index, length } = spanOf(first);
    const isOnce = lines.filter((line) => wordingOf(line) === wordingOf(first)).length === 1;
    return isOnce && /^\D+\s\D+$/.test(exchange.text.slice(index, index + length))
      ? wordingOf(first)
      : undefined;
  };
  const [heading, ...others] = new Set(lists.map(headingOf));
  const varies = new Set(lists.map(({ expected }) => expected.length)).size > 1;
  return heading && others.length === 0 && varies
    ? replies.map((reply) => withoutLines(reply, [heading]))
    : replies;
}
