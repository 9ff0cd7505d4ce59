import type { Gradebook } from "../gradebook.ts";
import type { Person } from "../people.ts";
import type { ClassLab } from "../state/formats.ts";

export function blankRow(person: Person, { id, manual, max }: ClassLab): Record<string, string> {
  return {
    student: person.id,
    name: person.name,
    lab: id,
    "manual max": `${manual}`,
    "lab max": `${max}`,
    work: person.work,
  };
}

/** Gives all work that has no row yet its rows. Returns the name of their file. */
export function addBlankRows({ sheets, marks, people, record }: Gradebook): string | undefined {
  const rows = people.flatMap((person) =>
    record.labs.filter(({ id }) => !marks.rowFor(person, id)).map((lab) => blankRow(person, lab)),
  );
  return sheets.addFile("marks", rows);
}
