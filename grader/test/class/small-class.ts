// A made-up course whose labs take one run each, and the ways to grade a class in it.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { labgrade } from "../support/cli.ts";
import { labgradeIn } from "../support/command.ts";
import { folderWith } from "../support/folders.ts";
import { check, GREETER, GREETING, madeUpCourse, PRELUDE, rubric } from "../support/made-up.ts";
import { fileWith, zipOf } from "../support/zips.ts";

export const RIGHT = GREETER;
export const WRONG = `${PRELUDE} say("Go away, " + ask("Name? "));`;
export const PARTING = `${PRELUDE} say("Bye, " + ask("Name? ") + "!");`;

export const SAMPLE_CHECK = check("sample", { default: true, points: 20 });

/** The lab "greet", out of 20 like the sample rosters. */
export const greetCourse = (lab = {}, files = {}) =>
  madeUpCourse({ lab: { checks: [SAMPLE_CHECK], ...lab }, files });

/** The assignment "both": "greet", and "part" with 4 automatic and 2 manual points. */
export const twoLabCourse = () =>
  greetCourse(
    {},
    {
      "fixtures/course.yaml": "assignments: { both: [greet, part] }\n",
      "fixtures/part/lab.yaml": rubric({
        title: "Part",
        checks: [
          check("sample", { default: true, points: 4 }),
          check("style", { kind: "manual", points: 2 }),
        ],
      }),
      "fixtures/part/sample.txt": GREETING.replace("Hello", "Bye"),
    },
  );

export const sample = (name) => readFileSync(new URL(`samples/${name}`, import.meta.url), "utf8");
export const zipWith = async (files) => fileWith("submissions.zip", await zipOf(files));
export const rosterWith = (content) => fileWith("roster.csv", content);

/** A zip with the sample's names, in which every main program is right. */
export function sampleZip(platform) {
  const names = sample(`${platform}-zip-names.txt`).trim().split("\n");
  const contentOf = (name) => (name.includes("list_utils") ? "" : RIGHT);
  return zipWith(Object.fromEntries(names.map((name) => [name.replace(/py$/, "js"), contentOf(name)])));
}

/**
 * Runs of `class` with one source and one output folder. The programs are the tests' own, and need no sandbox.
 * A run keeps its lock until its process ends, so runs that share a folder with a real process must be `apart` too.
 */
export function classOf(source, { course = greetCourse(), name = "greet", apart = false } = {}) {
  const out = join(folderWith({}), "grades");
  const run = (...flags) => {
    const args = ["class", source, name, "--out", out, "--sandbox", "none", ...flags];
    return apart ? labgrade(args, { cwd: course }) : labgradeIn(course, args);
  };
  return { out, run, course, source };
}
