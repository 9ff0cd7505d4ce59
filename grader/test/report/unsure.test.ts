import { expect, it } from "vitest";
import { renderClassroom50 } from "../../src/report/classroom50.ts";
import { annotations } from "../../src/report/github/annotations.ts";
import { jobSummary } from "../../src/report/github/summary.ts";
import { renderGradescope } from "../../src/report/gradescope.ts";
import { renderJunit } from "../../src/report/junit.ts";
import { checkWith, labWith, reportOf } from "./samples.ts";

const reportWith = (rest) => reportOf(labWith("greet", [checkWith("words", "failed", 1, 4, rest)]));
const UNSURE = reportWith({ unsure: true, doubt: { id: "d1", cause: "Say it plainly.", scoreIfRight: 3 } });

it.each([
  ["Gradescope", renderGradescope],
  ["Classroom 50", renderClassroom50],
  ["JUnit", renderJunit],
  ["GitHub's annotations", (report) => annotations(report).join()],
  ["GitHub's summary", (report) => jobSummary(report, 10_000)],
])("%s flags an unsure check, and no other", (_, render) => {
  expect(render(UNSURE)).toMatch(/UNSURE|NOT A FINAL SCORE/);
  expect(render(UNSURE)).toContain("Say it plainly.");
  expect(render(reportWith())).not.toMatch(/UNSURE|NOT A FINAL SCORE/);
});

it("tells Gradescope's reader how many points are in doubt", () => {
  expect(JSON.parse(renderGradescope(UNSURE))).toMatchObject({
    score: 1,
    output: expect.stringContaining("unsure of 2 points"),
    extra_data: { unsure_labs: ["greet"] },
  });
});
