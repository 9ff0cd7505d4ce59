import { join } from "node:path";
import picomatch from "picomatch";
import { globSync } from "tinyglobby";
import { sum } from "../base/collections.ts";
import { errorAt, messageOf, suggest } from "../base/errors.ts";
import { DEFAULT_LIMITS, type Limits } from "../base/limits.ts";
import { readText } from "../base/text.ts";
import { type CallsFile, namesUsedBy, parseCalls } from "./calls.ts";
import { coveringDrafts } from "./draft.ts";
import { parseStatement } from "./expression.ts";
import { findIn, shownPath } from "./paths.ts";
import { type Recipe, readRecipe } from "./recipe.ts";
import {
  type CheckEntry,
  type LabFile,
  labSchema,
  type Setup,
  type Strictness,
  withheldSchema,
} from "./schema.ts";
import { isSupplied, readSupplies, type Supplies } from "./supplies.ts";
import { marksFacts, parseTranscript, type Transcript } from "./transcript.ts";
import type { Statement } from "./value.ts";
import { readYaml, type YamlFile } from "./yaml-file.ts";

/** A file of cases. */
export type Fixture = Transcript | CallsFile;

export interface Check extends Omit<CheckEntry, "transcripts" | "generate"> {
  judgedBy: "rule" | "fixtures" | "source" | "person";
  strictness: Strictness;
  globs: string[];
  /** Those of the recipe are added by `withCases`, when they are needed. */
  fixtures: Fixture[];
  recipe?: Recipe;
  /** The cases of the recipe's other way to earn the points. */
  alternative: Fixture[];
  /** How many more cases the instructor's copy of the course has. */
  withheld: number;
}

export interface Lab extends Omit<LabFile, "checks" | "limits" | "files" | "provided"> {
  id: string;
  /** fixtures/<id> */
  folder: string;
  limits: Limits;
  /** The course's. */
  setup: Setup;
  checks: Check[];
  supplies: Supplies;
  /** The names of the student's functions, classes and variables that rules and .calls files use. */
  functions: string[];
  /** False if all that is checked is calls, so that a program needs no main. */
  isRun: boolean;
  /** True in a handout, where hidden rules and fixtures are missing on purpose. */
  handedOut: boolean;
  errorAtCheck(check: Check, cause: string): Error;
}

export const WITHHELD_FILE = "withheld.yaml";

export function isHidden({ name }: Pick<Fixture, "name">): boolean {
  return /^hidden\//i.test(name);
}

export function isCallsFile(fixture: Fixture): fixture is CallsFile {
  return "cases" in fixture;
}

/** A transcript is one case. Each case of a check is worth the same. */
export function countCases(fixtures: Fixture[]): number {
  return sum(fixtures.map((fixture) => (isCallsFile(fixture) ? fixture.cases.length : 1)));
}

export function parseFixture(text: string, name: string, file: string = name): Fixture {
  return (/\.calls$/i.test(name) ? parseCalls : parseTranscript)(text, name, file);
}

export function loadLab(id: string, folder: string, setup: Setup): Lab {
  const file = readYaml(findIn(folder, "lab.yaml") ?? join(folder, "lab.yaml"), labSchema);
  validateRubric(file);
  const withheldFile = findIn(folder, WITHHELD_FILE);
  const withheld = withheldFile ? readYaml(withheldFile, withheldSchema).data : {};

  const checks = file.data.checks.map(
    ({ transcripts, generate, ...entry }, index): Check => ({
      ...entry,
      judgedBy: judgeOf({ transcripts, generate, ...entry }),
      strictness: entry.strictness ?? (generate && entry.kind === "behaviour" ? "facts" : "normal"),
      recipe:
        generate &&
        readRecipe(generate, (path, cause) => {
          throw file.errorAt(["checks", index, "generate", ...path], cause);
        }),
      alternative: [],
      globs: transcripts ?? [],
      fixtures: [],
      withheld: withheld[entry.id] ?? 0,
    }),
  );
  const handedOut = withheldFile !== undefined;
  const supplies = readSupplies(folder, file, handedOut);
  claimFixtures(checks, folder, supplies);
  const fixtures = checks.flatMap((check) => check.fixtures);
  const called = fixtures.filter(isCallsFile).flatMap(({ cases }) => cases.flatMap(namesUsedBy));
  const generated = checks.flatMap(({ recipe }, index) =>
    namesCalledBy(recipe, (cause) => {
      throw file.errorAt(["checks", index, "generate", "call"], cause);
    }),
  );
  const functions = [...new Set([...file.data.functions, ...called, ...generated])];
  const { files, provided, ...settings } = file.data;
  return {
    ...settings,
    id,
    folder,
    setup,
    checks,
    limits: { ...DEFAULT_LIMITS, ...file.data.limits },
    supplies,
    functions,
    isRun:
      functions.length === 0 ||
      !fixtures.every(isCallsFile) ||
      checks.some(({ judgedBy, recipe }) => judgedBy === "rule" || recipe?.ways.some(({ call }) => !call)),
    handedOut,
    errorAtCheck: (check, cause) =>
      file.errorAt(["checks", checks.findIndex(({ id }) => id === check.id)], cause),
  };
}

function namesCalledBy(recipe: Recipe | undefined, fail: (cause: string) => never): string[] {
  const cases = (recipe?.ways ?? []).flatMap((way) => (way.call ? coveringDrafts(way) : []));
  const parsed = (source: string): Statement =>
    parseStatement(source, (cause) => fail(`in ${source}: ${cause}`));
  return cases.flatMap(({ call }) => namesUsedBy(call.map((source) => ({ statement: parsed(source) }))));
}

function judgeOf(entry: CheckEntry): Check["judgedBy"] {
  if (entry.kind === "manual") return "person";
  if (entry.kind === "source") return "source";
  return entry.transcripts || entry.default || entry.generate ? "fixtures" : "rule";
}

function validateRubric({ data, errorAt }: YamlFile<LabFile>): void {
  for (const [index, entry] of data.checks.entries()) {
    const earlier = data.checks.slice(0, index);
    const refuse = (key: string, cause: string): never => {
      throw errorAt(["checks", index, key], cause);
    };
    if (earlier.some(({ id }) => id === entry.id)) refuse("id", `two checks have the id "${entry.id}"`);
    if (entry.default && earlier.some((other) => other.default))
      refuse("default", "only one check can be the default");
    if (entry.kind === "source" && !entry.source)
      refuse("kind", 'a source check needs a list of "source" rules');
    if (entry.kind !== "source" && entry.source) refuse("source", 'only the kind "source" has source rules');
    if ((entry.transcripts || entry.default) && judgeOf(entry) !== "fixtures") {
      refuse("transcripts", "only behaviour and format checks have transcripts");
    }
    const others = data.checks.filter((other) => other !== entry).map(({ id }) => id);
    const unknown = entry.needs.find((id) => !others.includes(id));
    if (unknown) refuse("needs", `there is no other check "${unknown}". ${suggest(unknown, others)}`);
    if (entry.generate && judgeOf(entry) !== "fixtures")
      refuse("generate", "only behaviour and format checks generate cases");
    const canHide = judgeOf(entry) === "rule" || (entry.generate && !entry.transcripts && !entry.default);
    if (entry.hidden && !canHide) {
      refuse(
        "hidden",
        'only a rule or generated cases can be "hidden". To hide a transcript, move it to hidden/.',
      );
    }
  }
  for (const key of ["clues", "against"] as const) {
    for (const [index, clue] of data.recognise[key].entries()) {
      try {
        new RegExp(clue);
      } catch (error) {
        throw errorAt(["recognise", key, index], messageOf(error));
      }
    }
  }
}

/** A check without transcripts can be recorded for, but not graded. */
export function requireTranscripts(lab: Lab): Lab {
  const empty = lab.checks.find(
    (check) => check.judgedBy === "fixtures" && !check.recipe && check.fixtures.length + check.withheld === 0,
  );
  if (empty) throw lab.errorAtCheck(empty, `no transcript or .calls file belongs to the check "${empty.id}"`);
  const isBlind = ({ strictness, recipe, fixtures, withheld }: Check): boolean =>
    strictness === "facts" &&
    !recipe &&
    withheld === 0 &&
    fixtures.length > 0 &&
    !fixtures.some(provesSomething);
  const blind = lab.checks.find(isBlind);
  if (blind) {
    const cause = `"${blind.id}" judges only facts, but its transcripts have none, so any program would pass.`;
    throw lab.errorAtCheck(
      blind,
      `${cause} To mark them, as in {{= 6.30}}, run: labgrade record ${lab.id} --update`,
    );
  }
  return lab;
}

function provesSomething(fixture: Fixture): boolean {
  return isCallsFile(fixture) || fixture.exitStatus !== undefined || marksFacts(fixture);
}

/** The checks that claim a transcript of this name, or else the default check. */
export function ownersOf(name: string, checks: Check[]): Check[] {
  const takers = checks.filter(
    (check) => check.default || check.globs.length > 0 || (check.judgedBy === "fixtures" && !check.recipe),
  );
  const owners = takers.filter(({ globs }) => picomatch.isMatch(name, globs, { nocase: true }));
  return owners.length > 0 ? owners : [...takers.filter((check) => check.default), ...takers].slice(0, 1);
}

function claimFixtures(checks: Check[], folder: string, supplies: Supplies): void {
  const ids = checks.map(({ id }) => id);
  const names = globSync("**/*.{txt,calls}", {
    cwd: folder,
    caseSensitiveMatch: false,
    ignore: ["solutions/**", "node_modules/**"],
  });

  for (const name of names.filter((path) => !isSupplied(path, supplies)).sort()) {
    const file = shownPath(join(folder, name));
    const text = readText(join(folder, name));
    const fixture = parseFixture(text, name, file);
    const unknown = fixture.needs.find((id) => !ids.includes(id));
    if (unknown) {
      const line = text.split("\n").findIndex((source) => /\{\{\s*needs /i.test(source)) + 1;
      throw errorAt(file, line, `there is no check "${unknown}". ${suggest(unknown, ids)}`);
    }
    const owners = ownersOf(name, checks);
    if (owners.length === 0) {
      throw errorAt(file, 1, 'no check takes transcripts. Add one to lab.yaml, with "default: true".');
    }
    for (const owner of owners) owner.fixtures.push(fixture);
  }
}

/** One submission serves all the labs, so it is held to the most generous of their limits. */
export function submissionLimits(labs: Lab[]): Limits {
  const most = (key: keyof Limits): number =>
    Math.max(0, ...labs.map(({ limits }) => limits[key])) || DEFAULT_LIMITS[key];
  return { ...DEFAULT_LIMITS, submissionMB: most("submissionMB"), submissionFiles: most("submissionFiles") };
}
