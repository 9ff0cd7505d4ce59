// A lab whose program reads five numbers and prints their sum.
import { join } from "node:path";
import { writeFiles } from "../src/authoring/files.ts";
import { range, sum } from "../src/base/collections.ts";
import { scratchFolder } from "../src/base/scratch.ts";

const RUBRIC = `title: Sum
checks:
  - { id: text, title: Text, kind: format, points: 1, default: true }
  - { id: build, title: Build, kind: source, points: 0, source: [{ rule: compiles }] }`;

export function courseOfSums(
  name: string,
  program: string,
  cases: number[][],
): { cwd: string; file: string } {
  const cwd = scratchFolder();
  const transcripts = cases.map((numbers): [string, string] => [
    `fixtures/sum/from-${numbers[0]}.txt`,
    `${numbers.map((number) => `Number: [[${number}]]\n`).join("")}Sum: ${sum(numbers)}\n`,
  ]);
  const path = `packages/sum/src/${name}`;
  writeFiles(
    cwd,
    new Map([
      ["fixtures/course.yaml", ""],
      ["fixtures/sum/lab.yaml", RUBRIC],
      [path, program],
      ...transcripts,
    ]),
  );
  return { cwd, file: join(cwd, path) };
}

export function casesOfSums(count: number): number[][] {
  return range(1, count).map((first) => range(first, first + 4));
}
