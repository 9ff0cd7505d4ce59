// Students' code as lines of classed text. The page and the search for similar work both read these.
import { common, createLowlight } from "lowlight";
import type { SourceFile } from "../base/source-file.ts";
import { printable } from "../base/text.ts";
import type { LabReport } from "../grading/report.ts";
import { languageOf } from "../languages/languages.ts";
import type { CodeFile, Span } from "./views.ts";

const lowlight = createLowlight(common);
type Node = ReturnType<typeof lowlight.highlight>["children"][number];

/** Beyond these, the highlighter can take seconds. Such a file is shown plain. */
const [MAX_HIGHLIGHTED, LONG_LINE] = [100_000, /.{1000}/];

export function highlighted({ path, text }: SourceFile): CodeFile {
  const code = printable(text).replace(/\n$/, "");
  const language = languageOf(path)?.id ?? "";
  const isPlain =
    !lowlight.registered(language) ||
    code.length > MAX_HIGHLIGHTED ||
    code.split("\n").some((line) => LONG_LINE.test(line));
  const lines: Span[][] = [[]];
  const add = (node: Node, style?: string): void => {
    if (node.type === "element") {
      const own = String([node.properties.className].flat()[0]).replace("hljs-", "");
      for (const child of node.children) add(child, style === "comment" ? style : own);
    }
    if (node.type !== "text") return;
    for (const [index, piece] of node.value.split("\n").entries()) {
      if (index > 0) lines.push([]);
      if (piece) lines.at(-1)?.push(style ? [piece, style] : [piece]);
    }
  };
  for (const node of isPlain
    ? [{ type: "text", value: code } as const]
    : lowlight.highlight(language, code).children)
    add(node);
  return { path, lines };
}

/** The files of the program that was graded for the lab, the entry first. */
export function programOf({ entry }: LabReport, files: SourceFile[]): SourceFile[] {
  const start = files.find(({ path }) => path === entry);
  const program = start && languageOf(start.path)?.link(files).programOf([start]);
  return program ? program.files : [];
}
