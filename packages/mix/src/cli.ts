import { ask, parseIntegers } from "@labs/console";
import { mix } from "./mix.ts";

function askArray(name: string): number[] {
  while (true) {
    // Parentheses are allowed so that one run's result can be pasted into the next.
    const values = parseIntegers(ask(`${name} = `).replace(/[()]/g, " "));
    if (values !== undefined) return values;
    console.log("Please enter whole numbers, such as 1 2 3.");
  }
}

const a = askArray("a");
const b = askArray("b");
console.log(`mix(a, b) = (${mix(a, b).join(" ")})`);
