// The class folder as it is now. A spreadsheet, a run of `class` or another tab may change it at any time.
import { statSync } from "node:fs";
import { UsageError } from "../base/errors.ts";
import { type Gradebook, type GradebookOptions, openGradebook, withSheetsRead } from "../class/gradebook.ts";
import { publish } from "../class/output/publish.ts";
import type { Person } from "../class/people.ts";
import { settle } from "../class/settle.ts";
import { JOURNAL_FILE } from "../class/sheets/journal.ts";
import { type Edit, isFileOf, SHEET_NAMES } from "../class/sheets/layout.ts";
import { type Standing, standingOf } from "../class/standing.ts";
import {
  OUTCOMES,
  type OutputFolder,
  RECORD_FILE,
  ROSTER_FILE,
  SETTINGS_FILE,
} from "../class/state/folder.ts";
import type { ClassRecord, Result } from "../class/state/formats.ts";
import { covers } from "../class/state/freshness.ts";

/** These files go out of date when a mark changes. index.html does not, since it only links to the reports. */
const WITH_GRADES = OUTCOMES.filter((name) => name !== "index.html");

export class Desk {
  book!: Gradebook;
  private results = new Map<string, Result | undefined>();
  private known?: Standing[];
  private stamps = { sheets: "", results: "" };
  /** The stamps when the outcomes were last written here. */
  private published?: string;
  private writing: Promise<unknown> = Promise.resolve();

  constructor(
    readonly out: OutputFolder,
    private readonly flags: GradebookOptions,
  ) {
    this.refresh();
  }

  /** Changes whenever the work or its results do. */
  get version(): string {
    return this.stamps.results;
  }

  get standings(): Standing[] {
    this.known ??= this.book.people.map((person) =>
      standingOf(person, settle(person, this.resultOf(person), this.book), this.book),
    );
    return this.known;
  }

  resultOf({ id }: Pick<Person, "id">): Result | undefined {
    return this.results.get(id);
  }

  personOf(id: string | undefined): Person {
    const person = this.book.people.find((one) => one.id === id);
    if (!person) throw new UsageError("That student is no longer in this class. Reload the page.");
    return person;
  }

  /** Reads again whatever has changed on disk. */
  refresh(): void {
    const stamps = this.stampsNow();
    if (stamps.sheets === this.stamps.sheets && stamps.results === this.stamps.results) return;
    const record = this.readRecord();
    if (stamps.results !== this.stamps.results) this.results = this.readResults(record);
    const roster = this.out.has(ROSTER_FILE) ? this.out.pathOf(ROSTER_FILE) : undefined;
    const options = { roster, ...this.out.readSettings()?.options, ...this.flags };
    this.book = openGradebook(this.withManualChecks(record), this.out, options);
    [this.stamps, this.known] = [stamps, undefined];
  }

  /** They are on disk when this returns. */
  change(edits: Edit[]): void {
    const release = this.out.lock();
    try {
      this.refresh();
      this.book.sheets.change(edits, () => {
        this.book = withSheetsRead(this.book);
        this.out.withdraw(WITH_GRADES);
      });
      this.stamps.sheets = this.stampsNow().sheets;
    } catch (error) {
      this.stamps.sheets = "";
      throw error;
    } finally {
      this.known = undefined;
      release();
    }
  }

  /** Keeps a new result, unless a run of `class` has brought other work in the meantime. */
  store({ id }: Pick<Person, "id">, result: Result): void {
    this.refresh();
    if (this.personOf(id).work !== result.work) return;
    this.out.withdraw(WITH_GRADES);
    this.out.writeResult(id, result);
    this.results.set(id, result);
    [this.stamps.results, this.known] = [this.stampsNow().results, undefined];
  }

  /**
   * Waits for any export in progress before running `change`. Otherwise the export would miss it, yet look up to
   * date.
   */
  inTurn<Result>(change: () => Result | Promise<Result>): Promise<Result> {
    const done = this.writing.then(change);
    this.writing = done.catch(() => {});
    return done;
  }

  async publish(): Promise<void> {
    const release = this.out.lock();
    try {
      this.refresh();
      this.out.withdraw(OUTCOMES);
      await publish(this.book);
      this.published = JSON.stringify(this.stampsNow());
    } finally {
      release();
    }
  }

  /** Those written here since the last change. An earlier run may have had another roster or scale. */
  currentOutcomes(): string[] {
    const isCurrent = this.published === JSON.stringify(this.stampsNow());
    return WITH_GRADES.filter((name) => isCurrent && this.out.has(name));
  }

  private readRecord(): ClassRecord {
    const record = this.out.readRecord();
    if (!record)
      throw new UsageError(
        `${this.out.root} is not a graded class. Give the --out folder of "labgrade class".`,
      );
    if (record.shard)
      throw new UsageError(
        `${this.out.root} is one shard of a class. Join them first, with "labgrade merge".`,
      );
    return record;
  }

  private readResults(record: ClassRecord): Map<string, Result | undefined> {
    const results = new Map(record.students.map((student) => [student.id, this.out.readResult(student.id)]));
    const isGraded = (student: ClassRecord["students"][number]): boolean =>
      record.labs.every(
        (lab) => results.get(student.id) && covers(results.get(student.id) as Result, lab, student, record),
      );
    if (record.students.every(isGraded)) return results;
    throw new UsageError(
      '"labgrade class" has not finished grading this folder. Wait for it, or run it again.',
    );
  }

  /** A record of version 1 may not list them, but every report does. */
  private withManualChecks(record: ClassRecord): ClassRecord {
    const [some] = this.results.values();
    const checksOf = (labId: string): { id: string; max: number }[] | undefined =>
      some?.report.labs.find(({ id }) => id === labId)?.checks.filter(({ kind }) => kind === "manual");
    return {
      ...record,
      labs: record.labs.map((lab) => ({ ...lab, manualChecks: lab.manualChecks ?? checksOf(lab.id) })),
    };
  }

  private sheetNames(): string[] {
    return [
      ...this.out.list().filter((name) => SHEET_NAMES.some((sheet) => isFileOf(sheet, name))),
      JOURNAL_FILE,
    ];
  }

  private stampsNow(): { sheets: string; results: string } {
    const stampOf = (names: string[]): string =>
      names
        .map((name) => {
          const stats = statSync(this.out.pathOf(name), { throwIfNoEntry: false });
          return `${name} ${stats?.mtimeMs} ${stats?.size}`;
        })
        .join();
    return {
      sheets: stampOf([...this.sheetNames(), SETTINGS_FILE, ROSTER_FILE]),
      results: stampOf([RECORD_FILE, "state/results"]),
    };
  }
}
