// What a lab's rules.ts can import from "labgrade".
export * as fc from "fast-check";
export { best, range, spread, sum, tally } from "./base/collections.ts";
export { plural } from "./base/text.ts";
export { quote } from "./checks/excerpt.ts";
export { attempt, Failure, fail, NotFound } from "./checks/finding.ts";
export type { Odds, Outcome } from "./checks/odds/odds.ts";
export { type Amount, amountsIn, type Unit } from "./checks/readers/amounts.ts";
export { type Announcement, misannounced } from "./checks/readers/announcements.ts";
export { type FoundNumber, numbersIn, valuesIn, wording } from "./checks/readers/numbers.ts";
export { readOutcomes, type Vocabulary } from "./checks/readers/outcomes.ts";
export { type PictureRow, pictureIn } from "./checks/readers/picture.ts";
export { question } from "./checks/readers/prompt.ts";
export { RunningTotal, type Step, type TotalRules } from "./checks/readers/running-total.ts";
export { type Column, numberedRows, type Table, tableIn } from "./checks/readers/table.ts";
export { variantReader } from "./checks/readers/variants.ts";
export {
  chatterFilter,
  keywordsIn,
  type Line,
  linesIn,
  saysMore,
  sectionsIn,
  sentencesIn,
  wordingsIn,
} from "./checks/readers/words.ts";
export type { Callee, Returned } from "./checks/rules/callee.ts";
export type { Evidence, Reply } from "./checks/rules/reply.ts";
export type { Run, Script } from "./checks/rules/run.ts";
export { type Rule, type Rules, shared, type Tester } from "./checks/rules/tester.ts";
