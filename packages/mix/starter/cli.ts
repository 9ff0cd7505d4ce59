// The input and output are done for you. Your part is in mix.ts.
import { ask, parseIntegers } from "@labs/console";
import { mix } from "./mix.ts";

function askArray(name: string): number[] {
  while (true) {
    const values = parseIntegers(ask(`${name} = `));
    if (values !== undefined) return values;
    console.log("Please enter whole numbers, such as 1 2 3.");
  }
}

const a = askArray("a");
const b = askArray("b");
console.log(`mix(a, b) = (${mix(a, b).join(" ")})`);
