// Finds the rows of the pictures that the reference draws.

import { remember } from "../../base/collections.ts";
import { BANNER_CELLS } from "../../checks/facts/pictures.ts";
import type { Whole } from "../../checks/facts/tokens.ts";
import { pictureIn } from "../../checks/readers/picture.ts";
import { linesIn } from "../../checks/readers/words.ts";
import type { Printed } from "./reply.ts";

/** In output that has numbers, these characters are table borders and not a picture. */
const RULING = /[-=_|+.~─-╿]/u;

/** `alike` are the replies to one question. */
export function picturesIn(alike: Printed[]): Whole[][] {
  const lines = alike.map(({ text }) => linesIn(text).map((line) => line.text));
  const sets = lines.map((own) => new Set(own));
  const isConstant = (line: string): boolean => sets.every((own) => own.size === 0 || own.has(line));
  const hasNumbers = lines.some((own) => own.some((line) => /\d/.test(line) && !isConstant(line)));

  const counts = new Map<string, Set<number>>();
  const inBars = new Set<string>();
  for (const own of lines) {
    const drawn = own
      .flatMap((line) => (/[\p{L}\d]/u.test(line) ? (line.match(/([^\p{L}\d\s])(?: ?\1)+/gu) ?? []) : line))
      .join("");
    for (const symbol of new Set(drawn.match(/\S/gu)))
      remember(counts, symbol, () => new Set()).add(drawn.split(symbol).length);
    for (const line of own.filter((one) => /[\p{L}\d]/u.test(one) && !isConstant(one)))
      for (const [, symbol = ""] of line.matchAll(/([^\p{L}\d\s])(?: ?\1)+/gu)) inBars.add(symbol);
  }
  const varying = [...counts].flatMap(([symbol, { size }]) =>
    size > 2 && !(hasNumbers && RULING.test(symbol)) ? symbol : [],
  );

  return alike.map(({ text, typed }, index) => {
    const given = typed.filter((line) => /^[^\d\s]$/u.test(line));
    const isOfGiven = (line: string): boolean =>
      [...line.replace(/\s/g, "")].every((one) => given.includes(one) || varying.includes(one));
    const used = given.filter((symbol) =>
      lines[index]?.some((line) => isOfGiven(line) && line.split(symbol).length > 2),
    );
    const symbols = [...varying, ...used].join("");
    return (symbols ? pictureIn(text, symbols) : []).flatMap((row): Whole[] => {
      const first = [...row.text].findIndex(
        (one, at) => symbols.includes(one) && !/\p{L}/u.test(row.hasWords ? row.text.charAt(at) : ""),
      );
      const last = [...row.text].findLastIndex((one) => symbols.includes(one));
      const drawn = [...row.text].slice(first, last + 1).join("");
      const isBare = !row.hasWords && !/\d/.test(row.text);
      const isBanner = isConstant(row.text) && (row.cells.length >= BANNER_CELLS || !isBare);
      if (
        first === -1 ||
        isBanner ||
        /\d/.test(drawn) ||
        !(isBare || [...row.cells].some((one) => inBars.has(one)))
      )
        return [];
      const start = row.index + [...row.text].slice(0, first).join("").length;
      return [{ kind: "sign", index: start, length: drawn.length, fact: { text: drawn, others: [] } }];
    });
  });
}
