// A lab with generated cases, in each language, and the reading of facts in ever longer output.
import { join } from "node:path";
import { writeFiles } from "../src/authoring/files.ts";
import { range } from "../src/base/collections.ts";
import { scratchFolder } from "../src/base/scratch.ts";
import type { Given } from "../src/checks/facts/exchange.ts";
import { readFacts } from "../src/checks/facts/read.ts";
import { parseTranscript } from "../src/course/transcript.ts";
import { labgrade, medians, show } from "./measure.ts";

const ROUNDS = 5;
const RUBRIC = `title: Fee
checks:
  - { id: fee, title: Fee, kind: behaviour, points: 1, generate: { type: ["{{integer 1..720}}"] } }`;
const PROGRAMS: [runtime: string, name: string, code: string][] = [
  [
    "Python",
    "fee.py",
    'minutes = int(input("Minutes: "))\nprint("Free" if minutes <= 15 else f"Fee: {minutes * 0.07:.2f}")',
  ],
  [
    "Node",
    "fee.js",
    'const minutes = +require("prompt-sync")()("How long? ");\nconsole.log(minutes > 15 ? "Pay " + minutes * 0.07 : "Free");',
  ],
  [
    "Java",
    "Fee.java",
    `public class Fee { public static void main(String[] args) {
    int minutes = new java.util.Scanner(System.in).nextInt();
    System.out.println(minutes > 15 ? "You owe " + minutes * 0.07 : "It is free"); } }`,
  ],
];

export async function benchGenerated(): Promise<void> {
  for (const [runtime, name, code] of PROGRAMS) {
    const cwd = scratchFolder();
    const path = `packages/fee/src/${name}`;
    writeFiles(
      cwd,
      new Map([
        ["fixtures/course.yaml", ""],
        ["fixtures/fee/lab.yaml", RUBRIC],
        [path, code],
      ]),
    );
    const { making } = await medians(1, { making: () => labgrade(["generate"], { cwd }) });
    const { own, sandboxed } = await medians(ROUNDS, {
      own: () => labgrade([], { cwd }),
      sandboxed: () => labgrade(["fee", "--submission", join(cwd, path)], { cwd }),
    });
    show(`A generated lab, ${runtime}, 36 stored cases`, own);
    show("The same, sandboxed", sandboxed);
    show("Making both its sets of cases", making);
  }
}

const CHATTER: Record<string, (nth: number) => string> = {
  "lines of chatter": (nth) => `Step ${nth}: the small sum so far is ${nth * 7}, not large\n`,
  "numbers on one line": (nth) => `${nth * 7} and `,
};

export async function benchReading(): Promise<void> {
  for (const [kind, piece] of Object.entries(CHATTER)) {
    const reading = (count: number): (() => unknown) => {
      const givens = range(1, 36).map((number): Given => {
        const size = number > 18 ? "large" : "small";
        const { steps } = parseTranscript(
          `Total: {{= ${number * 3.5}}}\nThat is {{= ${size}}}.\n`,
          "case.txt",
        );
        const text = `${range(number, number + count)
          .map(piece)
          .join("")}\nYou owe ${number * 3.5}\nIt is ${size}\n`;
        return {
          lines: steps[0]?.lines ?? [],
          question: "",
          isLast: true,
          typed: [`${number}`],
          text,
          opening: "",
        };
      });
      return () => readFacts(givens, { anyOrder: false });
    };
    // Of a longer reply, only the ends are read.
    const { short, long } = await medians(ROUNDS, { short: reading(40), long: reading(400) });
    show(`Reading 36 replies of 400 ${kind}`, long, ["40 of them", short]);
  }
}
