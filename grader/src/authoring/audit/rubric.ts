import { globSync } from "tinyglobby";
import type { Lab } from "../../course/lab.ts";
import { isSupplied } from "../../course/supplies.ts";
import { totalOf } from "../../grading/report.ts";
import { readSources } from "../../submission/workspace.ts";

const KNOWN_FILE =
  /^(?:(?:hidden\/)?rules\.ts|(?:lab|mistakes|withheld)\.yaml|(?:hidden\/)?generated\/.*\.json|.*\.(?:txt|calls|md))$/i;

/** What is wrong with a lab's fixtures before any program is run. */
export function rubricProblems(lab: Lab, ruleNames: string[]): string[] {
  const total = totalOf(lab.checks, ({ points }) => points);
  const idleRules = ruleNames.filter(
    (id) => !lab.checks.some((check) => check.id === id && check.judgedBy === "rule"),
  );
  const code = readSources(lab.folder, ["*.ts", "hidden/*.ts"]);
  const isImported = (path: string): boolean =>
    code.some(({ text }) => text.includes(`/${path.replace(/^hidden\/|\.ts$/g, "")}`));
  const idleFiles = globSync("**", { cwd: lab.folder, ignore: ["solutions/**"] }).filter(
    (path) => !KNOWN_FILE.test(path) && !isImported(path) && !isSupplied(path, lab.supplies),
  );
  return [
    ...(lab.points === undefined || lab.points === total
      ? []
      : [`lab.yaml says ${lab.points} points, but its checks add up to ${total}`]),
    ...idleRules.map((id) => `the rule "${id}" is never used: no check in lab.yaml runs it`),
    ...idleFiles.map(
      (path) => `${path} is never used. Transcripts must end in .txt, and files of calls in .calls.`,
    ),
  ];
}
