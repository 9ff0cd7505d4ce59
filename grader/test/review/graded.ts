// Small graded classes to review. Everyone in them is invented.
import { cpSync } from "node:fs";
import { join } from "node:path";
import { classOf, greetCourse, SAMPLE_CHECK } from "../class/small-class.ts";
import { folderWith } from "../support/folders.ts";
import { check, PRELUDE } from "../support/made-up.ts";

export const PROGRAM = `${PRELUDE}\nconst x = ask("Name? ");\nsay("Hello, " + x + "!");\n`;
export const asking = (question) => `${PROGRAM}ask("${question} (y/n) ");\n`;

/** 7 automatic points, and 2 and 1 by hand. */
export const markedCourse = (files = {}) =>
  greetCourse(
    {
      checks: [
        { ...SAMPLE_CHECK, points: 7 },
        check("names", { kind: "manual", points: 2 }),
        check("layout", { kind: "manual", points: 1 }),
      ],
    },
    files,
  );

export async function graded(source, flags = [], course = markedCourse()) {
  const { run, ...rest } = classOf(source, { course, apart: true });
  const again = async () => {
    const result = await run(...flags);
    if (result.exitCode > 1) throw new Error(result.all);
    return result;
  };
  await again();
  return { ...rest, again };
}

export function copyOf(out) {
  const copy = join(folderWith({}), "copy");
  cpSync(out, copy, { recursive: true });
  return copy;
}
