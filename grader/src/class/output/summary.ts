import { remember } from "../../base/collections.ts";
import { plural } from "../../base/text.ts";
import { CONCERNS, type Concern } from "../concerns.ts";
import type { Gradebook } from "../gradebook.ts";
import type { Person } from "../people.ts";
import type { Standing } from "../standing.ts";
import { oneLine } from "../table/cells.ts";

export interface ConcernGroup {
  kind: Concern["kind"];
  cases: { person: Person; text: string; labs: string[] }[];
}

/** The students whose lab is unsure for one reason. */
export interface DoubtGroup {
  id: string;
  lab: string;
  cause: string;
  students: string[];
}

const MAX_LISTED = 10;

export function groupedByConcern(standings: Standing[]): ConcernGroup[] {
  const groups = (Object.keys(CONCERNS) as Concern["kind"][]).map((kind) => ({
    kind,
    cases: standings.flatMap(({ person, concerns }) => {
      const own = concerns.filter((concern) => concern.kind === kind);
      const [text, labs] = [own.map((one) => one.text).join(" "), own.flatMap(({ lab }) => lab ?? [])];
      return own.length > 0 ? [{ person, text, labs }] : [];
    }),
  }));
  return groups.filter(({ cases }) => cases.length > 0);
}

/** The commonest first. */
export function groupedByDoubt(standings: Standing[]): DoubtGroup[] {
  const groups = new Map<string, DoubtGroup>();
  for (const { person, concerns } of standings)
    for (const doubt of concerns.flatMap(({ lab = "", doubts = [] }) =>
      doubts.map((one) => ({ ...one, lab })),
    ))
      remember(groups, `${doubt.lab} ${doubt.id}`, () => ({ ...doubt, students: [] })).students.push(
        person.id,
      );
  return [...groups.values()].sort((a, b) => b.students.length - a.students.length);
}

export function headline(standings: Standing[], { roster }: Gradebook): string {
  const sent = standings.filter(({ person }) => person.student);
  const final = sent.filter(({ total }) => total !== undefined);
  const counts = `${plural(sent.length, "submission")}, ${final.length} with a final grade.`;
  if (!roster) return counts;
  const uploaded = standings.flatMap(({ upload }) => upload?.members ?? []);
  return `${counts} upload.csv has ${plural(uploaded.length, "grade")} for "${oneLine(roster.column)}".`;
}

/** Who needs a look, for the terminal. */
export function concernsText(standings: Standing[]): string {
  const doubts = groupedByDoubt(standings).map(
    ({ lab, cause, students }) =>
      `${lab}, ${plural(students.length, "student")} (${students.slice(0, 3).join(", ")}${students.length > 3 ? ", …" : ""}): ${cause}`,
  );
  const sections = groupedByConcern(standings).map(({ kind, cases }) =>
    kind === "unsure" && doubts.length > 0
      ? listing(CONCERNS[kind], doubts)
      : listing(
          CONCERNS[kind],
          cases.map(
            ({ person: { id, name }, text }) =>
              `${name && name !== id && !name.endsWith(`(${id})`) ? `${name} (${id})` : name || id}: ${text}`,
          ),
        ),
  );
  return sections.join("");
}

/**
 * Keeps a student's text from being read as a CI command: it never starts a line, and the older "##[" form is
 * broken up.
 */
export function listing(heading: string, items: string[]): string {
  if (items.length === 0) return "";
  const lines = items.slice(0, MAX_LISTED).map((item) => `  - ${oneLine(item).replaceAll("##[", "## [")}`);
  const more = items.length > MAX_LISTED ? [`  and ${items.length - MAX_LISTED} more`] : [];
  return [`${heading} (${items.length})`, ...lines, ...more, "", ""].join("\n");
}
