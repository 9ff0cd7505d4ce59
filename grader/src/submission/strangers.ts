// A whole repository holds many programs that have nothing to do with the course's labs.
import { isOwn } from "../base/source-file.ts";
import { wordsOfName } from "../base/text.ts";
import { isCallsFile, type Lab } from "../course/lab.ts";
import { type Candidate, evidenceFor, WEAK_EVIDENCE } from "./recognise.ts";

/** Up to so many unidentified programs, any may be a lab's. */
const FEW = 10;
const MIN_SHARE_OF_WORDS = 0.25;
/** Any program may have these. */
const COMMON = /^(?:enter|please|your|what|that|this|with|from|number|input|type|lines|text|word|integer)$/;

/** Those of the unidentified programs that might be the lab's. Among many, that takes some of the lab's clues or words. */
export function amongStrangers(programs: Candidate[], lab: Lab): Candidate[] {
  if (programs.length <= FEW) return programs;
  const lines = lab.checks.flatMap(({ fixtures }) =>
    fixtures.flatMap((one) => (isCallsFile(one) ? [] : one.steps.flatMap((step) => step.lines))),
  );
  const [ofTheTitle, ofTheSample] = [
    [lab.id, lab.title, ...lab.functions],
    lines.map(({ source }) => source),
  ].map(tellingWords) as [string[], string[]];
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

function tellingWords(texts: string[]): string[] {
  return [...new Set([...new Set(texts)].flatMap(wordsOfName))].filter(
    (word) => /\p{L}{4}/u.test(word) && !COMMON.test(word),
  );
}
