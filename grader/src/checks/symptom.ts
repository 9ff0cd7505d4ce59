import { lastReplyIn } from "./excerpt.ts";
import type { Failure, Finding } from "./finding.ts";
import { valuesIn } from "./readers/numbers.ts";

/** The wrong answer in a failure, with as little as can be of the program's wording and its language. */
export function wrongAnswerOf({ finding, answer }: Failure): string {
  const words = (answer ?? finding.breakdown ?? markedIn(finding))
    .toLowerCase()
    .match(/-?\d+(?:\.\d+)?|\p{L}+|[^\s,()[\]{}"']/gu);
  return (words ?? []).map((word) => (/\d/.test(word) ? Number(word) : word)).join(" ");
}

/** What is underlined, or else the numbers of the last reply. */
function markedIn({ dialogue = [] }: Finding): string {
  const { printed = "", mark } = dialogue.find((line) => line.mark) ?? {};
  return mark
    ? printed.slice(mark.column, mark.column + mark.length)
    : valuesIn(lastReplyIn(dialogue)).join(" ");
}
