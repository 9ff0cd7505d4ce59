import type { Person } from "../people.ts";
import type { OutputFolder } from "../state/folder.ts";
import type { ClassLab } from "../state/formats.ts";
import { forSpreadsheet } from "../table/write.ts";
import type { Marks } from "./marks.ts";

/** `work` is last and never empty, so that a stray delimiter in a row is noticed. */
const HEADER = [
  "student",
  "name",
  "lab",
  "manual",
  "manual max",
  "override",
  "lab max",
  "entry",
  "comment",
  "work",
];

/** Gives all work that has no row yet its rows, in a new file: the others may be open in a spreadsheet. */
export function addBlankRows(
  out: OutputFolder,
  marks: Marks,
  people: Person[],
  labs: ClassLab[],
): string | undefined {
  const rows = people.flatMap((person) =>
    labs
      .filter(({ id }) => !marks.hasRow(person, id))
      .map(({ id, manual, max }) => [person.id, person.name, id, "", manual, "", max, "", "", person.work]),
  );
  return rows.length > 0 ? out.publishBeside("marks", forSpreadsheet([HEADER, ...rows])) : undefined;
}
