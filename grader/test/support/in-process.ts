// Grades as the command does, but in the test's process. Its judges are then started once, not for each test.
import { parseArgs } from "node:util";
import { loadCourse, selectLabs } from "../../src/course/course.ts";
import { submissionLimits } from "../../src/course/lab.ts";
import { Pool } from "../../src/dialogue/pool.ts";
import { openSandbox } from "../../src/dialogue/sandbox/open.ts";
import { grade } from "../../src/grading/grade.ts";
import { exitStatus } from "../../src/grading/report.ts";
import { NO_COLOUR } from "../../src/report/palette.ts";
import { renderTerminal } from "../../src/report/terminal.ts";
import { readSubmission } from "../../src/submission/submission.ts";
import { readWorkspace } from "../../src/submission/workspace.ts";

const options = {
  submission: { type: "string" },
  only: { type: "string" },
  seed: { type: "string", default: "1" },
  sandbox: { type: "string", default: "none" },
};

/** Gives the report, its first lab, and the text and exit status that the command would give. */
export async function gradeIn(root, args = []) {
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  const course = loadCourse(root);
  const labs = selectLabs(course, positionals);
  const isWorkspace = values.submission === undefined;
  const submission = isWorkspace
    ? readWorkspace(course)
    : await readSubmission(values.submission, submissionLimits(labs));
  const sandbox = await openSandbox(values.sandbox, [root]);
  const settings = { seed: Number(values.seed), only: values.only, sandbox, pool: new Pool(), isWorkspace };
  const report = JSON.parse(JSON.stringify(await grade(course, labs, submission, settings)));
  const stdout = renderTerminal(report, {
    palette: NO_COLOUR,
    command: (words) => `labgrade ${words.join(" ")}`,
  });
  return { report, lab: report.labs[0], stdout, exitCode: exitStatus(report) };
}
