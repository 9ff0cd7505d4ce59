import { cpSync } from "node:fs";
import { join } from "node:path";
import { range } from "../src/base/collections.ts";
import { scratchFolder } from "../src/base/scratch.ts";
import { loadCourse, selectLabs } from "../src/course/course.ts";
import { java } from "../src/languages/java/java.ts";
import { scanUnit } from "../src/languages/java/unit.ts";
import { readSources } from "../src/submission/workspace.ts";
import { inputsOf, javaFloor } from "./floor.ts";
import { labgrade, medians, peakMemory, REPOSITORY, show } from "./measure.ts";

const JAVA_STUDENTS = 8;

/** A folder for each invented student, with a copy of these folders' files in it. */
function classOf(size: number, work: string[]): string {
  const folder = scratchFolder();
  for (const student of range(1, size)) {
    for (const source of work) cpSync(source, join(folder, `student-${student}`), { recursive: true });
  }
  return folder;
}

export async function benchJavaClass(): Promise<void> {
  const labs = selectLabs(loadCourse(REPOSITORY), ["arrays"]);
  const folders = labs.map((lab) => join(lab.folder, "solutions", "java"));
  const floors: { compile(): void; runAll(): void }[] = [];
  for (const [index, lab] of labs.entries()) {
    const folder = folders[index] as string;
    const { entries, programOf } = java.link(readSources(folder));
    const sources = programOf(entries.slice(0, 1));
    floors.push(
      await javaFloor(
        join(folder, sources.entry.path),
        scanUnit(sources.entry).mainClass ?? "",
        await inputsOf(lab, sources),
      ),
    );
  }
  const students = classOf(JAVA_STUDENTS, folders);
  const times = await medians(3, {
    grader: () => labgrade(["class", students, "arrays", "--out", scratchFolder(), "--manual", "full"]),
    floor: () => floors.map(({ compile, runAll }) => [compile(), runAll()]),
  });
  show(
    `A Java class of ${JAVA_STUDENTS} on arrays, sandboxed, for each student`,
    times.grader / JAVA_STUDENTS,
    ["floor", times.floor],
  );
}

export async function benchClassSize(): Promise<void> {
  const measure = async (size: number): Promise<{ first: number; rerun: number; memory: number }> => {
    const args = [
      "class",
      classOf(size, [join(REPOSITORY, "packages/wizard/src")]),
      "wizard",
      "--out",
      scratchFolder(),
    ];
    let memory = 0;
    const { first } = await medians(1, {
      first() {
        memory = peakMemory(args);
      },
    });
    return { first, memory, ...(await medians(5, { rerun: () => labgrade(args) })) };
  };
  const [small, large] = [await measure(30), await measure(300)];
  show("300 students on wizard, one run", large.first, ["30 students", small.first]);
  show("The same, the grader's memory", large.memory, ["30 students", small.memory], "MB");
  show("The same again, with nothing changed", large.rerun, ["first run", large.first]);
}
