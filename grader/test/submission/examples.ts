import { readdirSync } from "node:fs";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { ZipFile } from "yazl";
import { loadCourse } from "../../src/course/course.ts";
import { locatePrograms } from "../../src/submission/locate.ts";
import { readSources } from "../../src/submission/workspace.ts";
import { grade, REPOSITORY } from "../support/cli.ts";
import { folderWith } from "../support/folders.ts";

export const course = loadCourse(REPOSITORY);

/** The files under one of the repository's folders, by path. */
export function filesIn(...folder) {
  return Object.fromEntries(readSources(join(REPOSITORY, ...folder)).map(({ path, text }) => [path, text]));
}

export const solutionNames = (lab) => readdirSync(join(REPOSITORY, "fixtures", lab, "solutions")).sort();
export const solution = (lab, name) => filesIn("fixtures", lab, "solutions", name);
/** The text of a right program that has one file. */
export const program = (lab, name) => Object.values(solution(lab, name))[0];

export function under(folder, files) {
  return Object.fromEntries(Object.entries(files).map(([path, text]) => [`${folder}/${path}`, text]));
}

/** A file's content may come with yazl's options, as [content, options]. */
export function zipOf(files) {
  const zip = new ZipFile();
  for (const [path, file] of Object.entries(files)) {
    const [content, options] = Array.isArray(file) ? file : [file];
    zip.addBuffer(Buffer.from(content), path, options);
  }
  zip.end();
  return buffer(zip.outputStream);
}

/** The path of a new file with this content. */
export const fileWith = (name, content) => join(folderWith({ [name]: content }), name);

export function gradePath(labs, path, ...args) {
  return grade([...labs.split(" "), "--submission", path, "--sandbox", "none", ...args]);
}

export function locate(labIds, files, options) {
  const submission = { files: Object.entries(files).map(([path, text]) => ({ path, text })), skipped: [] };
  const { byLab } = locatePrograms(course, labIds.map(course.lab), submission, options);
  return Object.fromEntries([...byLab].map(([lab, located]) => [lab.id, located]));
}

/** For each lab, the file where its program starts, or else its status. */
export function entriesOf(labIds, files, options) {
  const outcome = (located) => (located.status === "found" ? located.sources.entry.path : located.status);
  return Object.fromEntries(
    Object.entries(locate(labIds, files, options)).map(([id, one]) => [id, outcome(one)]),
  );
}

/** Right for the lab "mix", with no word in it that says so. */
export const MIX_IN_FRENCH = `const [un, deux] = require("fs").readFileSync(0, "utf8").split("\\n").map((ligne) => ligne.split(" ").filter(Boolean));
const tout = [];
while (un.length + deux.length > 0) tout.push(...un.splice(0, 1), ...deux.splice(0, 1));
console.log("Résultat :", tout.join(" "));`;
