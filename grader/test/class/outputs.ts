import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { globSync } from "tinyglobby";
import { openZip } from "../../src/submission/entries.ts";

export const textIn = (out, name) => readFileSync(join(out, name), "utf8");
export const rowsIn = (out, name) => parse(textIn(out, name), { bom: true, columns: true });

/** The rows of grades.csv, by student. */
export const gradesIn = (out) =>
  Object.fromEntries(rowsIn(out, "grades.csv").map((row) => [row.student, row]));

/** The grades of upload.csv, by the platform's id. */
export function uploadIn(out) {
  const rows = rowsIn(out, "upload.csv");
  return Object.fromEntries(
    rows.map((row) => [row.ID ?? row.Identifier, Number(row.Grade ?? Object.values(row).at(-1))]),
  );
}

/** Every file that is meant for people. */
export function outcomesIn(out) {
  const names = globSync("**", { cwd: out, ignore: ["state/**", "work/*.zip.*"] });
  return Object.fromEntries(names.map((name) => [name, readFileSync(join(out, name), "latin1")]));
}

export async function unzipped(source) {
  const zip = await openZip(source, "zip");
  const files = {};
  for (const entry of zip.entries) files[entry.path] = await entry.read();
  zip.close();
  return files;
}

/** The cells of grades.csv's column "total", by student. */
export const totalsIn = (out) =>
  Object.fromEntries(rowsIn(out, "grades.csv").map(({ student, total }) => [student, total]));
