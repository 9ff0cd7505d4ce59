// What the grader takes for a lab's facts, for its author to confirm.
import { grouped } from "../../base/collections.ts";
import { plural } from "../../base/text.ts";
import { quote } from "../../checks/excerpt.ts";
import { type Exchange, exchangesOf, sampleLine } from "../../checks/facts/exchange.ts";
import { inputsOf } from "../../checks/facts/judge.ts";
import { isUnrounded, precisionOf } from "../../checks/facts/shown.ts";
import { endOf, type Token } from "../../checks/facts/tokens.ts";
import { type Check, countCases, type Fixture, isCallsFile, type Lab } from "../../course/lab.ts";
import { type ExpectedLine, sectionsOf, typedIn } from "../../course/transcript.ts";

const MAX_LISTED = 20;

export function describeFacts(lab: Lab): string[] {
  return lab.checks.flatMap((check) => (check.strictness === "facts" || check.recipe ? describe(check) : []));
}

function describe({ id, fixtures, alternative, strictness, recipe }: Check): string[] {
  const cases = [fixtures, alternative].flatMap((own) =>
    own.length > 0 ? countCases(own).toLocaleString("en") : [],
  );
  const givens = [...fixtures, ...alternative]
    .flatMap(sectionsIn)
    .map((given) => ({ ...given, question: "", isLast: true, text: "", opening: "" }));
  const exchanges = strictness === "facts" ? exchangesOf(givens) : [];
  const entries = [
    ...valuesIn(exchanges),
    ...outcomesIn(exchanges),
    ...picturesIn(exchanges),
    ...unusedWords((strictness === "facts" && recipe?.words) || {}, exchanges),
  ];
  const more = entries.length > MAX_LISTED ? [`and ${entries.length - MAX_LISTED} more`] : [];
  const heading = `${id}: ${cases.join(" or ")} case${cases.join() === "1" ? "" : "s"}${entries.length > 0 ? ", with these facts" : ""}`;
  return [heading, ...[...entries.slice(0, MAX_LISTED), ...more].map((entry) => `  ${entry}`)];
}

function sectionsIn(fixture: Fixture): { lines: ExpectedLine[]; typed: string[] }[] {
  if (isCallsFile(fixture))
    return fixture.cases.flatMap((calls) => {
      const typed = calls.flatMap(({ statement }) => inputsOf(statement.expression));
      return calls.flatMap(({ prints }) => (prints ? { lines: prints, typed } : []));
    });
  const typed = [...fixture.arguments, ...typedIn(fixture.steps)];
  return sectionsOf(fixture).map(({ lines }) => ({ lines, typed }));
}

function valuesIn(exchanges: Exchange[]): string[] {
  const all = exchanges.flatMap((exchange) =>
    [...exchange.values].map(([role, tokens]) => ({ exchange, role, tokens })),
  );
  const entries = grouped(all, ({ role }) => role).map((alike) => {
    const { exchange, tokens } = alike[Math.floor(alike.length / 2)] as (typeof all)[number];
    const [first] = tokens as [Token];
    const own = tokens.filter(({ line }) => line === first.line);
    const start = exchange.sample.lastIndexOf("\n", first.index) + 1;
    const line = sampleLine(exchange, first);
    const [from, to] = [first.index - start, endOf(own.at(-1) as Token) - start];
    const { decimals, hasSixDigits } = precisionOf(alike.flatMap((one) => one.tokens));
    const precision = hasSixDigits
      ? ", to 6 significant digits"
      : isUnrounded(decimals)
        ? ", not rounded"
        : decimals > 0
          ? `, to ${plural(decimals, "decimal")}`
          : "";
    const many = alike.some((one) => one.tokens.length > 1) ? "s" : "";
    return `${first.kind}${many}${first.kind === "number" ? precision : ""}: ${quote(`${line.slice(0, from)}[${line.slice(from, to)}]${line.slice(to)}`)}`;
  });
  return [...new Set(entries)];
}

function outcomesIn(exchanges: Exchange[]): string[] {
  const all = exchanges.flatMap(({ outcomes }) => outcomes);
  return grouped(all, ({ text }) => text.toLowerCase()).map(([first]) => {
    const { text, fact } = first as Token;
    const others = fact?.others ?? [];
    const optional = others.includes("") ? ", which may be left out" : "";
    return `outcome: ${[text, ...others.filter(Boolean)].map(quote).join(" or ")}${optional}`;
  });
}

function unusedWords(words: Record<string, string[]>, exchanges: Exchange[]): string[] {
  const used = new Set(
    exchanges.flatMap(({ outcomes }) => outcomes.flatMap(({ fact }) => fact?.others ?? [])),
  );
  return Object.entries(words).flatMap(([word, others]) =>
    others.some((other) => used.has(other))
      ? []
      : `not graded: ${quote(word)}, which is in "words" but was not found among the reference's answers. If it is one, print it on a line of its own, or after a colon`,
  );
}

function picturesIn(exchanges: Exchange[]): string[] {
  const rows = exchanges.flatMap(({ picture }) => (picture.length > 0 ? picture.length : []));
  return rows.length > 0 ? [`a picture of ${Math.min(...rows)} to ${plural(Math.max(...rows), "row")}`] : [];
}
