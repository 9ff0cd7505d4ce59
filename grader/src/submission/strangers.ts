// Filters out unrelated programs, for students who submit a whole repository.
import { isOwn } from "../base/source-file.ts";
import { wordsOfName } from "../base/text.ts";
import { isCallsFile, type Lab } from "../course/lab.ts";
import { type Candidate, evidenceFor, WEAK_EVIDENCE } from "./recognise.ts";

/** With at most this many unidentified programs, all are kept as candidates. */
const FEW = 10;
const MIN_SHARE_OF_WORDS = 0.25;
/** Words too common to identify a lab. */
const COMMON = /^(?:enter|please|your|what|that|this|with|from|number|input|type|lines|text|word|integer)$/;

/** The unidentified programs that might be this lab's. If there are many, each must match some of its clues or words. */
export function amongStrangers(programs: Candidate[], lab: Lab): Candidate[] {
  if (programs.length <= FEW) return programs;
  const lines = lab.checks.flatMap(({ fixtures }) =>
    fixtures.flatMap((one) => (isCallsFile(one) ? [] : one.steps.flatMap((step) => step.lines))),
  );
  const [ofTheTitle, ofTheSample] = [
    [lab.id, lab.title, ...lab.functions],
    lines.map(({ source }) => source),
  ].map(keywordsOf) as [string[], string[]];
  return programs.filter((program) => {
    const text = program.sources.files
      .filter(isOwn)
      .map((file) => `${file.path} ${file.text}`)
      .join(" ")
      .toLowerCase();
    const has = (word: string): boolean => text.includes(word);
    return (
      evidenceFor(lab, program) >= WEAK_EVIDENCE ||
      ofTheTitle.some(has) ||
      ofTheSample.filter(has).length > MIN_SHARE_OF_WORDS * ofTheSample.length
    );
  });
}

function keywordsOf(texts: string[]): string[] {
  return [...new Set([...new Set(texts)].flatMap(wordsOfName))].filter(
    (word) => /\p{L}{4}/u.test(word) && !COMMON.test(word),
  );
}
