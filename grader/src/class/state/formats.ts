// What a run keeps under state/. Every later release must be able to open these.
import * as z from "zod";
import type { Report } from "../../grading/report.ts";

export const STATE_VERSION = 1;

const student = z.object({
  id: z.string(),
  name: z.string(),
  /** Who named the files; absent for a folder or file named after the student. */
  platform: z.enum(["canvas", "moodle"]).optional(),
  late: z.boolean().optional(),
  /** Moodle's one folder for all who are in no group. */
  ownerless: z.boolean().optional(),
  /** The file that feedback is addressed to: what the platform put before its name, and that name. */
  attachment: z.object({ prefix: z.string(), name: z.string() }).optional(),
  /** The fingerprint of the files. */
  work: z.string(),
  /** That of the data files beside them, if there are any. */
  data: z.string().optional(),
});

const lab = z.object({
  id: z.string(),
  title: z.string(),
  max: z.number(),
  /** The part of `max` that a person awards. */
  manual: z.number(),
  manualChecks: z.array(z.object({ id: z.string(), max: z.number() })).optional(),
  /** Covers all that decides a grade, but for the student's files and seed. */
  fingerprint: z.string(),
});

export const classSchema = z.object({
  version: z.literal(STATE_VERSION),
  seed: z.string(),
  course: z.string(),
  /** What the graded work is called: as on the command line, and by its title. */
  names: z.array(z.string()),
  labs: z.array(lab),
  shard: z.object({ index: z.int().positive(), count: z.int().positive() }).optional(),
  /** The whole class, in a shard too. */
  students: z.array(student),
  ignored: z.array(z.string()),
});

export const resultSchema = z.object({
  version: z.literal(STATE_VERSION),
  work: z.string(),
  data: z.string().optional(),
  /** For each lab's id, its fingerprint then, the entry that the instructor chose, and the doubt that it was chosen for. */
  gradedWith: z.record(
    z.string(),
    z.object({ fingerprint: z.string(), entry: z.string().optional(), doubt: z.string().optional() }),
  ),
  report: z.custom<Report>((report) => Array.isArray((report as Report | undefined)?.labs)),
});

/** What `review` needs of the last run, so that a copy of the folder is enough to mark in. */
export const settingsSchema = z.object({
  version: z.literal(STATE_VERSION),
  /** Relative to the output folder. */
  course: z.string().optional(),
  options: z.object({
    column: z.string().optional(),
    outOf: z.number().optional(),
    manual: z.literal("full").optional(),
    overwrite: z.boolean().optional(),
    drafts: z.boolean().optional(),
  }),
  /** For each lab's id, the code that all students were given. */
  starters: z.record(z.string(), z.array(z.object({ path: z.string(), text: z.string() }))),
});

export type Settings = z.infer<typeof settingsSchema>;
export type Student = z.infer<typeof student>;
export type ClassLab = z.infer<typeof lab>;
export type ClassRecord = z.infer<typeof classSchema>;
export type Shard = NonNullable<ClassRecord["shard"]>;
export type Result = z.infer<typeof resultSchema>;
