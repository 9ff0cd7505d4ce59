import { resolve } from "node:path";
import { messageOf, UsageError } from "../base/errors.ts";
import { hasItsEntry } from "../class/marks/entries.ts";
import type { Person } from "../class/people.ts";
import { describeLabs } from "../class/run/fingerprints.ts";
import { type Grader, gradeStudent } from "../class/run/grade-student.ts";
import { loadCourse } from "../course/course.ts";
import { Pool } from "../dialogue/pool.ts";
import { openSandbox } from "../dialogue/sandbox/open.ts";
import type { SandboxLevel } from "../dialogue/sandbox/sandbox.ts";
import type { Desk } from "./desk.ts";

export interface RegradeFlags {
  course?: string;
  sandbox?: SandboxLevel;
}

/** Regrades students whose entry has changed, in the background. */
export class Regrader {
  /** Why the last try has failed. */
  problem?: string;
  private isRunning = false;

  constructor(
    private readonly desk: Desk,
    private readonly flags: RegradeFlags,
  ) {}

  get waiting(): Person[] {
    const { book } = this.desk;
    return book.people.filter((person) => {
      const result = this.desk.resultOf(person);
      return result && book.record.labs.some(({ id }) => !hasItsEntry(person, id, result, book));
    });
  }

  start(): void {
    if (this.isRunning || this.waiting.length === 0) return;
    [this.isRunning, this.problem] = [true, undefined];
    this.run()
      .catch((error: unknown) => {
        this.problem = messageOf(error);
      })
      .finally(() => {
        this.isRunning = false;
      });
  }

  private async run(): Promise<void> {
    const { desk } = this;
    const grader = await this.prepare();
    for (let [person] = this.waiting; person?.student; [person] = this.waiting) {
      const { student } = person;
      const work = await desk.out.readWork(student.id);
      const result = await gradeStudent(student, work, desk.resultOf(student), { ...desk.book, ...grader });
      await desk.inTurn(() => desk.store(student, result));
    }
  }

  private async prepare(): Promise<Pick<Grader, "course" | "labs" | "sandbox" | "pool">> {
    const { out, book } = this.desk;
    const recorded = out.readSettings()?.course;
    const course = loadCourse(
      this.flags.course ?? (recorded === undefined ? undefined : resolve(out.root, recorded)),
    );
    const labs = book.record.labs.map(({ id }) => course.lab(id));
    const described = await describeLabs(course, labs);
    if (described.some(({ fingerprint }, index) => fingerprint !== book.record.labs[index]?.fingerprint))
      throw new UsageError(
        'The course or the grader has changed since this class was graded. Run "labgrade class" again; your marks stay.',
      );
    const secrets = [course.root, out.root, ...(book.options.roster ? [book.options.roster] : [])];
    return {
      course,
      labs,
      sandbox: await openSandbox(this.flags.sandbox ?? "bubblewrap", secrets),
      pool: new Pool(),
    };
  }
}
