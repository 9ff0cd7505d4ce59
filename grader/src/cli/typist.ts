import { createInterface } from "node:readline";
import type { Typist } from "../authoring/record/record.ts";
import { printable } from "../base/text.ts";

const HOW_TO_END = "To end the input, press Ctrl-D (on Windows, Ctrl-Z and Enter).";

/** Lends the keyboard, or what is piped in, to the work. A person is first shown the introduction. */
export async function withTypist<Result>(
  introduction: string,
  work: (typist: Typist) => Promise<Result>,
): Promise<Result> {
  const keyboard = createInterface({ input: process.stdin, terminal: false });
  const lines = keyboard[Symbol.asyncIterator]();
  const isPresent = process.stdin.isTTY === true;
  if (isPresent) console.log(`${introduction} ${HOW_TO_END}\n`);
  try {
    return await work({
      isPresent,
      show: (text) => void process.stdout.write(printable(text)),
      async nextLine() {
        const line = (await lines.next()).value?.replace(/^\ufeff/, "");
        if (!isPresent && line !== undefined) console.log(printable(line));
        return line;
      },
    });
  } finally {
    keyboard.close();
    console.log();
  }
}
