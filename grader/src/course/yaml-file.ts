import { isMap, isNode, isScalar, LineCounter, parseDocument, visit } from "yaml";
import type * as z from "zod";
import { errorAt, type UsageError } from "../base/errors.ts";
import { readText } from "../base/text.ts";
import { shownPath } from "./paths.ts";

const QUOTES = "If this is meant as text, put it in quotes.";

export interface YamlFile<Data> {
  data: Data;
  /** An error that names the line on which the value at `path` stands. */
  errorAt(path: PropertyKey[], cause: string): UsageError;
}

export function readYaml<Data>(file: string, schema: z.ZodType<Data>): YamlFile<Data> {
  const lineCounter = new LineCounter();
  const document = parseDocument(readText(file), { lineCounter, prettyErrors: false });
  const errorAtOffset = (offset: number, cause: string): UsageError =>
    errorAt(shownPath(file), lineCounter.linePos(offset).line, cause);

  const offsetOf = (path: PropertyKey[]): number => {
    if (path.length === 0) return 0;
    const parent = document.getIn(path.slice(0, -1), true);
    const node = isMap(parent)
      ? parent.items.find(({ key }) => isScalar(key) && key.value === path.at(-1))?.key
      : document.getIn(path, true);
    return isNode(node) && node.range ? node.range[0] : offsetOf(path.slice(0, -1));
  };

  const [syntaxError] = document.errors;
  if (syntaxError) {
    const advice = syntaxError.code === "TAB_AS_INDENT" ? "Use spaces." : QUOTES;
    throw errorAtOffset(syntaxError.pos[0], `${syntaxError.message}. ${advice}`);
  }
  visit(document, {
    Pair(_, { key }): void {
      if (isMap(key))
        throw errorAtOffset(
          key.range?.[0] ?? 0,
          'put quotes around a text that starts with {{, as in "{{integer 1..9}}"',
        );
    },
    Alias(_, alias): void {
      if (alias.resolve(document)) return;
      const cause = `*${alias.source} refers to no anchor. Put a text that starts with * in quotes.`;
      throw errorAtOffset(alias.range?.[0] ?? 0, cause);
    },
  });

  const result = schema.safeParse(document.toJS() ?? {}, { reportInput: true });
  if (result.success) {
    return { data: result.data, errorAt: (path, cause) => errorAtOffset(offsetOf(path), cause) };
  }
  // A misspelt key also makes the right one go missing, and the misspelling is the cause.
  const { issues } = result.error;
  const unknown = issues.find((issue) => issue.code === "unrecognized_keys");
  if (unknown) {
    const key = unknown.keys[0] ?? "";
    throw errorAtOffset(
      offsetOf([...unknown.path, key]),
      `"${key}" is not a setting here; check its spelling and its indentation`,
    );
  }
  const { path, input, message } = issues[0] as z.core.$ZodIssue;
  const key = String(path.findLast((part) => typeof part === "string") ?? "the file");
  if (input === undefined) throw errorAtOffset(offsetOf(path), `"${key}" is missing`);
  const advice = message.includes("expected string") ? `. ${QUOTES}` : "";
  throw errorAtOffset(offsetOf(path), `${key}: ${message}${advice}`);
}
