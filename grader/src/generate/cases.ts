// Loads a lab's generated cases from its fixtures or the cache, or generates them from the reference.
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { globSync } from "tinyglobby";
import writeFileAtomic from "write-file-atomic";
import * as z from "zod";
import { once, remember } from "../base/collections.ts";
import { digest } from "../base/digest.ts";
import { errorAt } from "../base/errors.ts";
import { graderVersion } from "../base/grader-version.ts";
import { readText } from "../base/text.ts";
import type { Course } from "../course/course.ts";
import { type Check, type Fixture, type Lab, parseFixture } from "../course/lab.ts";
import { shownPath } from "../course/paths.ts";
import { Pool } from "../dialogue/pool.ts";
import type { Sources } from "../languages/language.ts";
import { ownSources } from "../submission/build.ts";
import type { Builds } from "./make.ts";

/** Students get the open set. Submissions are graded on the secret set. */
export type CaseSet = "open" | "secret";

export interface Want {
  set: CaseSet;
  /** The program in packages/ is being graded, so use the stored cases even if they were made from different code. */
  isOnTrial?: boolean;
  /** Ignores the stored cases. */
  isAfresh?: boolean;
}

export const STORED_FILES = "{,hidden/}generated/*.json";
const CACHE_FOLDER = ".labgrade";

const storedSchema = z.object({
  version: z.literal(1),
  /** Fingerprints of the recipe and the reference that the cases were made from. */
  recipe: z.string(),
  reference: z.string().optional(),
  /** The lines of each case, for the recipe's main inputs and then for its `or`. */
  ways: z.array(z.array(z.array(z.string()))),
});
export type Stored = z.infer<typeof storedSchema>;

const labs = new WeakMap<Lab, Map<string, Promise<Lab>>>();

/** A copy of the lab with the generated cases added to each check's fixtures. */
export function withCases(course: Course, lab: Lab, want: Want): Promise<Lab> {
  if (!labs.has(lab)) labs.set(lab, new Map());
  return remember(labs.get(lab) as Map<string, Promise<Lab>>, JSON.stringify(want), async () => {
    const all = await casesOf(course, lab, want);
    if (all.size === 0) return lab;
    const checks = lab.checks.map((check): Check => {
      const [first = [], second = []] =
        all.get(check)?.ways.map((cases, way) => fixturesOf(cases, check, way)) ?? [];
      return { ...check, fixtures: [...check.fixtures, ...first], alternative: second };
    });
    return { ...lab, checks };
  });
}

/** Where a check's cases are, relative to the lab's fixtures. */
export function storedPath({ id }: Check, set: CaseSet): string {
  return `${set === "secret" ? "hidden/" : ""}generated/${id}.json`;
}

export function storedText(stored: Stored): string {
  return `${JSON.stringify(stored, null, 1)}\n`;
}

/** By check. In a handout, a hidden check has none. */
export async function casesOf(
  course: Course,
  lab: Lab,
  { set, isOnTrial, isAfresh }: Want,
): Promise<Map<Check, Stored>> {
  const checks = lab.checks.filter(({ recipe, hidden }) => recipe && !(hidden && lab.handedOut));
  const hasReference = !lab.handedOut && existsSync(join(course.root, "packages", lab.id, "src"));
  const reference = once(() => ownSources(course, lab));
  const pool = new Pool();
  let builds: Promise<Builds> | undefined;

  const storedFor = async (check: Check): Promise<Stored> => {
    const own = lab.handedOut ? "open" : check.hidden ? "secret" : set;
    const file = join(lab.folder, storedPath(check, own));
    const stored = existsSync(file) && !isAfresh ? readStored(file) : undefined;
    if (stored && !hasReference) return stored;
    if (!hasReference) {
      const cause = lab.handedOut
        ? "Ask your instructor for a new handout."
        : `They are made from a reference in packages/${lab.id}/src.`;
      throw lab.errorAtCheck(check, `"${check.id}" has no cases: there is no ${shownPath(file)}. ${cause}`);
    }
    const recipe = fingerprintOfRecipe(lab, check);
    if (stored?.recipe === recipe && (isOnTrial || stored.reference === fingerprintOfReference(reference())))
      return stored;

    const made = { version: 1 as const, recipe, reference: fingerprintOfReference(reference()) };
    const cached = join(course.root, CACHE_FOLDER, `${lab.id}.${check.id}.${own}.json`);
    const key = digest([made, graderVersion()]);
    const last = existsSync(cached) ? parsed(readText(cached)) : undefined;
    if (last?.key === key) return storedSchema.parse(last);

    const { buildBoth, makeCases } = await import("./make.ts");
    builds ??= buildBoth(lab, reference());
    // The seed depends on the reference's source, so students cannot work it out.
    const seed = digest([own, recipe, reference().files.map(({ text }) => text)]);
    const ways: Stored["ways"] = [];
    for (const way of check.recipe?.ways ?? [])
      ways.push(await makeCases(lab, check, way, await builds, seed, pool));
    await keep(course, cached, JSON.stringify({ ...made, key, ways }));
    return { ...made, ways };
  };

  const all = new Map<Check, Stored>();
  try {
    for (const check of checks) all.set(check, await storedFor(check));
  } finally {
    await builds?.then(
      ({ plain, probed }) => [...new Set([plain, probed.program])].map(({ enclosure }) => enclosure.close()),
      () => {},
    );
  }
  return all;
}

/** The stored files that were made from an older recipe or reference. */
export function outdatedFiles(course: Course, lab: Lab): string[] {
  return globSync(STORED_FILES, { cwd: lab.folder }).filter((path) => {
    const check = lab.checks.find((one) => one.recipe && path.endsWith(storedPath(one, "open")));
    const { recipe, reference } = readStored(join(lab.folder, path));
    return (
      !check ||
      recipe !== fingerprintOfRecipe(lab, check) ||
      reference !== fingerprintOfReference(ownSources(course, lab))
    );
  });
}

function fixturesOf(cases: string[][], check: Check, way: number): Fixture[] {
  const texts = cases.map((lines) => `${lines.join("\n")}\n`);
  const name = `generated/${check.id}/${way + 1}`;
  const fixtures = check.recipe?.ways[way]?.call
    ? [parseFixture(texts.join("\n"), `${name}.calls`)]
    : texts.map((text, index) =>
        parseFixture(text.trim() ? text : "{{lines}}\n", `${name}-${index + 1}.txt`),
      );
  return fixtures.map((fixture) => ({ ...fixture, isGenerated: true }));
}

function fingerprintOfRecipe(lab: Lab, { recipe, strictness, ignoreStderr }: Check): string {
  const { supplies, batch, date, terminal, checks } = lab;
  const data = [supplies.files, supplies.hiddenFiles].map((supply) =>
    supply?.files.map(({ path, bytes }) => [
      path,
      Buffer.from(bytes).toString("latin1").replaceAll("\r", ""),
    ]),
  );
  return digest([
    recipe,
    strictness,
    ignoreStderr,
    batch,
    date,
    terminal,
    data,
    checks.filter((check) => check.recipe).length,
  ]).slice(0, 16);
}

function fingerprintOfReference({ files }: Sources): string {
  return digest(files.map(({ text }) => text)).slice(0, 16);
}

function readStored(file: string): Stored {
  const { data } = storedSchema.safeParse(parsed(readText(file)));
  if (data) return data;
  throw errorAt(
    shownPath(file),
    1,
    "these generated cases are damaged, or from a newer version of labgrade. Delete the file, or restore it.",
  );
}

function parsed(json: string): { key?: string } | undefined {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}

/** Caches the cases. Errors are ignored, since a read-only course still works, only more slowly. */
async function keep({ root }: Course, file: string, text: string): Promise<void> {
  try {
    mkdirSync(join(root, CACHE_FOLDER), { recursive: true, mode: 0o700 });
    writeFileSync(join(root, CACHE_FOLDER, ".gitignore"), "*\n");
    await writeFileAtomic(file, text);
  } catch {}
}
