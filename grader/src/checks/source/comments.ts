import type { SourceFile } from "../../base/source-file.ts";
import { kindOf, ofKind, type SyntaxNode } from "../../languages/outline.ts";
import type { Code, Shortfall } from "./code.ts";
import { sameName } from "./names.ts";
import { functionsFor, type RuleOf } from "./structure.ts";

/** What stands between a comment and the function or loop that it is about. */
const WRAPPERS =
  /^(?:export_statement|lexical_declaration|variable_declaration|labeled_statement|template_declaration|decorated_definition)$/;
const FOR_TOOLS = /^(?:#!|\W*(?:biome-ignore|eslint-|@ts-|noqa|type: ignore|-\*- coding))/;

/** Each function is worth the same. The required one may have another name, which is charged elsewhere. */
export function uncommentedFunctions(
  code: Code,
  required: string | undefined,
  rules: RuleOf<"function">[],
): Shortfall[] {
  const rule = rules.find(({ name }) => sameName(name, required ?? "")) ?? {
    rule: "function",
    name: required ?? "",
  };
  const wanted = required ? functionsFor(code, rule).map(({ name }) => name) : [];
  const functions = code
    .all(code.grammar.functions)
    .filter(({ name, isInline }) => !isInline || wanted.includes(name));
  if ((required ? wanted : functions).length === 0)
    return [code.lacks(`there is no function ${required ? `${required} ` : ""}to comment.`)];
  const isCommented = commentTest(code);
  return functions
    .filter(
      (found) =>
        !found.hasDocstring &&
        ![found, ...code.prototypesOf(found.name)].some(({ node, file }) => isCommented(node, file.path)),
    )
    .map((found) =>
      code.lacks(`the function ${found.name} has no comment before it.`, found, 1 / functions.length),
    );
}

export function uncommentedLoops(code: Code): Shortfall[] {
  const loops = code.all((root) => ofKind(root, ...code.grammar.loopKinds).map((node) => ({ node })));
  if (loops.length === 0) return [code.lacks("there is no loop to comment.")];
  const isCommented = commentTest(code);
  return loops
    .filter((loop) => !isCommented(loop.node, loop.file.path))
    .map((loop) => code.lacks("this loop has no comment before it.", loop, 1 / loops.length));
}

function commentTest(code: Code): (node: SyntaxNode, path: string) => boolean {
  const files = code.all((root, file) => [{ lines: commentedLines(code.grammar.comments(root), file) }]);
  const linesByPath = new Map(files.map(({ file, lines }) => [file.path, lines]));
  return (node, path) => {
    let outermost = node;
    while (WRAPPERS.test(kindOf(outermost.parent()))) outermost = outermost.parent() as SyntaxNode;
    const starts = [outermost, node, node.field("name") ?? node];
    return starts.some((part) => linesByPath.get(path)?.has(part.range().start.line));
  };
}

/** A line of code is commented if a comment with words stands on it, or on lines of its own just above. */
function commentedLines(comments: SyntaxNode[], { text }: SourceFile): Set<number> {
  const worded = new Set<number>();
  let code = "";
  let position = 0;
  const ranges = comments.map((comment) => ({ ...comment.range(), words: comment.text() }));
  for (const { start, end, words } of ranges.sort((a, b) => a.start.index - b.start.index)) {
    if (/\p{L}/u.test(words) && !FOR_TOOLS.test(words)) worded.add(start.line);
    code += text.slice(position, start.index) + words.replace(/[^\n]+/g, "");
    position = end.index;
  }

  const commented = new Set<number>();
  let isCommentWaiting = false;
  for (const [number, line] of (code + text.slice(position)).split("\n").entries()) {
    isCommentWaiting ||= worded.has(number);
    if (line.trim() === "") continue;
    if (isCommentWaiting) commented.add(number);
    isCommentWaiting = false;
  }
  return commented;
}
