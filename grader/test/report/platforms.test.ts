import { afterEach, describe, expect, it, vi } from "vitest";
import { renderClassroom50 } from "../../src/report/classroom50.ts";
import { renderGradescope } from "../../src/report/gradescope.ts";
import { checkWith, gradeMarkup, LABS, labWith, MARKUP, reportOf } from "./samples.ts";

const findings = [{ message: "Wrong.", expected: ["the secret answer"] }];
const revealed = labWith("revealed", [checkWith("a", "failed", 0, 1, { hidden: true, findings })]);
const concealed = labWith("concealed", [checkWith("a", "failed", 0, 1, { hidden: true })]);

describe("Gradescope", () => {
  const resultsFor = (...labs) => JSON.parse(renderGradescope(reportOf(...labs)));

  it("gets the automatic score, as plain text, and is told of the manual points", async () => {
    const results = JSON.parse((await gradeMarkup("gradescope")).text);
    expect(results).toMatchObject({ score: 0.25, output_format: "text", test_output_format: "text" });
    expect(results.output).toContain("1.25 to be marked by hand");
    expect(results.tests).toMatchObject([
      { name: "greet: The sample", status: "failed", score: 0, max_score: 2 },
      { status: "passed", score: 0.25, max_score: 0.25 },
      { name: "greet: note, points not in this score: 1.25 to be marked by hand" },
    ]);
    expect(results.tests[0].output).toContain(MARKUP[0]);
    expect(results.tests[2]).not.toHaveProperty("score");
  });

  it.each(["error", "ambiguous"])("gets no score for the %s lab, and a warning", (name) => {
    const { score, output, tests, extra_data } = resultsFor(LABS.right, LABS[name]);
    expect(score).toBe(2);
    expect(output).toMatch(/^NOT A FINAL SCORE.*4 not graded yet/);
    expect(extra_data.ungraded_labs).toEqual([name]);
    expect(tests.slice(1)).toEqual([
      {
        name: expect.stringContaining("NOT GRADED"),
        status: "failed",
        output: expect.stringContaining("Why"),
      },
    ]);
  });

  it("gets zeros for work that is missing or does not compile", () => {
    expect(resultsFor(LABS.missing, LABS.uncompiled).tests).toMatchObject([
      { name: "missing: missing", status: "failed", score: 0, max_score: 4 },
      { name: "uncompiled: Compiles", status: "failed", score: 0, max_score: 1 },
      { status: "failed", score: 0, max_score: 1 },
    ]);
  });

  it("gets one zero for a lab that is not started", () => {
    const untouched = { ...LABS.missing, id: "new", status: "graded", notStarted: true };
    expect(resultsFor(untouched).tests).toMatchObject([
      { name: "new: not started", status: "failed", score: 0, max_score: 4 },
    ]);
  });

  it("hides a hidden check only if it holds evidence", () => {
    expect(resultsFor(revealed, concealed).tests.map(({ visibility }) => visibility)).toEqual([
      "hidden",
      undefined,
    ]);
  });
});

describe("Classroom 50", () => {
  const resultFor = (...labs) => JSON.parse(renderClassroom50(reportOf(...labs)));
  afterEach(() => vi.unstubAllEnvs());

  it("gets exactly the schema's keys, filled from its runner's environment", async () => {
    const env = {
      CLASSROOM: "cs1",
      ASSIGNMENT: "greet",
      SUBMISSION_TAG: "submit/1",
      COMMIT_URL: "https://example.invalid/commit",
      RELEASE_URL: "https://example.invalid/release",
      REVIEW_URL: "",
      OWNER: "student",
      ASSIGNMENT_TYPE: "group",
    };
    for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value);
    expect(resultFor(LABS.right)).toEqual({
      schema: "classroom50/result/v1",
      classroom: "cs1",
      assignment: "greet",
      submission: "submit/1",
      commit: env.COMMIT_URL,
      release: env.RELEASE_URL,
      review: env.COMMIT_URL,
      owner: "student",
      assignment_type: "group",
      datetime: expect.stringMatching(/^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\dZ$/),
      score: 200,
      "max-score": 200,
      tests: [{ "test-name": "right: The runs", passed: true, score: 200, "max-score": 200, output: "" }],
    });
  });

  it("is written by --report", async () => {
    expect(JSON.parse((await gradeMarkup("classroom50")).text)).toMatchObject({
      score: 25,
      "max-score": 225,
    });
  });

  it("counts in whole hundredths, and names the points that it leaves out", () => {
    expect(resultFor(LABS.partial)).toMatchObject({
      score: 86,
      "max-score": 200,
      tests: [
        { score: 29, "max-score": 29 },
        { score: 57, "max-score": 171 },
        {
          "test-name": expect.stringContaining("1.25 to be marked by hand, 3 in hidden checks"),
          "max-score": 0,
        },
      ],
    });
  });

  it.each(["error", "ambiguous"])("leaves the %s lab out of both sums, and says so", (name) => {
    expect(resultFor(LABS.right, LABS.missing, LABS[name])).toMatchObject({
      score: 200,
      "max-score": 600,
      tests: [{}, {}, { "test-name": expect.stringContaining("NOT GRADED"), passed: false }],
    });
  });

  it("never holds a hidden check's evidence", () => {
    expect(renderClassroom50(reportOf(revealed))).not.toContain("secret answer");
  });
});
