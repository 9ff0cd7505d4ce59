import { existsSync } from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { stringify } from "csv-stringify/sync";
import { describe, expect, it } from "vitest";
import { once } from "../../src/base/collections.ts";
import { folderWith } from "../support/folders.ts";
import { zipOf } from "../support/zips.ts";
import { gradesIn, textIn, unzipped, uploadIn } from "./outputs.ts";
import { classOf, RIGHT, rosterWith, sample, sampleZip, WRONG, zipWith } from "./small-class.ts";

const GRADEBOOK = sample("canvas-gradebook.csv");
const WORKSHEET = sample("moodle-worksheet.csv").replace("\ufeff", "");
const canvas = once(async () => classOf(await sampleZip("canvas")));
const moodle = once(async () => classOf(await sampleZip("moodle")));

const all = (grade, ids) => Object.fromEntries(ids.map((id) => [id, grade]));
const participants = (...ids) => ids.map((id) => `Participant ${id}`);
const CANVAS_IDS = [4101, 4102, 4103, 4104, 4105, 4106, 4108];
const UNGRADED_IN_MOODLE = participants(70516, 70511, 70513, 70518, 70517, 70515);

async function upload(graded, roster, ...args) {
  const { out, run } = await graded;
  const { stderr, stdout } = await run("--roster", rosterWith(roster), ...args);
  return { out, stdout, stderr, grades: existsSync(join(out, "upload.csv")) ? uploadIn(out) : undefined };
}

const withDecimalCommas = (text, delimiter) =>
  stringify(
    parse(text).map((row) => row.map((cell) => cell.replace(/^(\d+)\.(\d+)$/, "$1,$2"))),
    { delimiter },
  );
const SAVED_AGAIN = {
  "semicolons and decimal commas": (text) => withDecimalCommas(text, ";"),
  "decimal commas in quotes": (text) => withDecimalCommas(text, ","),
  "a byte-order mark and CRLF": (text) => `\ufeff${text.replaceAll("\n", "\r\n")}`,
  "Windows-1252": (text) => Buffer.from(text.replace(/[^\n -ÿ]/g, "?"), "latin1"),
  "headers in capitals and exponents": (text) =>
    text.replace(/.*/, (header) => header.toUpperCase()).replaceAll(",20.00,", ",2.00E+01,"),
  "a title row and empty rows": (text) => `CS101; autumn,,\n\n${text.replaceAll("\n", "\n,,,\n")}\n`,
};

describe.each([
  ["Canvas", canvas, GRADEBOOK, ["--column", "5203"], all(20, CANVAS_IDS)],
  ["Moodle", moodle, WORKSHEET, [], all(20, UNGRADED_IN_MOODLE)],
])("a roster from %s", (_, graded, roster, args, expected) => {
  it.each(Object.entries(SAVED_AGAIN))("gives the same grades with %s", async (_, save) => {
    expect((await upload(graded(), save(roster), ...args)).grades).toEqual(expected);
  });
});

describe("Canvas", () => {
  it("gets one assignment, only rows with a grade, and feedback that it can address", async () => {
    const { out, stdout } = await upload(canvas(), GRADEBOOK, "--column", "lab 3");
    const lines = textIn(out, "upload.csv").split("\n");
    expect(lines.slice(0, 2)).toEqual([
      "Student,ID,Section,Lab 3 (5203)",
      '"Adeyemi, Tolu",4101,CS101 Lab A,20',
    ]);
    expect(stdout).toContain("van der Berg, Pim (4107): Sent nothing.");
    expect(gradesIn(out)[4199]).toBeUndefined();
    const feedback = await unzipped(join(out, "feedback.zip"));
    expect(Object.keys(feedback)).toHaveLength(7);
    expect(`${feedback["odellmaeve_LATE_4106_880231_report.txt"]}`).toMatch(/greet +20 \/ 20/);
  });

  it("keeps other grades unless told otherwise, and an excuse even then", async () => {
    const args = ["--column", "5202", "--out-of", "10"];
    const kept = await upload(canvas(), GRADEBOOK, ...args);
    expect(kept.grades).toEqual({ 4102: 10, 4108: 10 });
    expect(kept.stdout).toContain("Already has the grade 9.50. --overwrite replaces it with 10.");
    const replaced = await upload(canvas(), GRADEBOOK, ...args, "--overwrite");
    expect(replaced.grades).toEqual(all(10, [4101, 4102, 4103, 4104, 4106, 4108]));
    expect(gradesIn(replaced.out)[4105].notes).toBe("Excused.");
  });

  it("finds the column that has the lab's title", async () => {
    expect((await upload(canvas(), GRADEBOOK.replace("Lab 3", "Greet"))).grades).toEqual(all(20, CANVAS_IDS));
  });

  it.each([
    ["several columns", GRADEBOOK, [], "--column 5203"],
    ["another maximum", GRADEBOOK, ["--column", "5202"], "--out-of 10"],
    ["no maximum", GRADEBOOK.replace(/.*Points Possible.*\n/, ""), ["--column", "5203"], "--out-of 20"],
    ["an id twice", GRADEBOOK.replace(",4104,", ",4103,"), ["--column", "5203"], "roster.csv:7: the id 4103"],
    ["a rounded id", GRADEBOOK.replace(",4104,", ",4.1E+03,"), ["--column", "5203"], "roster.csv:7: the ID"],
    ["a bare decimal comma", GRADEBOOK.replace("9.50", "9,50"), [], "roster.csv:4: this row has more cells"],
    ["the other platform's roster", WORKSHEET, [], "The work comes from Canvas"],
    ["some other table", "a,b\n1,2\n", [], "roster.csv:1: expected a Canvas gradebook"],
  ])("stops at %s, and leaves no upload.csv", async (_, roster, args, message) => {
    const { stderr, grades } = await upload(canvas(), roster, ...args);
    expect(stderr).toContain(message);
    expect(grades).toBeUndefined();
  });

  it("points out a group, a stranger and the test student", async () => {
    const zip = await zipWith({
      "teamowl_4101_1_work.zip": await zipOf({ "a.js": RIGHT }),
      "newcomer_4150_2_a.js": RIGHT,
      "studenttest_4199_3_a.js": RIGHT,
    });
    const { out, grades } = await upload(classOf(zip, { apart: true }), GRADEBOOK, "--column", "5203");
    expect(grades).toEqual({ 4101: 20 });
    expect(gradesIn(out)).toMatchObject({
      4101: { notes: expect.stringContaining("If that is a group") },
      4150: { notes: "Not on the roster." },
      4199: { notes: "Canvas's test student." },
    });
    const feedback = await unzipped(join(out, "feedback.zip"));
    expect(Object.keys(await unzipped(feedback["teamowl_4101_1_report.zip"]))).toEqual(["report.html"]);
  });

  it("explains why anonymous work has no roster", async () => {
    const anonymous = classOf(await zipWith({ "anon_04101_1_a.js": RIGHT }));
    expect((await upload(anonymous, GRADEBOOK, "--column", "5203")).stderr).toContain("anonymous grading");
  });

  it("matches folders by any id, never by name, and never two to one student", async () => {
    const names = ["akim2", "002604101", "Pim van der Berg", "4108", "xlin"];
    const folder = folderWith(Object.fromEntries(names.map((name) => [`${name}/a.js`, RIGHT])));
    expect((await upload(classOf(folder), GRADEBOOK, "--column", "5203")).grades).toEqual(
      all(20, [4101, 4104]),
    );
  });
});

describe("Moodle", () => {
  it("gets its three columns and no comments, and the reports as feedback", async () => {
    const { out } = await upload(moodle(), WORKSHEET, "--overwrite");
    const lines = textIn(out, "upload.csv").split("\n");
    expect(lines[0]).toBe("Identifier,Full name,Grade,Last modified (grade)");
    expect(lines).toContain('Participant 70512,Řehoř Novák,20,"Saturday, 3 October 2026, 1:05 PM"');
    expect(gradesIn(out)[70517].late).toBe("late");
    const feedback = await unzipped(join(out, "feedback.zip"));
    expect(`${feedback["Alex Kim_70518_assignsubmission_file_/report.html"]}`).toBe(
      textIn(out, "reports/70518.html"),
    );
  });

  it("holds back drafts until asked, and locked grades always", async () => {
    const roster = WORKSHEET.replace("Submitted for grading", "Draft (not submitted)").replace(
      'Yes,"Fri',
      'No,"Fri',
    );
    expect((await upload(moodle(), roster)).grades).toEqual(all(20, UNGRADED_IN_MOODLE.slice(2)));
    expect((await upload(moodle(), roster, "--drafts")).grades).toEqual(
      all(20, UNGRADED_IN_MOODLE.toSpliced(1, 1)),
    );
  });

  it("reads a worksheet in another language", async () => {
    const roster = `Identifiant;Nom complet;Statut;Note;Note maximale;Dernière modification (travail);Dernière modification (note)
Participant70513;Alex Kim;Remis;;20,00;-;-\n`;
    expect((await upload(moodle(), roster)).stderr).toContain("--column");
    const { out, run } = await moodle();
    await run("--roster", rosterWith(roster), "--column", "Note");
    expect(textIn(out, "upload.csv")).toBe(
      "Identifiant,Nom complet,Note,Dernière modification (note)\nParticipant70513,Alex Kim,20,-\n",
    );
  });

  it.each([
    [
      "a maximum that is no number",
      WORKSHEET.replace("20.00", "#REF!"),
      [],
      'roster.csv:2: the maximum "#REF!"',
    ],
    ["a scale", WORKSHEET.replace('"Maximum grade"', "Scale"), [], "graded on a scale"],
    ["grades that it would skip", WORKSHEET, ["--out-of", "25"], "skip the grades above 20"],
    [
      "another assignment's worksheet",
      WORKSHEET.replaceAll(" 705", " 805"),
      [],
      "numbers differ for each assignment",
    ],
  ])("stops at %s", async (_, roster, args, message) => {
    expect((await upload(moodle(), roster, ...args)).stderr).toContain(message);
  });

  it("gives a group's grade to its members, and not to a stranger with its number", async () => {
    const zip = await zipWith({
      "Team Owls_3_assignsubmission_file/a.js": RIGHT,
      "Team Gone_4_assignsubmission_file/a.js": WRONG,
      "Default group_assignsubmission_file/a.js": WRONG,
    });
    const roster = `Identifier,Full name,Group,Grade,Maximum grade,Last modified (grade)
Participant 1,Ann Ash,Team_Owl's,,20,-
Participant 2,Bo Birch,Team_Owl's,,20,-
Participant 3,Cy Cedar,Default group,,20,-
Participant 4,Di Dogwood,Team Fox,,20,-\n`;
    expect((await upload(classOf(zip), roster)).grades).toEqual(all(20, participants(1, 2)));
  });

  it("grades anonymously, and scales to the worksheet's maximum", async () => {
    const zip = await zipWith({ "Participant_7_assignsubmission_file/a.js": RIGHT });
    const roster = "Identifier,Status,Grade,Maximum grade,Last modified (grade)\nParticipant 7,,,100.00,-\n";
    const { grades } = await upload(classOf(zip), roster, "--out-of", "100");
    expect(grades).toEqual({ "Participant 7": 100 });
  });
});
