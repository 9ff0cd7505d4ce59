import { isComment, kindOf, ofKind, type SyntaxNode } from "../../languages/outline.ts";
import type { Finding } from "../finding.ts";
import { type Code, sameName } from "./code.ts";

/** What stands between a comment and the function or loop that it is about. */
const WRAPPERS =
  /^(?:export_statement|lexical_declaration|variable_declaration|labeled_statement|decorated_definition)$/;
const FOR_TOOLS = /^(?:#!|\W*(?:biome-ignore|eslint-|@ts-|noqa|type: ignore|-\*- coding))/;

export function uncommentedFunctions(code: Code, required?: string): Finding[] {
  const functions = code.all(code.grammar.functions);
  if (!functions.some(({ name }) => sameName(name, required ?? name))) {
    return [code.finding(`there is no function ${required ? `${required} ` : ""}to comment.`)];
  }
  const isCommented = commentTest(code);
  return functions
    .filter((found) => !found.hasDocstring && !isCommented(found.node, found.file.path))
    .map((found) => code.finding(`the function ${found.name} has no comment before it.`, found));
}

export function uncommentedLoops(code: Code): Finding[] {
  const loops = code.all((root) => ofKind(root, ...code.grammar.loopKinds).map((node) => ({ node })));
  if (loops.length === 0) return [code.finding("there is no loop to comment.")];
  const isCommented = commentTest(code);
  return loops
    .filter((loop) => !isCommented(loop.node, loop.file.path))
    .map((loop) => code.finding("this loop has no comment before it.", loop));
}

/** A comment counts if it has lines of its own just above, or stands on the first line itself. */
function commentTest(code: Code): (node: SyntaxNode, path: string) => boolean {
  const covered = new Set(
    code
      .all((root, file) => {
        const lines = file.text.split("\n");
        const comments = root.findAll({ rule: { regex: "^(//|/\\*|#|\"\"\"|''')" } }).filter(isNote);
        return comments.map((comment) => {
          const { start, end } = comment.range();
          const standsAlone = lines[start.line]?.slice(0, start.column).trim() === "";
          const restOfLine = lines[end.line]?.slice(end.column).trim();
          const nextLine = lines.findIndex(
            (text, index) => index > end.line && /^\s*(?!\/\/|#)\S/.test(text),
          );
          return { line: standsAlone && !restOfLine ? nextLine : end.line };
        });
      })
      .map(({ file, line }) => `${file.path}:${line}`),
  );
  return (node, path) => {
    let outermost = node;
    while (WRAPPERS.test(kindOf(outermost.parent()))) outermost = outermost.parent() as SyntaxNode;
    const starts = [outermost, node, node.field("name") ?? node];
    return starts.some((part) => covered.has(`${path}:${part.range().start.line}`));
  };
}

/** A comment with words in it, or a Python string that stands alone as one. */
function isNote(node: SyntaxNode): boolean {
  const isLoneString =
    kindOf(node) === "string" && /^(?:expression_statement|block|module)$/.test(kindOf(node.parent()));
  if (isLoneString) return !isDocstring(node);
  return isComment(node) && /\p{L}/u.test(node.text()) && !FOR_TOOLS.test(node.text());
}

/** A docstring describes its function, not the loop that happens to follow. */
function isDocstring(node: SyntaxNode): boolean {
  const statement = kindOf(node.parent()) === "expression_statement" ? (node.parent() as SyntaxNode) : node;
  return statement.prev() === null && /definition/.test(kindOf(statement.parent()?.parent()));
}
