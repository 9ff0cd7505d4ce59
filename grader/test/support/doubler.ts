import { folderWith } from "./folders.ts";

/** A course with one small lab, whose program doubles a number and calls those from 100 on big. */
export function doublerCourse(files = {}) {
  return folderWith({
    "fixtures/course.yaml": "assignments: { first: [doubler] }\n",
    "fixtures/doubler/lab.yaml": `title: Doubler
points: 3
checks:
  - { id: doubles, title: Doubles, kind: behaviour, points: 2 }
  - { id: text, title: Text, kind: format, points: 1, default: true }
`,
    "fixtures/doubler/sample.txt": "Number? [[4]]\n8\n",
    "fixtures/doubler/rules.ts": `import { fc, valuesIn } from "labgrade";
export const rules = {
  doubles: (lab) => lab.forAll(fc.integer({ min: 0, max: 99 }), async (run, number) => {
    const reply = await run.type(number);
    if (valuesIn(reply.answer)[0] !== 2 * number) throw reply.failure("Not doubled.");
  }, { examples: [90], runs: 2 }),
};
`,
    "packages/doubler/src/cli.js": `const fs = require("node:fs");
process.stdout.write("Number? ");
const line = Buffer.alloc(99);
const number = Number(line.toString("utf8", 0, fs.readSync(0, line)));
console.log(number * 2);
if (number >= 100) console.log("big");
`,
    "packages/doubler/starter/cli.js": 'console.log("Not written yet.");\n',
    ...files,
  });
}
