import { tally } from "../base/collections.ts";
import { matchStudents } from "./roster/match.ts";
import type { Member, Roster } from "./roster/roster.ts";
import type { Student } from "./state/formats.ts";

/** A row of grades.csv: someone who handed in work, or is on the roster, or both. */
export interface Person {
  id: string;
  name: string;
  work: string;
  /** Absent for someone who sent nothing. */
  student?: Student;
  /** The rows of the roster that the grade is for. */
  members: Member[];
  /** What is amiss between the work and the roster. */
  doubt?: string;
}

export function peopleOf(students: Student[], roster: Roster | undefined): Person[] {
  const matches = roster && matchStudents(students, roster);
  const present = students.map((student): Person => {
    const { members = [], doubt } = matches?.get(student) ?? {};
    return { id: student.id, name: nameOf(student, members), work: student.work, student, members, doubt };
  });
  const accounted = new Set(present.flatMap(({ members }) => members));
  const taken = new Set(students.map(({ id }) => id));
  const absent = (roster?.members ?? [])
    .filter((member) => !accounted.has(member) && !member.isTestStudent)
    .map((member): Person => {
      // A Moodle group may have the same number as a student.
      const id = taken.has(member.id) ? `roster-${member.id}` : member.id;
      return { id, name: member.name, work: "none", members: [member] };
    });
  return toldApart([...present, ...absent]);
}

/** Where two have one name, each gets their login or their id after it. */
function toldApart(people: Person[]): Person[] {
  const counts = tally(people.map(({ name }) => name.toLowerCase()));
  return people.map((person) => {
    const { id, name, members } = person;
    const isShared = name !== "" && counts.get(name.toLowerCase()) !== 1;
    return isShared ? { ...person, name: `${name} (${members[0]?.aliases.find(Boolean) ?? id})` } : person;
  });
}

/** The roster spells a name in full, unless a spreadsheet has lost some of its letters. */
function nameOf(student: Student, members: Member[]): string {
  const [only] = members.length === 1 ? members : [];
  return only?.name && !only.name.includes("?") ? only.name : student.name;
}
