// A value that does not match may be the right one in another form, such as 0.25 for 25%.
import { best, tally } from "../../base/collections.ts";
import { typedNumbers, typedWords } from "./exchange.ts";
import { type Agrees, decimalsIn, isUnrounded, type Shown } from "./shown.ts";
import { isByLine } from "./slots.ts";
import { endOf, isValue, type Token } from "./tokens.ts";
import { type Instance, type Role, valuesOf } from "./values.ts";

const FOR_A_MINUS =
  /\b(?:below|minus|negative|loss|lost|owes?|short|deficit|down|decreased?|less|over)\b|\(\W?[\d.,]+\)/i;

const HUNDREDTHS = /\d ?(?:[%¢]|(?:c|p|cents?|pence|percent)\b)/i;
const FILE_NAME = /^\S+\.\w{2,4}$/;

/** If the mismatched value may still be right, returns advice on how to print it so that the grader can read it. */
export function doubtAbout({ shown, wanted, found = [] }: Instance, role: Role): string | undefined {
  const { text, sample, typed } = shown.exchange;
  const [first] = wanted as [Token];
  const isShownAs = (test: Agrees): boolean =>
    [...shown.slots.values()].some((tokens) => role.matches(wanted, tokens, test));
  const isScaled = (factor: number): boolean =>
    first.value !== 0 &&
    isShownAs((ours, theirs) => role.agrees(ours, { ...theirs, value: (theirs.value ?? 0) * factor }));

  if (first.kind === "text") {
    // Names from a file may be shown in capitals. In a text that is made from the input, the case is the task.
    const isInCapitals: Agrees = (ours, theirs) => theirs.text === ours.text.toUpperCase();
    if (typedWords(typed.filter((line) => !FILE_NAME.test(line))).length === 0 && isShownAs(isInCapitals))
      return "Yours is in capitals. Use the same letter case as the sample.";
    const letters = (written: string): string => written.replace(/[^\p{L}\d]/gu, "");
    const isOwnPunctuation =
      letters(first.text) !== "" &&
      [...first.text.replace(/[\p{L}\d]/gu, "")].every(
        (sign) => !typed.join("").includes(sign) || sign === " ",
      );
    const onlyDiffers =
      !text.includes(first.text) &&
      letters(first.text) !== first.text &&
      letters(text).includes(letters(first.text));
    return isOwnPunctuation && onlyDiffers
      ? "It seems to differ only in spaces or punctuation. Write it as the sample does."
      : undefined;
  }
  if (FOR_A_MINUS.test(text) && (first.value ?? 0) < 0 && isScaled(-1))
    return "If it is negative, write it with a minus sign.";
  const isInHundredths = HUNDREDTHS.exec(sample.slice(endOf(first) - 1, endOf(first) + 10))?.index === 0;
  const showsHundredths = HUNDREDTHS.test(text) || /%|cents?\b/i.test(text);
  if (isInHundredths !== showsHundredths && isScaled(isInHundredths ? 100 : 0.01))
    return "Use the same unit as the sample.";
  const isRounded: Agrees = (ours, theirs) =>
    decimalsIn(theirs) > 0 &&
    Math.abs((ours.value ?? 0) - (theirs.value ?? 0)) <= 0.5 * 10 ** -decimalsIn(theirs);
  const { decimals, hasSixDigits } = role.precision;
  if ((isUnrounded(decimals) || (hasSixDigits && decimals > 3)) && isShownAs(isRounded))
    return "The sample does not round it.";
  if (valuesOf(wanted) === "0" && found.every(explainedIn(shown)) && mayLeaveOutZero(shown, role))
    return "Print it even when it is 0.";
  return wanted.length > 1 ? doubtAboutEnds(shown, wanted, role) : undefined;
}

/** Whether the program seems to skip a result because it is 0: its usual slot is missing, but something else is printed. */
function mayLeaveOutZero({ slots, tokens, exchange }: Shown, { instances }: Role): boolean {
  const right = instances.filter(({ isRight }) => isRight);
  const usualWords = new Set(right.flatMap(({ shown }) => shown.tokens.map(({ text }) => text)));
  const used = tally(
    right.flatMap(({ slot, wanted }) => (slot && isByLine(slot) && valuesOf(wanted) !== "0" ? slot : [])),
  );
  const [[usual = ""] = []] = best([...used], ([, count]) => count);
  return (
    right.length > 0 &&
    !slots.has(usual) &&
    (exchange.values.size + exchange.outcomes.length > 1 ||
      tokens.some(({ kind, text }) => kind === "word" && !usualWords.has(text)))
  );
}

/** Explains a list that is off by one item: an extra first row for the input, or a last row in different words. */
function doubtAboutEnds(
  { slots, tokens, exchange }: Shown,
  wanted: Token[],
  { matches, agrees }: Role,
): string | undefined {
  const starts = new Set([0, ...typedNumbers(exchange.typed)]);
  const last = wanted.at(-1) as Token;
  for (const found of slots.values()) {
    if (
      found.length === wanted.length + 1 &&
      starts.has(found[0]?.value ?? -1) &&
      matches(wanted, found.slice(1))
    )
      return "Your list has an extra value at the start. Begin with the same value as the sample.";
    if (found.length !== wanted.length - 1 || !matches(wanted.slice(0, -1), found)) continue;
    const { line } = found.at(-1) as Token;
    const below = tokens.filter((token) => token.line === line + 1 && isValue(token));
    const isWordedRow =
      new Set(found.map((one) => one.line)).size === found.length &&
      found.length > 1 &&
      below.length > 1 &&
      below.some((token) => agrees(last, token));
    if (isWordedRow) return "If you do print the last row, use the same wording as for the other rows.";
  }
  return undefined;
}

/** Returns a test for numbers that are no surprise: 0, a typed number, or one in the sample. */
export function explainedIn({ exchange }: Shown): (token: Token) => boolean {
  const known = [
    0,
    ...typedNumbers(exchange.typed),
    ...exchange.sampleTokens.flatMap(({ value }) => value ?? []),
  ];
  return (token) =>
    known.some((value) => Math.abs(value - (token.value ?? 0)) <= 0.5 * 10 ** -decimalsIn(token));
}
