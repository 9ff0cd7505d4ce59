import { remember, tally } from "../../base/collections.ts";
import { UsageError } from "../../base/errors.ts";
import type { Student } from "../state/formats.ts";
import { idKey } from "../table/cells.ts";
import { type Member, PLATFORM_NAMES, type Roster } from "./roster.ts";

export interface Match {
  /** Whose work it is: one member, those of a group, or nobody. */
  members: Member[];
  /** Why it is nobody's, or why the match deserves a look. */
  doubt?: string;
}

/** Matches by id, never by name. The exception is a Moodle group, whose id is not on the worksheet. */
export function matchStudents(students: Student[], roster: Roster): Map<Student, Match> {
  const foreign = students.find(({ platform }) => platform && platform !== roster.platform)?.platform;
  if (foreign && !students.some(({ platform }) => platform === roster.platform)) {
    throw new UsageError(
      `The work comes from ${PLATFORM_NAMES[foreign]}, but ${roster.file} from ${PLATFORM_NAMES[roster.platform]}.`,
    );
  }
  const matchOne = matcherFor(roster);
  const matches = new Map(students.map((student) => [student, matchOne(student)]));
  const claims = tally([...matches.values()].flatMap(({ members }) => members));
  if (claims.size === 0)
    throw new UsageError(`Nobody in the download is on ${roster.file}. ${whyNobody(students)}`);

  for (const [student, { members }] of matches) {
    const contested = members.find((member) => claims.get(member) !== 1);
    if (!contested) continue;
    const doubt = `Another submission also matches line ${contested.line} of the roster. Keep only one.`;
    matches.set(student, { members: [], doubt });
  }
  return matches;
}

function matcherFor({ members, platform }: Roster): (student: Student) => Match {
  const byId = indexed(members, ({ id }) => [id]);
  const byAnyId = indexed(members, ({ id, aliases }) => [id, ...aliases.filter(Boolean).map(idKey)]);
  const byGroup = indexed(members, ({ group }) => (group ? [asInMoodleZip(group)] : []));

  return (student) => {
    if (student.ownerless) return { members: [] };
    const group = student.platform === "moodle" ? (byGroup.get(asInMoodleZip(student.name)) ?? []) : [];
    if (new Set(group.map((member) => member.group)).size === 1) return { members: group };

    const found = (student.platform === platform ? byId : byAnyId).get(idKey(student.id)) ?? [];
    const [member] = found;
    if (!member || group.length > 0) return { members: [], doubt: "Not on the roster." };
    if (found.length > 1) return { members: [], doubt: "Several students on the roster have this id." };
    if (!student.platform || sharesAName(student.name, member)) return { members: found };
    // Canvas names a group's files with a member's id. Moodle uses the group's own, which a stranger may share.
    return platform === "canvas"
      ? {
          members: found,
          doubt: `Handed in as "${student.name}". If that is a group, check its other members.`,
        }
      : {
          members: [],
          doubt: `On the roster this id belongs to ${member.name}, but here it may be a group's id.`,
        };
  };
}

function indexed(members: Member[], keysOf: (member: Member) => string[]): Map<string, Member[]> {
  const index = new Map<string, Member[]>();
  for (const member of members)
    for (const key of new Set(keysOf(member))) remember(index, key, () => []).push(member);
  return index;
}

function asInMoodleZip(name: string): string {
  return name
    .replace(/[&<>"`|':\\/]/g, "")
    .replace(/[_\s]+/g, " ")
    .trim();
}

/** Lenient, since platforms squash names, and a spreadsheet saves letters that it lacks as "?". */
function sharesAName(inDownload: string, member: Member): boolean {
  const wordsOf = (name: string): string[] =>
    name
      .normalize("NFKD")
      .replace(/[\p{M}']/gu, "")
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu) ?? [];
  const squashed = wordsOf(inDownload).join("");
  const words = wordsOf(member.name).filter((word) => !/^[a-z\d]$/.test(word));
  const isUnknown = words.length === 0 || member.name.includes("?") || squashed === "participant";
  return isUnknown || words.some((word) => squashed.includes(word));
}

function whyNobody(students: Student[]): string {
  if (students.some(({ id }) => id.startsWith("anon_")))
    return "Canvas's gradebook lacks the ids of anonymous grading. Leave out --roster, and enter the totals of grades.csv in SpeedGrader.";
  if (students.some(({ platform }) => platform === "moodle"))
    return "Moodle's participant numbers differ for each assignment, so download the submissions and the worksheet from the same one.";
  if (students.some(({ platform }) => platform === "canvas")) return "Are both from the same course?";
  return "Name each student's folder by an id, a login or an email address that the roster has.";
}
