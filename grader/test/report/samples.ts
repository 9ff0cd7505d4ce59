import { readFileSync } from "node:fs";
import { join } from "node:path";
import { totalOf } from "../../src/grading/report.ts";
import { folderWith } from "../support/folders.ts";
import { check, GREETING, gradeMadeUp, PRELUDE } from "../support/made-up.ts";

/** Means something in HTML, XML, Markdown or a workflow's log. */
export const MARKUP = [
  "<script>document.title=1</script><img src=x.png>",
  "</style></div>\"'><b>bold</b> ]]> &#27; &nbsp; &lt;",
  "::error::forged",
  "  ::add-mask::4 ##[error]forged 100%0A",
  "```",
  "# Heading [link](page.html) [[ATTACHMENT|notes.txt]]",
];

/** Grades a program that prints MARKUP, beside a check that passes and a manual one. Returns that format's text. */
export async function gradeMarkup(format, ...args) {
  const file = join(folderWith({}), "report");
  const result = await gradeMadeUp(markupCourse(), "--report", `${format}=${file}`, ...args);
  return { ...result, text: readFileSync(file, "utf8") };
}

export function markupCourse() {
  const checks = [
    check("sample", { default: true, points: 2, hint: "Greet by name." }),
    check("prompt", { kind: "format", transcripts: ["prompt.txt"], points: 0.25 }),
    check("style", { kind: "manual", points: 1.25 }),
  ];
  return {
    lab: { checks },
    fixtures: { "sample.txt": GREETING, "prompt.txt": "Name? [[Bo]]\n{{lines}}\n" },
    program: { "main.js": `${PRELUDE} ask("Name? "); say(${JSON.stringify(MARKUP.join("\n"))});` },
  };
}

export function checkWith(id, status, score, max, rest = {}) {
  const message = status === "passed" ? "" : `About ${id}.`;
  return { id, title: `The ${id}`, kind: "behaviour", status, score, max, message, ...rest };
}

export function labWith(id, checks, rest = {}) {
  const total = (points) => totalOf(checks, points);
  return {
    id,
    title: `Lab ${id}`,
    language: "python",
    entry: `${id}.py`,
    status: "graded",
    score: total(({ score }) => score),
    pending: total(({ status, max }) => (status === "pending" ? max : 0)),
    max: total(({ max }) => max),
    checks,
    ...rest,
  };
}

export const reportOf = (...labs) => ({ version: 1, seed: 7, labs });

const unrun = (id, status) =>
  labWith(id, [checkWith("runs", "skipped", 0, 4)], { status, entry: undefined, message: `Why ${id}.` });

/** A lab in each state. */
export const LABS = {
  right: labWith("right", [checkWith("runs", "passed", 2, 2)]),
  partial: labWith("partial", [
    checkWith("runs", "passed", 0.29, 0.29),
    checkWith("text", "failed", 0.57, 1.71),
    checkWith("style", "pending", 0, 1.25, { kind: "manual" }),
    checkWith("secret", "skipped", 0, 3, { hidden: true, withheld: true }),
  ]),
  uncompiled: labWith(
    "uncompiled",
    [
      checkWith("runs", "failed", 0, 1, {
        findings: [
          {
            message: "About runs.",
            code: { file: "a, b.py", line: 2, lines: [{ number: 2, text: "x = (" }] },
          },
        ],
      }),
      checkWith("text", "skipped", 0, 1),
    ],
    { doesNotCompile: true },
  ),
  fresh: labWith("fresh", [checkWith("unwritten", "failed", 0, 5)], { notStarted: true }),
  missing: unrun("missing", "missing"),
  error: unrun("error", "error"),
  // A doubtful guess keeps its checks' scores, which must not count.
  ambiguous: labWith("ambiguous", [checkWith("a", "passed", 1, 1), checkWith("b", "failed", 0, 3)], {
    status: "ambiguous",
    message: "Why ambiguous.",
  }),
};
