// Guesses routes from the program's prompts. Only grading with a route shows whether it is right.
import { linesIn } from "../../checks/readers/words.ts";
import type { Lab } from "../../course/lab.ts";
import { typedIn } from "../../course/transcript.ts";
import { DIRECT, type Route } from "../../dialogue/route.ts";
import { isWaiting, type Turn } from "../../dialogue/turn.ts";
import { gateIn, menuIn, optionsIn, returnTo } from "./gates.ts";
import { overlap, type Sample, wordsIn } from "./sample.ts";
import type { Probe } from "./trials.ts";

const MAX_GATES = 3;
const MAX_OPTIONS = 9;
/** Each route tried means grading the program again. */
const MAX_ROUTES = 2;
const USUAL_SENTINELS = ["-1", "", "done", "q"];
const NAMES_A_SENTINEL =
  /(?<![\w-])(-\d+|9{3,})\b|["'](\w{1,8})["']|\b(\w{1,8}) to (?:stop|quit|end|finish|exit)/gi;
const LEAVES = /\b(?:quit|exit|leave|help|about|instructions|rules)\b/i;

/** The ways past what the program asks before the lab begins, the likeliest first. */
export async function waysIn(lab: Lab, sample: Sample, probe: Probe): Promise<Route[]> {
  const words = wordsIn([lab.id, lab.title, ...sample.opening].join(" "));
  const hasOwnMenu = optionsIn(sample.opening.join("\n")).length > 1;

  const from = async (typed: string[]): Promise<string[][]> => {
    const turns = await probe(typed);
    const last = turns.at(-1) as Turn;
    const isBack = turns.slice(0, -1).some(({ text }) => returnTo(menuIn(text), last.text) !== undefined);
    if (!isWaiting(last) || isBack || typed.length === MAX_GATES) return [typed];
    const menu = menuIn(last.text);
    const options = optionsIn(menu).slice(0, MAX_OPTIONS);
    const key = gateIn(linesIn(menu).at(-1)?.text ?? "", sample.lines)?.key;
    if (key !== undefined) return from([...typed, key]);

    // Whatever it asks, an empty line may lead to the sample's text.
    const isMenu = options.length > 0;
    const tried = await Promise.all(
      (isMenu ? options : [{ key: "", label: "" }])
        .filter(({ label }) => !LEAVES.test(label))
        .map(async ({ key, label }) => {
          const { text } = (await probe([...typed, key])).at(-1) as Turn;
          const reply = text.slice(0, returnTo(menu, text));
          return { key, likeness: overlap(words, `${label} ${reply}`) + Math.min(reply.length, 999) / 1000 };
        }),
    );
    const likeliest = tried
      .filter(({ likeness }) => (isMenu && !hasOwnMenu) || likeness >= overlap(words, last.text) + 1)
      .sort((a, b) => b.likeness - a.likeness)
      .slice(0, MAX_ROUTES);
    const further = await Promise.all(likeliest.map(({ key }) => from([...typed, key])));
    // What looks like a menu may be the lab's own.
    return typed.length > 0 ? [typed, ...further.flat()] : further.flat();
  };
  const found = (await from([])).filter(({ length }) => length > 0);
  return found.slice(0, MAX_ROUTES).map((first) => ({ ...DIRECT, first }));
}

/** Finds a sentinel, such as -1, that ends a program which should have read to the end of input. */
export async function sentinelOf({ transcripts }: Sample, probe: Probe): Promise<string | undefined> {
  const closing = transcripts.find(({ steps }) => steps.some(({ next }) => next.kind === "end of input"));
  const typed = typedIn((closing ?? transcripts[0])?.steps ?? []);
  // Another mistake may break the whole sample, and not its first line.
  for (const lines of [typed, typed.slice(0, 1)]) {
    const turns = await probe(lines);
    if (!isWaiting(turns.at(-1) as Turn)) continue;
    const named = Array.from(`${turns[0]?.text}\n${turns.at(-1)?.text}`.matchAll(NAMES_A_SENTINEL), (match) =>
      match.slice(1).join(""),
    );
    for (const line of new Set([...named.slice(0, 3), ...USUAL_SENTINELS]))
      if ((await probe([...lines, line])).at(-1)?.state === "finished") return line;
    break;
  }
  return undefined;
}
