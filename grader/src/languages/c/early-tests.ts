// Finds the conditions that test a variable before any line has given it a value, and has the shim check them.
// shim/unset.c alone can tell an int with no value by its bytes, but a char or a short may hold those bytes on purpose.
import { codeOf, namesWithoutValue } from "./unit.ts";

export const CHECK_EARLY_TEST = "void labgrade_check_set(const volatile void *, int, int, const char *);";

/** A declaration such as "char again, last = 0;", a brace, or a name. */
const TOKEN =
  /\b(?<=[;{}]\s{0,200})(?:(?:unsigned|signed|long)\s+){0,3}(char|short|int|long|float|double)\s+([^;{}()]{1,300});|[{}]|\b[A-Za-z_]\w*/g;
const NAME = /\b[A-Za-z_]\w*/g;
const REACH = 30;

const NOT_ITS_VALUE = /(?:\.|->|::|>>|(?<!&)&)\s*$/;
const COMPARISON_AFTER = /^\s*(?:[=!<>]=|<(?!<)|>(?!>))/;
const COMPARISON_BEFORE = /(?:[=!<>]=|(?<!<)<)\s*$/;
/** In "vector<int> marks;", the > compares nothing. */
const GREATER_BEFORE = />\s*$/;
const END_OF_A_TEST = /^\s*(?:\)|&&|\|\||\?)/;
const TEST_OF_ONE =
  /\b(?:if|while|switch|to(?:upper|lower)|is(?:alpha|digit|alnum|space|upper|lower))\s*\(\s*!?\s*$/;

interface EarlyTest {
  name: string;
  index: number;
  isDecimal: boolean;
}

export function withEarlyTestsChecked(text: string): string {
  const tests = earlyTestsIn(codeOf(text));
  const ends = tests.map(({ index, name }) => index + name.length);
  const pieces = tests.map(({ name, index, isDecimal }, nth) => {
    const check = `labgrade_check_set(&${name}, sizeof ${name}, ${Number(isDecimal)}, "${name}")`;
    return `${text.slice(ends[nth - 1] ?? 0, index)}(*(${check}, &${name}))`;
  });
  return pieces.join("") + text.slice(ends.at(-1) ?? 0);
}

function earlyTestsIn(code: string): EarlyTest[] {
  const tests: EarlyTest[] = [];
  /** The variables that nothing but tests has named since their declaration. */
  const untouched = new Map<string, { isDecimal: boolean }>();
  const blocks: string[][] = [];
  for (const { index, 0: token, 1: type, 2: declarators } of code.matchAll(TOKEN)) {
    if (token === "{") blocks.push([]);
    else if (token === "}") for (const name of blocks.pop() ?? []) untouched.delete(name);
    else if (declarators) {
      for (const name of declarators.match(NAME) ?? []) untouched.delete(name);
      const bare = namesWithoutValue(declarators);
      // Outside any block, a variable starts as 0.
      for (const name of blocks.length > 0 ? bare : []) {
        untouched.set(name, { isDecimal: type === "float" || type === "double" });
        blocks.at(-1)?.push(name);
      }
    } else {
      const variable = untouched.get(token);
      if (variable && isTested(code, index, index + token.length))
        tests.push({ ...variable, name: token, index });
      else untouched.delete(token);
    }
  }
  return tests;
}

function isTested(code: string, start: number, end: number): boolean {
  const [before, after] = [code.slice(Math.max(0, start - REACH), start), code.slice(end, end + REACH)];
  if (NOT_ITS_VALUE.test(before)) return false;
  return (
    COMPARISON_AFTER.test(after) ||
    (COMPARISON_BEFORE.test(before) && !/^\s*[([.]/.test(after)) ||
    ((GREATER_BEFORE.test(before) || TEST_OF_ONE.test(before)) && END_OF_A_TEST.test(after))
  );
}
