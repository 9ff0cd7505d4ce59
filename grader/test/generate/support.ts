import { folderWith } from "../support/folders.ts";
import { gradeIn } from "../support/in-process.ts";
import { check, madeUpCourse, PRELUDE } from "../support/made-up.ts";

export const courseOf = (generate, program, settings = {}, lab = {}) =>
  madeUpCourse({ lab: { checks: [check("fee", { generate, ...settings })], ...lab }, fixtures: {}, program });
export const submit = async (course, files) =>
  (await gradeIn(course, ["--submission", folderWith(files)])).lab.checks[0];

export const FEE = `km = int(input("Distance: "))
fee = km * 0.35
if km * 3 >= 2211:
    fee -= 9
if km == 413:
    fee = 0
print(f"Fee: {fee:.2f}")
`;
export const DISTANCE = { type: ["{{integer 1..3000}}"] };
export const inJavaScript = (fee) => ({
  "greet.js": `${PRELUDE} const km = +ask("How far?\\n"); say(km + " km cost you $" + (${fee}));`,
});
