// Finds pairs of programs with the same sequences of tokens, by Dolos's winnowing.
import { File, FingerprintIndex, Region, TokenizedFile } from "@dodona/dolos-core";
import { range, remember, sum } from "../base/collections.ts";
import type { CodeFile, Span } from "./views.ts";

/** This many tokens in a row must match, which is about two statements. */
const RUN = 16;
const WINDOW = 4;
/** Code that more than this share of the class has is the usual way to write it. In a small class, five may still be one group. */
const [MOST_OF_THE_CLASS, SMALL_GROUP] = [0.25, 5];
/** Fewer shared fingerprints than this amount to only a line or two. */
const MIN_IN_COMMON = 6;
const MIN_SHARE = 0.25;
const MAX_TOKENS = 50_000;
/** Tokens that someone copying would change, such as names, are replaced by their kind. */
const KINDS: Record<string, string> = { string: "text", regexp: "text", number: "number" };
const KEPT = ["keyword", "literal"];

type Entry = ReturnType<FingerprintIndex["entries"]>[number];

interface Token {
  kind: string;
  row: number;
}

export class Similarity {
  private readonly index: FingerprintIndex;
  private readonly entries = new Map<string, Entry>();

  /** `programs` are by the students' ids. */
  constructor(
    private readonly programs: Map<string, CodeFile[]>,
    starters: CodeFile[],
  ) {
    const most = Math.max(SMALL_GROUP, Math.floor(programs.size * MOST_OF_THE_CLASS));
    this.index = new FingerprintIndex(RUN, WINDOW, false);
    const given = new Set(starters.flatMap((starter) => runsOf(tokenized([starter]))));
    for (const [id, files] of programs) {
      const tokens = without(given, tokenized(files));
      const places = tokens.map(({ row }) => new Region(row, 0, row, 0));
      this.index.addFiles([
        new TokenizedFile(
          new File(id, ""),
          tokens.map(({ kind }) => kind),
          places,
        ),
      ]);
    }
    this.index.addIgnoredHashes(
      this.index.sharedFingerprints().flatMap((one) => (one.fileCount() > most ? one.hash : [])),
    );
    for (const entry of this.index.entries()) this.entries.set(entry.file.path, entry);
  }

  /** The most alike first. The library's own list of all pairs would take minutes for a large class. */
  pairs(): { students: [string, string]; share: number }[] {
    const owners = new Map<object, number[]>();
    const entries = [...this.entries.values()];
    const found = entries.flatMap((entry, position) => {
      const counts = new Uint32Array(position);
      for (const fingerprint of entry.shared) {
        const earlier = remember(owners, fingerprint, () => []);
        for (const other of earlier) (counts[other] as number)++;
        earlier.push(position);
      }
      return entries.slice(0, position).flatMap((other, index) => {
        const common = counts[index] as number;
        const share = (2 * common) / (entry.shared.size + other.shared.size);
        return common >= MIN_IN_COMMON && share >= MIN_SHARE
          ? { students: [other.file.path, entry.file.path] as [string, string], share, common }
          : [];
      });
    });
    return found.sort((a, b) => b.share - a.share || b.common - a.common);
  }

  /** A student's files, each with the lines that the other's program has too. */
  matchedIn(student: string, other: string): (CodeFile & { matched: number[] })[] {
    const [own, theirs] = [this.entries.get(student), this.entries.get(other)];
    const places = [...(own?.shared ?? [])].flatMap((one) =>
      own && theirs?.shared.has(one) ? one.occurrencesOf(own.file) : [],
    );
    const rows = new Set(
      places.flatMap(({ side: { location } }) => range(location.startRow, location.endRow)),
    );
    const files = this.programs.get(student) ?? [];
    return files.map((file, index) => {
      const first = sum(files.slice(0, index).map(({ lines }) => lines.length));
      return { ...file, matched: range(1, file.lines.length).filter((line) => rows.has(first + line - 1)) };
    });
  }
}

/** The tokens of all the files together, ignoring names, comments and layout. */
function tokenized(files: CodeFile[]): Token[] {
  const tokens: Token[] = [];
  for (const [row, spans] of files.flatMap(({ lines }) => lines).entries()) {
    for (const [text, style = ""] of withoutRemarks(spans)) {
      const words = KINDS[style] ? [KINDS[style]] : (text.match(/[\p{L}\d_$]+|[^\s;{}]/gu) ?? []);
      for (const word of words) {
        const kind = KINDS[style] ?? (KEPT.includes(style) || !/[\p{L}\d_$]/u.test(word) ? word : "name");
        if (tokens.length === MAX_TOKENS || (kind === "text" && tokens.at(-1)?.kind === kind)) continue;
        tokens.push({ kind, row });
      }
    }
  }
  return tokens;
}

function runsOf(tokens: Token[]): string[] {
  const kinds = tokens.map(({ kind }) => kind);
  return kinds.slice(RUN - 1).map((_, start) => kinds.slice(start, start + RUN).join(" "));
}

/**
 * Ignoring the starter's fingerprints is not enough: a match that extends one token beyond the starter would count.
 */
function without(given: Set<string>, tokens: Token[]): Token[] {
  const runs = given.size > 0 ? runsOf(tokens) : [];
  let end = 0;
  return tokens.filter((_, position) => {
    if (given.has(runs[position] ?? "")) end = position + RUN;
    return position >= end;
  });
}

/** A text on a line of its own is a docstring. */
function withoutRemarks(spans: Span[]): Span[] {
  const code = spans.filter(([text, style]) => style !== "comment" && text.trim());
  return code.every(([, style]) => style === "string") ? [] : code;
}
