import { NeedsAPerson } from "../../base/errors.ts";
import type { SourceFile } from "../../base/source-file.ts";
import { type Grammar, namedChildren, parseSource, type SyntaxNode } from "../../languages/outline.ts";

// Past these, a quick refusal is better than using up the judge's time. Labs need a tenth of them.
const MAX_TOKENS = 100_000;
const MAX_DEPTH = 500;
const COMMENT_LINE_OR_TOKEN = /^[ \t]*(?:\/\/|#|\*).*|(\w+|\S)/gm;

/** Parses a program's files, unless they are so large or deep that judging them would hold up the grader. */
export function parseAll(files: SourceFile[], grammar: Grammar): { file: SourceFile; root: SyntaxNode }[] {
  let tokens = 0;
  return files.map((file) => {
    for (const [, token] of file.text.matchAll(COMMENT_LINE_OR_TOKEN))
      if (token && ++tokens > MAX_TOKENS) refuse(file, "too long");

    const root = parseSource(file, grammar);
    for (let level = [root], depth = 0; level.length > 0; level = level.flatMap(namedChildren))
      if (++depth > MAX_DEPTH) refuse(file, "nested too deeply");
    return { file, root };
  });
}

function refuse({ path }: SourceFile, cause: string): never {
  throw new NeedsAPerson(`The code in ${path} is ${cause} for the source rules.`);
}
