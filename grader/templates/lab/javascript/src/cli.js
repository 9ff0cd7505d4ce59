import { createInterface } from "node:readline/promises";

const keyboard = createInterface({ input: process.stdin, output: process.stdout });
const first = Number(await keyboard.question("First number: "));
const second = Number(await keyboard.question("Second number: "));
console.log(`The sum is ${first + second}.`);
keyboard.close();
