// Groups the values of different sample replies by role: what they stand for, such as the total or a column of a table.
import { remember, stretchesOf } from "../../base/collections.ts";
import { isFiller, stem } from "./english.ts";
import { isValue, type Token } from "./tokens.ts";

interface Sampled {
  /** What it replies to. */
  question: string;
  tokens: Token[];
}

/** Consecutive values with only punctuation between them. */
interface Run {
  place: string;
  tokens: Token[];
}

/** If every reply has the same few similar lines, up to this many, they are separate results and not a table. */
const MAX_SEPARATE = 4;

/** For each reply, its values by their roles. A role that has several values is a list or a column. */
export function rolesIn(replies: Sampled[]): Map<string, Token[]>[] {
  const runs = replies.map(runsIn);
  const lengths = new Map<string, Set<number>>();
  const repeated = new Set<string>();
  for (const own of runs) {
    const seen = new Set<string>();
    for (const { place, tokens } of own) {
      remember(lengths, place, () => new Set()).add(tokens.length);
      (seen.has(place) ? repeated : seen).add(place);
    }
  }
  const isList = ({ place, tokens }: Run): boolean =>
    (lengths.get(place)?.size ?? 0) > 1 || (tokens.length > 2 && !repeated.has(place));

  const counts = new Map<string, Set<number>>();
  const byRole = runs.map((own) => {
    const roles = new Map<string, Token[]>();
    for (const run of own) {
      for (const [nth, token] of run.tokens.entries())
        remember(roles, `${run.place} ${isList(run) ? "list" : nth}`, () => []).push(token);
    }
    for (const [role, { length }] of roles) remember(counts, role, () => new Set()).add(length);
    return roles;
  });
  const separated = ([role, tokens]: [string, Token[]]): [string, Token[]][] =>
    counts.get(role)?.size === 1 && tokens.length <= MAX_SEPARATE && !role.endsWith("list")
      ? tokens.map((token, nth) => [`${role} ${nth}`, [token]])
      : [[role, tokens]];
  return byRole.map((roles) => new Map([...roles].flatMap(separated)));
}

function runsIn({ question, tokens }: Sampled): Run[] {
  return stretchesOf(tokens, ({ clause }) => clause).flatMap((clause) => {
    const kept = clause.filter(({ kind, text }) => kind !== "sign" || /[:=]/.test(text));
    const stretches = stretchesOf(kept, (token) => (isValue(token) ? token.kind : "wording"));
    const shape = stretches
      .map((stretch) => (isValue(stretch[0] as Token) ? "#" : stretch.flatMap(wordingOf).join(" ")))
      .filter(Boolean)
      .join(" ");
    return stretches
      .filter(([first]) => first && isValue(first))
      .map((stretch, nth) => ({
        place: `${question}\n${shape}\n${stretch[0]?.kind} ${nth}`,
        tokens: stretch,
      }));
  });
}

function wordingOf({ kind, text, fact }: Token): string[] {
  return kind === "word" && !fact && !isFiller(text) ? [stem(text)] : [];
}
