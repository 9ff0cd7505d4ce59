// A class of any size for the wizard lab, with the grade that each student should get. Everyone is invented.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { stringify } from "csv-stringify/sync";
import { REPOSITORY } from "./cli.ts";
import { zipOf } from "./zips.ts";

const solution = (path) => readFileSync(join(REPOSITORY, "fixtures/wizard/solutions", path), "utf8");
const PYTHON = solution("python/wizard.py");
const JAVA = solution("java/Wizard.java");
const SCRIPT = solution("js-prompt-sync-coin/index.js");

const WITH_MODULE = {
  "wizard.py": PYTHON.replace("import random", "import coin").replace("random.random() < 0.5", "coin.toss()"),
  "coin.py": "import random\n\ndef toss():\n    return random.random() < 0.5\n",
};

/** `grade` is absent where nothing may be uploaded. */
const KINDS = {
  python: { grade: 10, files: { "wizard.py": PYTHON } },
  java: { grade: 10, files: { "Wizard.java": JAVA } },
  script: { grade: 10, files: { "lab 1 final.js": SCRIPT } },
  module: { grade: 10, files: WITH_MODULE },
  zipped: {
    grade: 10,
    files: { "work.zip": await zipOf({ "inner.zip": await zipOf({ "src/a.js": SCRIPT }) }) },
  },
  biased: { grade: 7.75, files: { "main.py": PYTHON.replace("< 0.5", "< 0.85") } },
  reworded: { grade: 9.75, files: { "wizard.js": SCRIPT.replace("Omniscient", "Famous") } },
  uncompilable: { grade: 0, files: { "Wizard.java": JAVA.replace("break;", "break") } },
  looping: { grade: 0, files: { "wizard.py": "while True:\n    pass\n" } },
  absent: { files: {} },
  corrupt: { files: { "wizard.zip": "PK and then nothing of use" } },
  ambiguous: { files: { "wizard.py": PYTHON, "wizard.js": SCRIPT } },
};
const RARE = ["java", "uncompilable", "absent", "corrupt", "ambiguous"];
const COMMON = ["python", "script", "module", "zipped", "biased", "reworded"];
const ROUND = [...COMMON, ...RARE, ...COMMON, "java", "script", "python"];

const GIVEN = ["Alex", "Inés", "Řehoř", "小雨", "Maeve", "Tolu", "Ольга"];
const FAMILY = ["Kim", "García-Ruiz", "O'Dell", "van der Berg", "林"];

/** Twelve students are enough for every kind of work. One in a hundred loops for ever. */
export function inventedClass(size) {
  return Array.from({ length: size }, (_, index) => {
    const kind = index % 100 === 11 ? "looping" : ROUND[index % ROUND.length];
    // The first two share a name.
    const number = Math.max(0, index - 1);
    return {
      ...KINDS[kind],
      kind,
      given: GIVEN[number % GIVEN.length],
      family: FAMILY[number % FAMILY.length],
      canvasId: 4100 + index,
      moodleId: 79000 - index * 7,
      isLate: index % 7 === 2,
      hasResubmitted: index % 2 === 0,
    };
  });
}

/** Writes the download and the roster. `expected` has the grade for each id in upload.csv. */
export async function fromCanvas(students, folder) {
  const files = students.flatMap(({ files, given, family, canvasId, isLate, hasResubmitted }) =>
    Object.entries(files).map(([name, content], index) => {
      const squashed = `${family}${given}`.toLowerCase().replace(/[^\p{L}]/gu, "");
      const shown = hasResubmitted ? name.replace(".", "-1.") : name;
      return [`${squashed}_${isLate ? "LATE_" : ""}${canvasId}_${canvasId * 10 + index}_${shown}`, content];
    }),
  );
  const roster = stringify([
    ["Student", "ID", "SIS Login ID", "Section", "Quiz (51)", "Omniscient Wizard (52)", "Final Score"],
    ["    Points Possible", "", "", "", "10.00", "10.00", "(read only)"],
    ...students.map((one) => [
      `${one.family}, ${one.given}`,
      one.canvasId,
      `u${one.canvasId}`,
      "A",
      "8.00",
      "",
      "80.00",
    ]),
  ]);
  return written(folder, files, roster, students, (one) => `${one.canvasId}`);
}

export async function fromMoodle(students, folder) {
  const files = students.flatMap(({ files, given, family, moodleId }) =>
    Object.entries(files).map(([name, content]) => [
      `${given} ${family.replace("'", "")}_${moodleId}_assignsubmission_file/${name}`,
      content,
    ]),
  );
  const idOf = (one) => `Participant ${one.moodleId}`;
  const status = ({ kind, isLate }) =>
    kind === "absent" ? "No submission" : `Submitted for grading${isLate ? " - 2 hours late" : ""} -  - `;
  const roster = stringify(
    [
      ["Identifier", "Full name", "Status", "Grade", "Maximum grade", "Last modified (grade)"],
      ...students.map((one) => [idOf(one), `${one.given} ${one.family}`, status(one), "", "10.00", "-"]),
    ],
    { bom: true },
  );
  return written(folder, files, roster, students, idOf);
}

async function written(folder, files, rosterText, students, idOf) {
  const [zip, roster] = [join(folder, "submissions.zip"), join(folder, "roster.csv")];
  writeFileSync(zip, await zipOf(Object.fromEntries(files)));
  writeFileSync(roster, rosterText);
  const graded = students.filter(({ grade }) => grade !== undefined);
  return { zip, roster, expected: Object.fromEntries(graded.map((one) => [idOf(one), one.grade])) };
}
