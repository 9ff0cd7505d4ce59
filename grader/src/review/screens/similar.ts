import { remember } from "../../base/collections.ts";
import { isTestStudent } from "../../class/standing.ts";
import { hasNoWork } from "../../grading/report.ts";
import { highlighted, programOf } from "../code.ts";
import type { Desk } from "../desk.ts";
import { Similarity } from "../similar.ts";
import type { CodeFile, PairSide, SimilarPair } from "../views.ts";

const MAX_PAIRS = 200;
const PAIRS_EACH = 2;

/** Reads everyone's code when it is first asked, and again once the work has changed. */
export class SimilarScreen {
  private latest?: { version: string; byLab: Promise<Map<string, Similarity>> };

  constructor(private readonly desk: Desk) {}

  async pairs(): Promise<SimilarPair[]> {
    const all = [...(await this.byLab())].flatMap(([lab, similarity]) =>
      withoutRepeats(similarity.pairs())
        .slice(0, MAX_PAIRS)
        .map(({ students, share }) => ({ lab, students, share })),
    );
    return all.sort((a, b) => b.share - a.share).slice(0, MAX_PAIRS);
  }

  async sides(lab: string, one: string, other: string): Promise<PairSide[]> {
    const similarity = (await this.byLab()).get(lab);
    return [
      { student: one, code: similarity?.matchedIn(one, other) ?? [] },
      { student: other, code: similarity?.matchedIn(other, one) ?? [] },
    ];
  }

  private byLab(): Promise<Map<string, Similarity>> {
    const { version } = this.desk;
    if (this.latest?.version !== version) this.latest = { version, byLab: this.read() };
    return this.latest.byLab;
  }

  private async read(): Promise<Map<string, Similarity>> {
    const { out, book } = this.desk;
    const starters = out.readSettings()?.starters ?? {};
    const programs = new Map<string, Map<string, CodeFile[]>>();
    for (const person of book.people.filter((one) => one.student && !isTestStudent(one))) {
      const { files } = await out.readWork(person.id);
      for (const lab of this.desk.resultOf(person)?.report.labs.filter((one) => !hasNoWork(one)) ?? [])
        remember(programs, lab.id, () => new Map()).set(person.id, programOf(lab, files).map(highlighted));
    }
    return new Map(
      [...programs].map(([lab, own]) => [lab, new Similarity(own, (starters[lab] ?? []).map(highlighted))]),
    );
  }
}

/** Twenty students with the same program make 190 pairs, which would crowd out all others. */
function withoutRepeats<Pair extends Pick<SimilarPair, "students">>(pairs: Pair[]): Pair[] {
  const listed = new Map<string, number>();
  return pairs.filter(({ students }) => {
    if (students.every((id) => (listed.get(id) ?? 0) >= PAIRS_EACH)) return false;
    for (const id of students) listed.set(id, (listed.get(id) ?? 0) + 1);
    return true;
  });
}
