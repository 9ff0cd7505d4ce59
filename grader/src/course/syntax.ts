// Writes transcript syntax; course/transcript.ts reads it.
import { factSource } from "./fact.ts";
import type { Part } from "./transcript.ts";

export function holeSource(part: Exclude<Part, { kind: "literal" }>): string {
  if (part.kind !== "choice") return `{{${part.kind}}}`;
  return `{{${part.options.map((option) => option.replace(/[\\|}]|^\s*(?=#|=\s)/g, (found) => (found.trim() ? `\\${found}` : `${found}\\`))).join("|")}}}`;
}

/** One line of a transcript, with whatever looks like a hole or like input escaped. */
export function lineSource(parts: Part[], typed?: string): string {
  let [source, literal] = ["", ""];
  const addMark = (mark: string): void => {
    // A bracket just before a mark would be read as its start, and cannot be escaped by itself.
    const brackets = mark === "" ? "" : (/[[{]+$/.exec(literal)?.[0] ?? "");
    const text = literal.slice(0, literal.length - brackets.length).replace(/(\\*)(\{\{|\[\[)/g, "$1$1\\$2");
    source += mark === "" ? text : text.replace(/\\+$/, "$&$&");
    source += (brackets && holeSource({ kind: "choice", options: [brackets, brackets] })) + mark;
    literal = "";
  };
  for (const part of parts) {
    if (part.kind !== "literal") addMark(holeSource(part));
    else if (part.fact) addMark(factSource(part.fact));
    else literal += part.text;
  }
  addMark(typed === undefined ? "" : `[[${typed}]]`);
  return source;
}

export function argumentsSource(given: string[]): string {
  const words = given.map((word) =>
    /^[^\s"'|“„‘]+$/.test(word) ? word : `"${word.replace(/["\\]/g, "\\$&")}"`,
  );
  return `{{arguments ${words.join(" ")}}}`;
}

/** A line below {{prints}}, where >>> and ... would start something else. */
export function printedSource(line: string): string {
  return line.replace(/^(\s*)(>(?=>>)|\.(?=\.\.))/, "$1{{$2|$2}}");
}
