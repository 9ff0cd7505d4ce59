// Writes transcript syntax; course/transcript.ts reads it.
import type { Part } from "../../course/transcript.ts";

export function holeSource(part: Exclude<Part, { kind: "literal" }>): string {
  if (part.kind !== "choice") return `{{${part.kind}}}`;
  return `{{${part.options.map((option) => option.replace(/[\\|}]|^\s*(?=#)/g, (found) => (found.trim() ? `\\${found}` : `${found}\\`))).join("|")}}}`;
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
    if (part.kind === "literal") literal += part.text;
    else addMark(holeSource(part));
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
