/** Reads a whole number such as "-12". Stricter than `Number`, which takes "" for 0 and "0x10" for 16. */
export function parseInteger(text: string): number | undefined {
  const value = Number(text);
  return /^\s*[+-]?\d+\s*$/.test(text) && Number.isSafeInteger(value) ? value : undefined;
}

/** Reads whole numbers separated by spaces or commas, or gives undefined if anything else is among them. */
export function parseIntegers(text: string): number[] | undefined {
  const values = (text.match(/[^\s,]+/g) ?? []).map(parseInteger);
  return values.every((value) => value !== undefined) ? values : undefined;
}
