// Recognises extra questions that students add, such as "What is your name?" and "Ready? (y/n)".
import { wording } from "../../checks/readers/numbers.ts";
import { linesIn } from "../../checks/readers/words.ts";

export interface Gate {
  asks: RegExp;
  /** The answer to type if the question comes before the lab starts. */
  key?: string;
}

export interface Option {
  key: string;
  label: string;
}

const PAUSE =
  /(?:^|[.!,(-])\W*(?:now |please )?(?:press|hit|push|tap)\b.{0,12}\b(?:enter|return|key)\b(?!.*\b(?:or|quit|stop|finish|done)\b)/i;
const GATES: Gate[] = [
  { asks: PAUSE, key: "" },
  {
    asks: /^(?!.*\b(?:type|enter|input|write|ask|choose)\b.*\bpress).*\b(?:and|then) press (?:enter|return)\W*$/i,
    key: "",
  },
  { asks: /\bname\b[^.!]*$|\bwho are you\b/i, key: "Sam" },
  { asks: /\by ?(?:\/|or) ?n\b/i, key: "y" },
  { asks: /\(yes ?(?:\/|or) ?no\)|\bready\?/i, key: "yes" },
  { asks: /\bhow many\b|\bnumber of\b/i },
];
const OPTION = /(?:^|\s)[[(]?(\d{1,2}|[a-z])(?:[\]).:]|\s+[-=–]|\s+(?:for|to)\b)\s*([^\n\d]{0,60})/gim;
/** Matches a menu option. A line with several more numbers is a row of results instead. */
const OPTION_LINE = /^\W*(?:\d{1,2}|[a-z])(?:[\]).:]|\s+[-=–])\s*\p{L}\D*\d*\D*$/iu;

/** The kind of question that a prompt is, unless the lab's own text has that kind too. */
export function gateIn(prompt: string, sample: string[]): Gate | undefined {
  return GATES.find(({ asks }) => asks.test(prompt) && !sample.some((line) => asks.test(line)));
}

/** The end of a text: its prompt, with the list of options above that. */
export function menuIn(text: string): string {
  const lines = linesIn(text);
  const above = lines
    .slice(0, -1)
    .findLastIndex((line) => !OPTION_LINE.test(line.text) && /\p{L}/u.test(line.text));
  const options = lines.slice(above + 1, -1).filter((line) => OPTION_LINE.test(line.text));
  return text.slice((options[0] ?? lines.at(-1))?.index ?? 0);
}

/** "1. Darts", "[s] Start" and "Part (1 or 2)?" all offer some. */
export function optionsIn(menu: string): Option[] {
  const labelled = Array.from(menu.matchAll(OPTION), ([, key = "", label = ""]) => ({ key, label }));
  const bare = /\d ?(?:or|\/|,) ?\d/.test(menu)
    ? (menu.match(/\b\d\b/g) ?? []).map((key) => ({ key, label: "" }))
    : [];
  const quoted = Array.from(menu.matchAll(/["'](\p{L}{1,12})["']/gu), ([, key = ""]) => ({
    key,
    label: key,
  }));
  const initials = Array.from(menu.matchAll(/[[(](\p{L})[\])](\p{L}+)/gu), ([, key = "", rest]) => ({
    key,
    label: key + rest,
  }));
  const all = [...initials, ...labelled, ...bare, ...quoted];
  return all.filter(({ key }, index) => index === all.findIndex((one) => one.key === key));
}

/** Where a text ends with this menu, if it does. */
export function returnTo(menu: string, text: string): number | undefined {
  const wanted = linesIn(menu).map((line) => wording(line.text));
  const ending = linesIn(text).slice(-wanted.length);
  const isSame =
    ending.length === wanted.length && ending.every((line, index) => wording(line.text) === wanted[index]);
  return isSame && /\p{L}/u.test(menu) ? ending[0]?.index : undefined;
}
