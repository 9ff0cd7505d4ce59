// A slot is a place in a program's wording that holds a value: "after the word owe", "the last number", "the second
// column". Each value is in several, since nobody knows beforehand which of them stays the same from run to run.
import { remember, stretchesOf } from "../../base/collections.ts";
import { isFiller, labelOf, stem } from "./english.ts";
import { isValue, type Token } from "./tokens.ts";

/** A slot's values in one reply, by the slot's name. */
export type Slots = Map<string, Token[]>;

/** Slots such as "third number" and "second last number" go this far from either end. */
const [COUNTED_IN_REPLY, COUNTED_IN_FAMILY] = [40, 4];
/** Longer stretches of wording are cut, so that names stay short. */
const MAX_SHAPE = 200;
export const BY_POSITION = "@";

/** Whether the slot is identified by position alone, and not by the words around it. */
export function isByPosition(slot: string): boolean {
  return slot.startsWith(BY_POSITION);
}

/** Whether the slot is identified by the wording of its whole line. */
export function isByLine(slot: string): boolean {
  return slot.startsWith("line");
}

export function slotsIn(tokens: Token[]): Slots {
  const families: Slots = new Map();
  const add = (family: string, token: Token): void =>
    void remember(families, `${family} ${token.kind}`, () => []).push(token);
  const lines = stretchesOf(tokens, ({ line }) => line);
  for (const line of lines) addByWording(line, add);
  const slots: Slots = new Map(families);
  for (const [family, members] of families) addEach(slots, family, members, COUNTED_IN_FAMILY);
  for (const kind of ["number", "text"]) {
    const all = tokens.filter((token) => token.kind === kind);
    if (all.length > 0) slots.set(`${BY_POSITION}${kind}`, all);
    addEach(slots, `${BY_POSITION}${kind}`, all, COUNTED_IN_REPLY);
  }
  addLists(slots, "list", tokens);
  addLists(slots, "numbered list", lines.flatMap(withoutRowNumber));
  addGrids(slots, "grids", lines);
  addGrids(slots, "numbered grids", lines.map(withoutRowNumber));
  return slots;
}

function addByWording(line: Token[], add: (family: string, token: Token) => void): void {
  const kept = line.filter(({ kind }) => kind !== "sign");
  const values = kept.filter(isValue);
  if (values.length === 0) return;
  const shape = shapeOf(kept);
  const opener = nameOf(kept[0]);
  const clauseShapes = new Map(
    stretchesOf(kept, ({ clause }) => clause).map((own) => [own[0]?.clause, shapeOf(own)]),
  );
  const seen = new Map<string, number>();
  const counted = (family: string): string => {
    seen.set(family, (seen.get(family) ?? 0) + 1);
    return `${family} ${seen.get(family)}`;
  };
  let nth = 0;
  for (const [at, token] of kept.entries()) {
    if (!isValue(token)) continue;
    const [left, right] = [nameOf(kept[at - 1]), nameOf(kept[at + 1])];
    add(`line ${shape} ${nth}`, token);
    add(counted(`clause ${clauseShapes.get(token.clause)}`), token);
    add(counted(`between ${left} ${right}`), token);
    // A text needs the words on both sides, or extra text after the right answer would pass.
    if (token.kind === "number") {
      if (kept[at - 1]?.kind === "word") add(counted(`after ${left}`), token);
      if (kept[at + 1]?.kind === "word") add(counted(`before ${right}`), token);
      // In "ink=4, pen=2", each number has another place, but all follow a name.
      if (kept[at - 1]?.kind === "text") add("after a text", token);
      if (kept[at + 1]?.kind === "text") add("before a text", token);
      add(`opener ${opener} ${nth}`, token);
      add(`opener ${opener} ${nth - values.length}`, token);
      add(`${BY_POSITION}column ${nth} of ${values.length}`, token);
      if (values.length > 1) add(`${BY_POSITION}column ${nth}`, token);
    }
    nth++;
  }
}

function nameOf(token: Token | undefined): string {
  return token && isValue(token) ? "#" : stem(token?.text ?? "");
}

function shapeOf(tokens: Token[]): string {
  const words = tokens.slice(0, MAX_SHAPE).filter((token) => isValue(token) || !isFiller(token.text));
  return words.map(nameOf).join(" ");
}

function addEach<Item extends Token | Token[]>(
  slots: Slots,
  family: string,
  items: Item[],
  reach: number,
): void {
  for (let nth = 0; nth < Math.min(reach, items.length); nth++)
    for (const position of [nth, -1 - nth])
      slots.set(`${family} [${position}]`, [items.at(position) ?? []].flat() as Token[]);
}

/** A list is values separated only by punctuation or "and". It continues on the next line if that has no words either. */
function addLists(slots: Slots, family: string, tokens: Token[]): void {
  const wordy = new Set(
    tokens.flatMap(({ kind, text, line }) => (kind === "word" && text !== "and" ? line : [])),
  );
  const lists: Token[][] = [];
  const byLabel = new Map<string, Token[][]>();
  let [label, previous]: [string, Token?] = [""];
  for (const [at, token] of tokens.entries()) {
    if (token.kind === "word" && token.text !== "and") [label, previous] = [labelOf(token.text), undefined];
    if (token.kind === "sign" && /[:=]/.test(token.text)) previous = undefined;
    if (!isValue(token)) continue;
    const wraps = tokens[at - 1]?.text === "," || !(wordy.has(token.line) || wordy.has(previous?.line ?? -1));
    if (previous?.kind !== token.kind || (previous.line !== token.line && !wraps)) {
      lists.push([]);
      remember(byLabel, label, () => []).push(lists.at(-1) as Token[]);
    }
    lists.at(-1)?.push(token);
    previous = token;
  }
  addEach(slots, `${BY_POSITION}${family}`, lists, COUNTED_IN_REPLY);
  for (const [name, own] of byLabel) {
    slots.set(`${family} after ${name}`, own.flat());
    addEach(slots, `${family} after ${name}`, own, COUNTED_IN_FAMILY);
  }
}

/** A grid is lines with no words. Several can be one answer, with headings between them and echoed input before them. */
function addGrids(slots: Slots, family: string, lines: Token[][]): void {
  const isRow = (line: Token[]): boolean => !line.some(({ kind }) => kind === "word");
  const grids = stretchesOf(lines, isRow)
    .map((rows) => (isRow(rows[0] ?? []) ? rows.flat().filter(isValue) : []))
    .filter(({ length }) => length > 0);
  for (let count = 2; count <= Math.min(COUNTED_IN_FAMILY, grids.length); count++) {
    slots.set(`${BY_POSITION}first ${count} ${family}`, grids.slice(0, count).flat());
    slots.set(`${BY_POSITION}last ${count} ${family}`, grids.slice(-count).flat());
  }
}

/** Drops the row number from lines such as "3: 17", "Row 3 | 17 18" and "[3] = 17 (odd)". */
function withoutRowNumber(line: Token[]): Token[] {
  const first = line.findIndex(isValue);
  const second = line.findIndex((token, at) => isValue(token) && at > first);
  const gap = line.slice(first + 1, second).map(({ text }) => text);
  const isNumbered =
    second !== -1 &&
    first <= 2 &&
    line[first]?.kind === "number" &&
    /^[\])]?(?:[:.)\]|=]|->)\W?$/.test(gap.join(""));
  return isNumbered ? line.slice(second).filter(isValue) : line;
}
