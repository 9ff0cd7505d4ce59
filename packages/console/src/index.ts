export { readLine, readWords, type Word } from "./input.ts";
export { parseInteger, parseIntegers } from "./numbers.ts";
export { write } from "./output.ts";
export { ask, askInteger } from "./prompts.ts";
export { flipCoin, pick, type Random, randomInteger } from "./random.ts";
export { askSecret } from "./secret.ts";
