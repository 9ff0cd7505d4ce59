import { toXml } from "xast-util-to-xml";
import { x } from "xastscript";
import type { CheckReport, LabReport, Report } from "../grading/report.ts";
import { hasScore, isAutomatic } from "./points.ts";
import { failureText, whyUngraded } from "./results.ts";
import { titleOf } from "./wording.ts";

type Element = ReturnType<typeof x>;

interface Case {
  name: string;
  problem?: { kind: "failure" | "error" | "skipped"; message: string; text?: string };
}

/** XML 1.0 has no way to write these, and one of them spoils the whole file. */
const ILLEGAL = /[^\t\n\r\x20-\uD7FF\uE000-\uFFFD\u{10000}-\u{10FFFF}]/gu;

/** JUnit readers need a duration, but a report has none, because it must be the same on every run. */
const TIME = "0";

/** A suite for each lab and a case for each check. */
export function renderJunit({ labs }: Report): string {
  const suites = x(
    "testsuites",
    { name: "labgrade", ...counts(labs.flatMap(casesOf)) },
    onLines(labs.map(suite)),
  );
  // The library leaves ">" in text as it is, which XML allows everywhere but after "]]".
  const xml = toXml(suites, { closeEmptyElements: true }).replaceAll("]]>", "]]&gt;");
  return `<?xml version="1.0" encoding="UTF-8"?>\n${xml}\n`;
}

function casesOf(lab: LabReport): Case[] {
  if (lab.status === "graded" && !lab.notStarted) return lab.checks.map((check) => checkCase(check, lab));
  const kind = hasScore(lab) ? "failure" : "error";
  return [
    {
      name: `The lab is ${lab.status === "error" ? "not graded" : lab.notStarted ? "not started" : lab.status}`,
      problem: { kind, message: whyUngraded(lab) },
    },
    ...lab.checks.filter((check) => !isAutomatic(check)).map((check) => checkCase(check, lab)),
  ];
}

function checkCase(check: CheckReport, lab: LabReport): Case {
  const { id, status, message, score, max } = check;
  // GitLab drops cases of the same name, and only ids are unique.
  const name = `${titleOf(check, lab)} (${id})`;
  if (status === "passed") return { name };
  if (check.ungraded) return { name, problem: { kind: "error", message } };
  if (status !== "failed")
    return { name, problem: { kind: "skipped", message: `${message} Points: ${max}.` } };
  return {
    name,
    problem: {
      kind: "failure",
      message: check.unsure ? `UNSURE: ${message}` : message,
      text: `${failureText(check)}\n\nPoints: ${score} / ${max}`,
    },
  };
}

function suite(lab: LabReport): Element {
  const cases = casesOf(lab);
  const elements = cases.map(({ name, problem }) =>
    x(
      "testcase",
      { classname: lab.id, name: attribute(name), file: lab.entry && attribute(lab.entry), time: TIME },
      // Jenkins shows the attribute, and GitLab only the body.
      problem &&
        x(problem.kind, { message: attribute(problem.message) }, safe(problem.text ?? problem.message)),
    ),
  );
  return x("testsuite", { name: lab.id, ...counts(cases) }, onLines(elements));
}

function counts(cases: Case[]): Record<string, number | string> {
  const count = (kind: string): number => cases.filter(({ problem }) => problem?.kind === kind).length;
  return {
    tests: cases.length,
    failures: count("failure"),
    errors: count("error"),
    skipped: count("skipped"),
    time: TIME,
  };
}

function onLines(elements: Element[]): (Element | string)[] {
  return ["\n", ...elements.flatMap((element) => [element, "\n"])];
}

/** GitLab and Jenkins take `[[ATTACHMENT|path]]` as an order to attach a file. */
function safe(text: string): string {
  return text.replace(ILLEGAL, "\ufffd").replaceAll("[[ATTACHMENT|", "[[ ATTACHMENT|");
}

function attribute(text: string): string {
  return safe(text).replace(/\s*[\t\r\n]\s*/g, " ");
}
