import { roundPoints } from "../grading/report.ts";
import { type Concern, UNGRADED } from "./concerns.ts";
import type { Gradebook } from "./gradebook.ts";
import type { Person } from "./people.ts";
import type { Member } from "./roster/roster.ts";
import type { Settled } from "./settle.ts";
import { numberIn } from "./table/cells.ts";

/** All that is kept of a person while the rest of the class is read. */
export interface Standing extends Omit<Settled, "report"> {
  person: Person;
  seed?: number;
  isLate: boolean;
  /** The grade for upload.csv, and who gets it. */
  upload?: { grade: number; members: Member[] };
}

export function standingOf(person: Person, { report, ...settled }: Settled, book: Gradebook): Standing {
  const { student, members, doubt } = person;
  const grade = settled.total === undefined ? undefined : roundPoints(settled.total * book.scale);
  const refusals = members.map((member) => refusalOf(member, grade, book));
  const recipients = members.filter((_, index) => !refusals[index]);
  const isLate = student?.late === true || (student !== undefined && members.some((member) => member.isLate));

  const concerns = [...settled.concerns];
  if (student?.ownerless)
    concerns.push({
      kind: "unmatched",
      text: "This is Moodle's shared folder for students who are not in a group.",
    });
  if (doubt) concerns.push({ kind: members.length > 0 ? "check" : "unmatched", text: doubt });
  for (const [index, refusal] of refusals.entries()) {
    const whose = members.length > 1 ? `${members[index]?.name}: ` : "";
    if (refusal) concerns.push({ kind: "kept", text: whose + refusal });
  }
  if (isLate) concerns.push({ kind: "late", text: "Late; no points were taken off." });

  const upload = grade !== undefined && recipients.length > 0 ? { grade, members: recipients } : undefined;
  return { ...settled, person, concerns, seed: report?.seed, isLate, upload };
}

/** Why this member's grade on the platform is to stay as it is. */
function refusalOf(member: Member, grade: number | undefined, { options }: Gradebook): string | undefined {
  if (member.isTestStudent) return "Canvas's test student.";
  if (member.barred) return member.barred;
  if (grade === undefined) return undefined;
  if (member.isDraft && !options.drafts)
    return "A draft that was never submitted. --drafts uploads its grade.";
  if (member.grade !== "" && numberIn(member.grade) !== grade && !options.overwrite)
    return `Already has the grade ${member.grade}. --overwrite replaces it with ${grade}.`;
  return undefined;
}

export function exitStatusOf(standings: Standing[]): 0 | 1 | 2 {
  const counted = standings.filter(({ person }) => !isTestStudent(person));
  const kinds = new Set<Concern["kind"]>(counted.flatMap(({ concerns }) => concerns.map(({ kind }) => kind)));
  if (kinds.has("error")) return 2;
  return UNGRADED.some((kind) => kinds.has(kind)) ? 1 : 0;
}

export function isTestStudent({ members }: Person): boolean {
  return members.some((member) => member.isTestStudent);
}
