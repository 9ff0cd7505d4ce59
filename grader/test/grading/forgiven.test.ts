import { expect, it } from "vitest";
import { forgiven } from "../../src/grading/forgiven.ts";

const failing = (credit, message, more = {}) => ({ credit, findings: [{ message, ...more }] });
const PASSED = { credit: 1, findings: [] };
const joined = (strict, lenient) =>
  forgiven(new Map([["a", strict]]), new Map([["a", lenient]]), "note").get("a");

it("shows the slip first, and then what is still wrong without it", () => {
  expect(joined(failing(0, "slip"), failing(0.5, "other"))).toMatchObject({
    credit: 0.4,
    findings: [{ message: "slip" }, { message: "note" }, { message: "other" }],
  });
});

it("never lowers a score", () => {
  expect(joined(failing(0.9, "slip"), PASSED)).toEqual(failing(0.9, "slip"));
});

it("is sure of a check that only the slip had blocked", () => {
  const verdict = joined({ ...failing(0, "slip", { unsure: true }), blockedBy: "B" }, PASSED);
  expect([verdict.credit, verdict.blockedBy, verdict.findings.some(({ unsure }) => unsure)]).toEqual([
    0.8,
    undefined,
    false,
  ]);
});

it("is unsure if the output cannot be read once the slip is harmless", () => {
  expect(joined(failing(0, "slip"), failing(0, "unread", { unsure: true }))).toMatchObject({
    credit: 0,
    creditIfRight: 0.8,
    findings: [{}, {}, { unsure: true }],
  });
});
