import { parse } from "@ast-grep/napi";
import { errorAt } from "../../base/errors.ts";
import { readText } from "../../base/text.ts";
import { shownPath } from "../../course/paths.ts";
import { fieldText, kindOf, namedChildren, ofKind, type SyntaxNode } from "../../languages/outline.ts";
import { DROPPED } from "./dropped.ts";

/** A failure that is made and dropped lets every wrong program pass, and no right one would show it. */
export function refuseUnthrownFailures(file: string): void {
  const text = readText(file);
  if (!/failure\s*\(/i.test(text)) return;
  const dropped = ofKind(parse("TypeScript", text).root(), "expression_statement").find(makesFailure);
  if (!dropped) return;
  const cause = 'this failure is never thrown, so wrong programs would pass. Put "throw" before it.';
  throw errorAt(shownPath(file), dropped.range().start.line + 1, cause);
}

/**
 * Hands each `await lab.play(…);` whose result goes nowhere to `dropped`, since only the source shows that.
 * Every line keeps its number.
 */
export function markDropped(text: string): string {
  if (!/\.(?:play|load|repeat)\b/.test(text)) return text;
  const insertions = ofKind(parse("TypeScript", text).root(), "expression_statement").flatMap((statement) => {
    const [awaited] = namedChildren(statement);
    const call = kindOf(awaited) === "await_expression" ? namedChildren(awaited)[0] : undefined;
    const method = kindOf(call) === "call_expression" && fieldText(call?.field("function"), "property");
    if (!call || !["play", "load", "repeat"].includes(method || "")) return [];
    const { start, end } = call.range();
    return [
      { index: start.index, code: `${DROPPED}(` },
      { index: end.index, code: ")" },
    ];
  });
  return insertions
    .sort((a, b) => b.index - a.index)
    .reduce((marked, { index, code }) => marked.slice(0, index) + code + marked.slice(index), text);
}

function makesFailure(node: SyntaxNode | null | undefined): boolean {
  switch (kindOf(node)) {
    case "call_expression": {
      const method = fieldText(node?.field("function"), "property");
      const callback = namedChildren(node?.field("arguments"))[0];
      return method === "failure" || (method === "forEach" && makesFailure(callback?.field("body")));
    }
    case "new_expression":
      return fieldText(node, "constructor") === "Failure";
    case "expression_statement":
    case "await_expression":
    case "parenthesized_expression":
    case "binary_expression":
    case "ternary_expression":
      return namedChildren(node).some(makesFailure);
    default:
      return false;
  }
}
