import { ask } from "@labs/console";
import { type Batch, MAX_ENTRY, parseBatch, STOCK_ORDER, weigh } from "./carpets.ts";
import { TkgWeight } from "./measures/index.ts";

const PROMPT = "Add carpets (count, length in mm, width in mm, grams per square meter), or Enter to finish: ";

let total = new TkgWeight(0);

function showWeight(label: string, weight: TkgWeight): void {
  console.log(`${label}: ${weight.toKilograms()} kg (${weight})`);
}

function addBatch(batch: Batch): void {
  const weight = weigh(batch);
  showWeight(`${batch.count} carpets`, weight);
  total = total.plus(weight);
}

for (const batch of STOCK_ORDER) addBatch(batch);
showWeight("Total", total);

while (true) {
  const entry = ask(PROMPT).trim();
  if (entry === "") break;

  const batch = parseBatch(entry);
  if (batch === undefined) {
    console.log(`Please enter four whole numbers from 0 to ${MAX_ENTRY}.`);
  } else {
    addBatch(batch);
    showWeight("Total", total);
  }
}
