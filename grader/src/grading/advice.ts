// Hints for crashes, hangs and the like. A check's own hint only fits a wrong answer.
import type { Breakdown, Finding } from "../checks/finding.ts";
import type { Advice, Language } from "../languages/language.ts";

const ON_A_BREAKDOWN: Record<Breakdown, string> = {
  crash: "Run your program with the input shown. The error names the line at which it stopped.",
  loop: "Look for a loop whose condition never becomes false. Does something inside the loop change what it tests?",
  flood:
    "Your program seems to be printing in an endless loop. Does something inside the loop change what it tests?",
  slow: "Does your program do the same work again and again, or wait on purpose?",
  unread:
    "Your program ended before it had read all of the input. Does it ask for everything that the task says, and keep asking for as long as it should?",
  waiting:
    "Your program asks for input one time too many. Check the test that ends its loop, and any read after that.",
  silent: "Your program printed nothing at all. Is the code that does the work ever called?",
};

/** `known` is the hint of a known mistake that fails in the same way. */
export function adviceOn(
  finding: Finding | undefined,
  language: Language,
  known?: string,
): string | undefined {
  const { breakdown, error = "" } = finding ?? {};
  const onTheBreakdown = breakdown && (inPlainWords(breakdown, language.advice) ?? ON_A_BREAKDOWN[breakdown]);
  return inPlainWords(error, language.advice) ?? known ?? onTheBreakdown;
}

/** What an error of the language usually means. */
export function inPlainWords(error: string, advice: Advice): string | undefined {
  return advice.find(([pattern]) => pattern.test(error))?.[1];
}
