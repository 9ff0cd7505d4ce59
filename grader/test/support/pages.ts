import { readFileSync } from "node:fs";
import { join } from "node:path";
import MarkdownIt from "markdown-it";
import { REPOSITORY } from "./cli.ts";

export interface Block {
  language: string;
  code: string;
  /** The heading that it stands under. */
  section: string;
  /** The file that it shows, if the paragraph before it ends with "`path`:". */
  path?: string;
}

/** The Markdown tokens of a page, given its path in the repository. */
export function tokensOf(page: string) {
  return new MarkdownIt().parse(readFileSync(join(REPOSITORY, page), "utf8"), {});
}

/** A page's fenced blocks, in order. */
export function blocksOf(page: string): Block[] {
  const tokens = tokensOf(page);
  let section = "";
  return tokens.flatMap((token, index) => {
    if (token.type === "heading_open") section = tokens[index + 1].content;
    if (token.type !== "fence") return [];
    const path = /`([^`]+)`:$/.exec(tokens[index - 2]?.content ?? "")?.[1];
    return [{ language: token.info, code: token.content, section, path }];
  });
}

/** The code of the first block on a page that holds this text. */
export function example(page: string, text: string): string {
  const block = blocksOf(page).find(({ code }) => code.includes(text));
  if (!block) throw new Error(`${page} has no example with "${text}".`);
  return block.code;
}

/** A text without what no reader of a page can see: the kind of line end, and the spaces before it. */
export function visible(text: string): string {
  return text.replace(/[ \r]+$/gm, "").trim();
}
