// Notices a program that asks for the task's inputs in another order, and so gets each in the wrong place.
import { isOutOfStep } from "../../checks/breakdown.ts";
import type { Finding } from "../../checks/finding.ts";
import { distinctPrompts, overlap, type Sample, tellingWords } from "./sample.ts";

/** The program's prompt that comes too soon, and the task's prompt that belongs in its place. */
export function askedTooSoon(finding: Finding, { orders }: Sample): [own: string, due: string] | undefined {
  const own = distinctPrompts(finding.prompts ?? []);
  const swaps = orders.map((order) => {
    const places = own.map((prompt) => placeAmong(order, prompt));
    const at = places.findIndex((place, index) => place > index);
    // A program that crashes on the misplaced input never gets to its other question.
    const isSwap = at !== -1 && (places.includes(at) || (at === own.length - 1 && isOutOfStep(finding)));
    const fits = places.length > 1 && places.every((place, index) => place === index);
    return { fits, swap: isSwap ? ([own[at], order[at]] as [string, string]) : undefined };
  });
  // With a menu, another transcript may have just the program's order.
  return swaps.some(({ fits }) => fits) ? undefined : swaps.find(({ swap }) => swap)?.swap;
}

/** Which of the task's prompts this one rewords, going by the words that only that one has. -1 if that is unclear. */
function placeAmong(order: string[], prompt: string): number {
  const about = order.filter((one) => {
    const others = tellingWords(order.filter((other) => other !== one).join(" "));
    return overlap(new Set([...tellingWords(one)].filter((word) => !others.has(word))), prompt) > 0;
  });
  return about.length === 1 ? order.indexOf(about[0] as string) : -1;
}
