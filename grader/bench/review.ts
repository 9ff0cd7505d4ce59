import { spawn } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Browser, Page } from "playwright-core";
import { range } from "../src/base/collections.ts";
import { scratchFolder } from "../src/base/scratch.ts";
import { openGradebook } from "../src/class/gradebook.ts";
import { addBlankRows, blankRow } from "../src/class/marks/blank-rows.ts";
import { OutputFolder, workFile } from "../src/class/state/folder.ts";
import type { ClassLab, ClassRecord, Result, Student } from "../src/class/state/formats.ts";
import { seedOf } from "../src/class/state/seeds.ts";
import { launchChromium } from "../test/support/browser.ts";
import { CLI, GRADER_ENV, labgrade, medians, REPOSITORY, show } from "./measure.ts";

const STUDENTS = 1000;
const SOLUTIONS = ["java", "python", "python-random-chatter", "js-theatrical-pauses"];

export async function benchReview(): Promise<void> {
  const out = halfMarkedClass();
  const browser = await launchChromium();
  try {
    const { open } = await medians(5, { open: () => withReview(out, browser, async () => {}) });
    show(`review of ${STUDENTS} students, from the command to its first screen`, open, ["target", 2]);
    await withReview(out, browser, async (page) => {
      await page.getByRole("link", { name: /^Mark \d/ }).click();
      await page.locator(".workbench").waitFor();
      const times = await medians(21, { n: () => move(page, "n"), f: () => move(page, "f") });
      show("The same, from the key to the next student's code", times.n, ["target", 0.1]);
      show("The same, with full marks saved first", times.f, ["target", 0.1]);
    });
  } finally {
    await browser.close();
  }
}

async function withReview(out: string, browser: Browser, use: (page: Page) => Promise<void>): Promise<void> {
  const server = spawn(process.execPath, [CLI, "review", out], {
    env: GRADER_ENV,
    stdio: ["ignore", "pipe", "inherit"],
  });
  try {
    const [page, printed] = await Promise.all([
      browser.newPage({ viewport: { width: 1366, height: 768 } }),
      once(server.stdout, "data"),
    ]);
    await page.goto(String(printed).split("\n")[0] as string);
    await page.getByRole("heading", { name: "What needs you" }).waitFor();
    await use(page);
    await page.close();
  } finally {
    server.kill();
  }
}

/** Ends once another student's code has been drawn, and the page would take the next key. */
function move(page: Page, key: string): Promise<unknown> {
  return page.evaluate(`new Promise((done) => {
    const before = document.querySelector(".workbench");
    const isThere = () => ![null, before].includes(document.querySelector(".workbench")) && document.body.ariaBusy === "false";
    const look = () => (isThere() ? setTimeout(done) : requestAnimationFrame(look));
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "${key}", bubbles: true }));
    requestAnimationFrame(look);
  })`);
}

/** Grades a few programs, and gives each invented student a copy of one with its result. */
function halfMarkedClass(): string {
  const [course, work, out] = [scratchFolder(), scratchFolder(), new OutputFolder(scratchFolder())];
  for (const folder of ["fixtures/wizard", "fixtures/common"])
    cpSync(join(REPOSITORY, folder), join(course, folder), { recursive: true });
  const rubric = join(course, "fixtures/wizard/lab.yaml");
  const style = "  - { id: style, title: Style, kind: manual, points: 2 }\n";
  writeFileSync(rubric, readFileSync(rubric, "utf8").replace(/^points: \d+\n/m, "") + style);
  writeFileSync(join(course, "fixtures/course.yaml"), "title: Benchmark\n");
  for (const name of SOLUTIONS)
    cpSync(join(course, "fixtures/wizard/solutions", name), join(work, name), { recursive: true });
  labgrade(["class", work, "wizard", "--out", out.root], { cwd: course });

  const record = out.readRecord() as ClassRecord;
  const students = range(1, STUDENTS).map((number) => {
    const model = record.students[number % SOLUTIONS.length] as Student;
    const student = { ...model, id: `student-${number}`, name: `Student ${number}` };
    const result = out.readResult(model.id) as Result;
    out.writeResult(student.id, { ...result, report: { ...result.report, seed: seedOf(student, record) } });
    copyFileSync(out.pathOf(workFile(model.id)), out.pathOf(workFile(student.id)));
    return student;
  });
  out.writeRecord({ ...record, students });
  out.remove("marks.csv");

  const book = openGradebook({ ...record, students }, out, {});
  addBlankRows(book);
  for (const person of book.people.slice(0, STUDENTS / 2)) {
    const key = blankRow(person, record.labs[0] as ClassLab);
    book.sheets.change([{ sheet: "marks", key, column: "manual", before: "", after: "2" }], () => {});
  }
  return out.root;
}
