import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import type { ZodType } from "zod";
import { digest } from "../../base/digest.ts";
import { fromALaterRelease, messageOf, UsageError } from "../../base/errors.ts";
import { remove } from "../../base/files.ts";
import { asJson } from "../../base/json.ts";
import { DEFAULT_LIMITS } from "../../base/limits.ts";
import { readText } from "../../base/text.ts";
import { readSubmission, type Submission } from "../../submission/submission.ts";
import {
  type ClassRecord,
  classSchema,
  type Result,
  resultSchema,
  type Settings,
  STATE_VERSION,
  settingsSchema,
} from "./formats.ts";
import { lock } from "./lock.ts";

// It uses __filename, so it cannot be bundled into a module.
const writeFileAtomic: typeof import("write-file-atomic") = createRequire(import.meta.url)(
  "write-file-atomic",
);

/** The output files about the whole class. Those that would do most harm if stale come first. */
export const OUTCOMES = ["upload.csv", "feedback.zip", "grades.csv", "index.html"] as const;
export const RECORD_FILE = "state/class.json";
export const SETTINGS_FILE = "state/settings.json";
export const ROSTER_FILE = "state/roster.csv";
const PORTABLE_NAME = /^(?!(?:con|prn|aux|nul|com\d|lpt\d)$)[a-z0-9][a-z0-9_-]{0,60}$/;

/** A file name for a student that is theirs alone, on any file system. */
function fileNameOf(id: string): string {
  if (PORTABLE_NAME.test(id)) return id;
  const readable = id.match(/[\p{L}\p{N}]+/gu)?.join("-") ?? "student";
  return `${[...readable].slice(0, 40).join("")}+${digest(id).slice(0, 10)}`;
}

/** The output folder. Files are written atomically, and only if their content changes. */
export class OutputFolder {
  constructor(readonly root: string) {}

  pathOf(name: string): string {
    return join(this.root, name);
  }

  has(name: string): boolean {
    return existsSync(this.pathOf(name));
  }

  list(folder = "."): string[] {
    return this.has(folder) ? readdirSync(this.pathOf(folder)) : [];
  }

  /**
   * Takes the folder for a run. The last run's outcomes are put out of sight until this one has its own,
   * so that a run which fails or is killed leaves no upload.csv that looks current.
   */
  claim(): void {
    const foreign = [...OUTCOMES, "reports", "work"].find((name) => this.has(name));
    if (foreign && !this.has("state/withdrawn") && !this.has(RECORD_FILE)) {
      throw new UsageError(
        `${this.pathOf(foreign)} was not written by labgrade, and would be overwritten. Move it, or give another --out.`,
      );
    }
    this.change(".", () => {
      // It holds the seed and the grades.
      mkdirSync(dirname(this.root), { recursive: true });
      mkdirSync(this.root, { recursive: true, mode: 0o750 });
      mkdirSync(this.pathOf("state/withdrawn"), { recursive: true });
    });
    this.lock();
    this.withdraw(OUTCOMES);
  }

  /** Keeps other runs out until the process ends, or the returned function is called. */
  lock(): () => void {
    const release = lock(this.pathOf("state/running"));
    this.keepFromGit();
    return release;
  }

  withdraw(names: readonly string[]): void {
    this.change(".", () => mkdirSync(this.pathOf("state/withdrawn"), { recursive: true }));
    for (const name of names) if (this.has(name)) this.move(name, withdrawn(name));
  }

  /** Keeps a copy of the roster with them. */
  writeSettings(settings: Omit<Settings, "version">, roster: string | undefined): void {
    this.write(SETTINGS_FILE, asJson(settingsSchema.parse({ version: STATE_VERSION, ...settings })));
    if (roster) this.write(ROSTER_FILE, readFileSync(roster));
    else this.remove(ROSTER_FILE);
  }

  readSettings(): Settings | undefined {
    return this.has(SETTINGS_FILE) ? this.readState(SETTINGS_FILE, settingsSchema) : undefined;
  }

  /** A student's files as they were graded. */
  async readWork(id: string): Promise<Submission> {
    if (!this.has(workFile(id))) return { files: [], data: [], skipped: [] };
    return readSubmission(this.pathOf(workFile(id)), {
      ...DEFAULT_LIMITS,
      submissionMB: Infinity,
      submissionFiles: Infinity,
    });
  }

  /** Writes a file at the top of the folder, where not even a killed run's temporary file may lie. */
  publish(name: string, content: string | Buffer): void {
    this.write(withdrawn(name), content);
    this.move(withdrawn(name), name);
  }

  write(name: string, content: string | Buffer): void {
    const file = this.pathOf(name);
    this.change(name, () => {
      if (existsSync(file) && readFileSync(file).equals(Buffer.from(content))) return;
      mkdirSync(dirname(file), { recursive: true });
      writeFileAtomic.sync(file, content);
    });
  }

  remove(name: string): void {
    this.change(name, () => remove(this.pathOf(name)));
  }

  readRecord(): ClassRecord | undefined {
    if (!this.has(RECORD_FILE)) return undefined;
    const record = this.readState(RECORD_FILE, classSchema);
    if (record) return record;
    throw new UsageError(
      `${this.pathOf(RECORD_FILE)} is damaged. Delete it to grade the class from scratch.`,
    );
  }

  /** The results of another assignment are never replaced. */
  writeRecord(record: ClassRecord): void {
    const earlier = this.readRecord()?.labs.map(({ id }) => id);
    if (earlier && !record.labs.some(({ id }) => earlier.includes(id))) {
      for (const name of OUTCOMES) if (this.has(withdrawn(name))) this.move(withdrawn(name), name);
      throw new UsageError(
        `${this.root} holds the grades of ${earlier.join(", ")}. Give each assignment its own --out.`,
      );
    }
    this.write(RECORD_FILE, asJson(record));
  }

  /** A damaged result is treated as missing, so the student is graded again. */
  readResult(id: string): Result | undefined {
    return this.has(resultFile(id)) ? this.readState(resultFile(id), resultSchema) : undefined;
  }

  writeResult(id: string, result: Result): void {
    this.write(resultFile(id), asJson(result));
  }

  /** The folder often lies inside the course's repository. Other files that it may hold are not ours to hide. */
  private keepFromGit(): void {
    const old = this.has(".gitignore") ? readText(this.pathOf(".gitignore")) : undefined;
    const own = [
      ...OUTCOMES,
      "marks*.csv",
      "doubts*.csv",
      "comments*.csv",
      "line-comments*.csv",
      "reports/",
      "state/",
      "work/",
      ...(old === undefined ? [".gitignore"] : []),
    ];
    const missing = own.map((name) => `/${name}`).filter((line) => !old?.split("\n").includes(line));
    const lines = [old?.trimEnd(), "# Students' work, their grades and the class's seed", ...missing];
    if (missing.length > 0) this.write(".gitignore", `${lines.filter(Boolean).join("\n")}\n`);
  }

  private readState<Data>(name: string, schema: ZodType<Data>): Data | undefined {
    const data = parsed(readText(this.pathOf(name)));
    if (Number(data?.version) > STATE_VERSION) throw fromALaterRelease(this.pathOf(name));
    return schema.safeParse(data).data;
  }

  private move(from: string, to: string): void {
    this.change(from, () => renameSync(this.pathOf(from), this.pathOf(to)));
  }

  private change(name: string, action: () => void): void {
    try {
      action();
    } catch (error) {
      const isLocked = (error as NodeJS.ErrnoException).code === "EBUSY";
      const cause = isLocked ? "close it in the program that has it open." : messageOf(error);
      throw new UsageError(`${this.pathOf(name)} cannot be written: ${cause}`);
    }
  }
}

export const workFile = (id: string): string => `work/${fileNameOf(id)}.zip`;
export const reportFile = (id: string, format: "html" | "json"): string =>
  `reports/${fileNameOf(id)}.${format}`;
const resultFile = (id: string): string => `state/results/${fileNameOf(id)}.json`;
const withdrawn = (name: string): string => `state/withdrawn/${name}.old`;

function parsed(text: string): { version?: unknown } | undefined {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
