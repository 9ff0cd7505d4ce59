import { stringify } from "yaml";
import { grade } from "./cli.ts";
import { folderWith } from "./folders.ts";
import { gradeIn } from "./in-process.ts";

/** Opens a JavaScript program, on its first line, with `ask(prompt)` and `say(text)`. */
export const PRELUDE = 'const ask = require("prompt-sync")(), say = console.log;';

export const GREETER = `${PRELUDE} say("Hello, " + ask("Name? ") + "!");`;
export const GREETING = "Name? [[Ada]]\nHello, Ada!\n";

export const check = (id, settings = {}) => ({
  id,
  title: `The ${id}`,
  kind: "behaviour",
  points: 1,
  ...settings,
});

export const rubric = (settings = {}) =>
  stringify({ title: "Greet", checks: [check("sample", { default: true })], ...settings });

const under = (folder, files) =>
  Object.entries(files).map(([name, content]) => [`${folder}/${name}`, content]);

/** A course of one lab, "greet". Unless told otherwise it has a rubric, a transcript and a right program. */
export function madeUpCourse({
  lab,
  fixtures = { "sample.txt": GREETING },
  program = { "main.js": GREETER },
  files = {},
} = {}) {
  return folderWith({
    "fixtures/course.yaml": "title: Made up\n",
    "fixtures/greet/lab.yaml": rubric(lab),
    ...Object.fromEntries([...under("fixtures/greet", fixtures), ...under("packages/greet/src", program)]),
    ...files,
  });
}

export function gradeMadeUp(course, ...args) {
  return grade(args, { cwd: madeUpCourse(course) });
}

/** The same without the command, for a test that is only about the verdict. */
export function judgeMadeUp(course, ...args) {
  return gradeIn(madeUpCourse(course), args);
}
