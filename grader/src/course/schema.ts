import * as z from "zod";
import { LANGUAGE_IDS, type LanguageId } from "../base/languages.ts";
import { recipeSchema } from "./recipe.ts";

const id = z.string().regex(/^[a-z0-9][a-z0-9-]*$/, "use lower-case letters, digits and hyphens");
const names = z.array(z.string().min(1));
const positive = z.number().positive();

const pattern = z
  .string()
  .optional()
  .describe("An ast-grep pattern. The TypeScript pattern is also used for JavaScript");
const patterns = Object.fromEntries(LANGUAGE_IDS.map((language) => [language, pattern])) as Record<
  LanguageId,
  typeof pattern
>;

const sourceRule = z.discriminatedUnion("rule", [
  z.strictObject({ rule: z.literal("compiles") }),
  z.strictObject({
    rule: z.literal("function-comments"),
    including: z.string().optional().describe("A function that must be among them"),
  }),
  z.strictObject({ rule: z.literal("loop-comments") }),
  z.strictObject({ rule: z.literal("switch") }),
  z.strictObject({
    rule: z.literal("function"),
    name: z.string(),
    parameters: z.int().min(0).optional().describe("It can be called with this many arguments"),
    usesArray: z.boolean().optional(),
  }),
  z.strictObject({
    rule: z.literal("arrays"),
    count: z.int().positive().default(1),
    dimensions: z.literal([1, 2]).default(1),
  }),
  z.strictObject({
    rule: z.literal("class"),
    name: z.string(),
    abstract: z.boolean().optional(),
    extends: z.string().optional(),
    protectedField: z.boolean().optional(),
    publicMethods: names.default([]),
    abstractMethods: names.default([]),
  }),
  z.strictObject({ rule: z.literal("interface"), methods: names.default([]) }),
  z.strictObject({ rule: z.literal("module"), name: z.string(), classes: names.default([]) }),
  z.strictObject({
    rule: z.literal("pattern"),
    what: z.string().describe('What the pattern finds, such as "a call of sort"'),
    forbidden: z.boolean().optional(),
    ...patterns,
  }),
]);

const check = z.strictObject({
  id: id.describe("Names the check in --only, in reports and in rules.ts"),
  title: z.string().min(1).describe("What a right program does"),
  kind: z.enum(["behaviour", "format", "source", "manual"]),
  points: z.number().min(0),
  hint: z.string().optional().describe("Shown with a failure: where to look, not the answer"),
  transcripts: names.optional().describe("Globs of .txt and .calls files, relative to the lab's folder"),
  default: z.boolean().optional().describe("This check gets the transcripts that no other check lists"),
  generate: recipeSchema
    .optional()
    .describe("Generates test inputs; the reference gives the expected answers"),
  strictness: z
    .enum(["exact", "layout", "normal", "loose", "facts"])
    .optional()
    .describe('By default "facts" for a behaviour check with "generate", and otherwise "normal"'),
  anyOrder: z
    .boolean()
    .default(false)
    .describe("A list of facts, or one that a call returns, may be in any order"),
  ignoreCase: z.boolean().default(false),
  ignoreStderr: z.boolean().default(false).describe("What the program prints on stderr does not count"),
  needs: z
    .array(id)
    .default([])
    .describe("Checks that this one depends on, so that one mistake loses points only once"),
  addition: z
    .boolean()
    .default(false)
    .describe("It goes beyond the task, so a program without it loses no format points"),
  allOrNothing: z.boolean().default(false).describe("A program that is only partly right earns nothing"),
  hidden: z
    .boolean()
    .default(false)
    .describe("Its rule, in hidden/rules.ts, or its generated cases are never handed out"),
  source: z
    .array(sourceRule)
    .min(1)
    .optional()
    .describe("Rules about the source code, which share the check's points"),
});

export const labSchema = z.strictObject({
  title: z.string().min(1),
  points: z.number().optional().describe("The lab's total; audit checks that the checks add up to it"),
  languages: z
    .array(z.enum(LANGUAGE_IDS))
    .min(1)
    .default([...LANGUAGE_IDS])
    .describe("What students may write in"),
  files: z
    .string()
    .optional()
    .describe("A folder beside lab.yaml, whose contents are in each run's working folder"),
  provided: z.string().optional().describe("A folder of the course's own code, built with the student's"),
  functions: names.default([]).describe("The functions and classes that rules.ts calls"),
  batch: z.boolean().default(false).describe("The program may read to the end of its input"),
  terminal: z.boolean().default(false).describe("The program sees a terminal, and may hide what is typed"),
  date: z.iso
    .date("write a date such as 2025-03-14")
    .optional()
    .describe("The day that the program's clock shows, if not today"),
  recognise: z
    .strictObject({
      names: names.default([]).describe("Other names that students give this lab's file or folder"),
      clues: names.default([]).describe("Regular expressions that this lab's source code tends to match"),
      against: names.default([]).describe("Regular expressions that point to a similar lab instead"),
    })
    .prefault({}),
  limits: z
    .strictObject({
      turnSeconds: positive,
      labSeconds: positive,
      memoryMB: z.int().min(128),
      outputMB: positive,
      processes: z.int().min(32),
      submissionMB: positive,
      submissionFiles: z.int().positive(),
    })
    .partial()
    .default({}),
  checks: z.array(check).min(1),
});

const version = (pattern: RegExp, example: string): z.ZodOptional<z.ZodType<string>> =>
  z
    .union([z.string(), z.number()])
    // Without quotes, YAML reads 3.10 as 3.1.
    .transform((given) => (given === 3.1 ? "3.10" : String(given)))
    .refine((text) => pattern.test(text), `write a version such as ${example}`)
    .optional();
const importName = z.string().regex(/^[A-Za-z_]\w*$/, "write the name that a program imports, such as numpy");
const requirement = z
  .string()
  .regex(/^\w[\w.-]*(?:==[\w.]+)?$/, "write pip's name, as in pillow or pillow==11.0");

export const courseSchema = z.strictObject({
  title: z.string().default("Labs"),
  assignments: z
    .record(id, z.array(id))
    .default({})
    .describe("Each assignment's labs, in the course's order"),
  libraries: names.default([]).describe("Folders under packages/ that every program may import"),
  toolchains: z
    .strictObject({
      python: version(/^3\.(?:9|[1-9]\d)$/, '"3.14"'),
      java: version(/^(?:1[7-9]|[2-9]\d)$/, "21"),
      node: version(/^[2-9]\d$/, "22"),
    })
    .default({})
    .describe("The versions on which the official grade is computed"),
  pythonPackages: z
    .union([
      z.array(importName).transform((list) => Object.fromEntries(list.map((name) => [name, name]))),
      z.record(importName, requirement),
    ])
    .default({})
    .describe("For each package that programs may import, the name under which pip installs it"),
  otherLabs: z.array(z.string()).default([]).describe("Written by `bundle`: the labs that it left out"),
});

/** Written by `handout`: for each check, how many of its cases stayed with the instructor. */
export const withheldSchema = z.record(id, z.int().positive());

const edit = { file: z.string().optional(), replace: z.string().min(1), with: z.string() };

export const mistakesSchema = z.array(
  z.strictObject({
    name: z.string(),
    caughtBy: id,
    also: z.array(id).default([]).describe("Other checks that this mistake may fail"),
    hint: z.string().optional().describe("Shown to a student whose program fails in just this way"),
    solution: z.string().optional().describe("Edit this program in solutions/, not the reference"),
    ...edit,
    and: z.array(z.strictObject(edit)).default([]),
  }),
);

/** What a course says about the machine that its programs run on. */
export type Setup = Pick<z.infer<typeof courseSchema>, "toolchains" | "pythonPackages">;
export type SourceRule = z.infer<typeof sourceRule>;
export type CheckEntry = z.infer<typeof check>;
export type LabFile = z.infer<typeof labSchema>;
export type CheckKind = CheckEntry["kind"];
export type Strictness = NonNullable<CheckEntry["strictness"]>;
