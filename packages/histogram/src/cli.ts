import { readWords, write } from "@labs/console";
import { labelOf, parseValue, RANGES, rangeOf, stars } from "./histogram.ts";

const showLabels = process.argv.includes("--labels");

// Ten counts are all that the chart needs, so the values themselves are not kept.
const counts: number[] = new Array(RANGES).fill(0);

for (const word of readWords()) {
  const value = parseValue(word.text);
  if (value === undefined) {
    console.error(`Line ${word.line}: "${word.text}" is not a number from 0 to 100.`);
    process.exit(1);
  }
  const range = rangeOf(value);
  counts[range] = (counts[range] ?? 0) + 1;
}

for (const [range, count] of counts.entries()) {
  if (showLabels) write(`${labelOf(range).padStart("90-100".length)}: `);
  for (const piece of stars(count)) write(piece);
  write("\n");
}
