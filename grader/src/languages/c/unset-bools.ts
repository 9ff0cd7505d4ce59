// gcc fills a new bool with false and not with its pattern, so an unset one would pass by luck. This fills it like a char.
import { codeOf, namesWithoutValue } from "./unit.ts";

/** A declaration of bools, or a brace together with the ")" or keyword that makes it a block of statements. */
const TOKEN =
  /\b(?<=[;{}]\s{0,200})(?:bool|_Bool)\s+([^;{}()]{1,300});|(?:(\)(?:\s{1,20}const)?|\b(?:else|do|try))\s{0,200})?\{|\}/g;

export function withBoolsUnset(text: string): string {
  const pieces: string[] = [];
  const hasStatements: boolean[] = [];
  let copied = 0;
  for (const { index, 0: token, 1: declarators, 2: opener } of codeOf(text).matchAll(TOKEN)) {
    if (token === "}") hasStatements.pop();
    else if (!declarators) hasStatements.push(opener !== undefined);
    else if (hasStatements.at(-1)) {
      const bare = namesWithoutValue(declarators);
      const fills = bare.map((name) => `{ char labgrade_fill; *(volatile char *)&${name} = labgrade_fill; }`);
      pieces.push(text.slice(copied, index + token.length), ...fills);
      copied = index + token.length;
    }
  }
  return pieces.join("") + text.slice(copied);
}
