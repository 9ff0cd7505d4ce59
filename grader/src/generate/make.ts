// Generates a check's cases from its recipe (`generate` in lab.yaml) and the reference solution.
import { isOwn } from "../base/source-file.ts";
import { subjectOf } from "../checks/breakdown.ts";
import { isNothing } from "../checks/calls/values.ts";
import { quote } from "../checks/excerpt.ts";
import { judgeFacts } from "../checks/facts/judge.ts";
import type { Draft } from "../course/draft.ts";
import type { Check, Lab } from "../course/lab.ts";
import type { Inputs, Recipe } from "../course/recipe.ts";
import { parseTranscript } from "../course/transcript.ts";
import type { Pool } from "../dialogue/pool.ts";
import type { Program } from "../dialogue/program.ts";
import { noSandbox } from "../dialogue/sandbox/none.ts";
import type { Sources } from "../languages/language.ts";
import { buildProgram, buildReference } from "../submission/build.ts";
import { choose, sizeOf } from "./choose.ts";
import { explore } from "./explore.ts";
import { constantsIn, withProbes } from "./probes.ts";
import { type Input, Reference, type Sample, type Setting } from "./reference.ts";
import { callsSource, transcriptOf, type Written, withFacts } from "./transcripts.ts";

/** The reference, built both unchanged and with probes (see probes.ts). */
export interface Builds {
  sources: Sources;
  plain: Program;
  probed: { program: Program; operators: string[] };
}

/** Chosen so that a lab's generated cases run in about two seconds, in any language. */
const [RUNS_A_LAB, MIN_RUNS, CALLS] = [36, 8, 100];
const DAY_MS = 24 * 3600 * 1000;
const OTHER_SEED = 2;
const MAX_SHARE_UNREAD = 0.1;

export async function buildBoth(lab: Lab, sources: Sources): Promise<Builds> {
  const { sources: edited, operators } = await withProbes(sources);
  const [plain, probed] = await Promise.all([
    buildReference(lab, sources),
    buildProgram(lab, edited, noSandbox.openEnclosure(lab.limits)),
  ]);
  return {
    sources,
    plain,
    probed: "command" in probed ? { program: probed, operators } : { program: plain, operators: [] },
  };
}

export function settingOf(lab: Lab, sources: Sources, usual: Setting["usual"]): Setting {
  const mayWrite = sources.files.some((file) => isOwn(file) && sources.language.writesFiles.test(file.text));
  return { subject: subjectOf(lab, sources), batch: lab.batch, usual, mayWrite };
}

export function codeOf({ files }: Sources): string {
  return files.map(({ text }) => text).join("\n");
}

function countFor(lab: Lab, { recipe }: Check, way: Inputs): number {
  const running = lab.checks.filter((check) => check.recipe?.ways.some(({ call }) => !call));
  return recipe?.cases ?? (way.call ? CALLS : Math.max(MIN_RUNS, Math.round(RUNS_A_LAB / running.length)));
}

/** Returns the lines of each case. Throws an error for the lab's author if the reference fails or is not deterministic. */
export async function makeCases(
  lab: Lab,
  check: Check,
  way: Inputs,
  builds: Builds,
  seed: string,
  pool: Pool,
): Promise<string[][]> {
  const { sources, plain, probed } = builds;
  const setting = settingOf(lab, sources, { isHidden: check.hidden, ignoresStderr: check.ignoreStderr });
  const using = async <Result>(
    program: Program,
    operators: string[],
    work: (reference: Reference) => Promise<Result>,
  ): Promise<Result> => {
    const reference = new Reference(program, pool, setting, operators);
    return work(reference).finally(() => reference.close());
  };
  const refuse = (input: Input, cause: string): never => {
    throw lab.errorAtCheck(check, `${cause}\n${describe(input)}`);
  };

  const exploreOn = (program: Program, operators: string[]): Promise<Sample[]> =>
    using(program, operators, (reference) => explore(way, reference, constantsIn(sources), seed));
  const requireSound = async (samples: Sample[]): Promise<void> => {
    const faulty = samples.filter(({ fault }) => fault).sort((a, b) => sizeOf(a.input) - sizeOf(b.input));
    const [again] = await using(plain, [], (reference) =>
      reference.samplesOf(faulty.slice(0, 1).map(({ input }) => input)),
    );
    if (again?.fault)
      refuse(
        again.input,
        `the reference fails on an input that "generate" allows. Fix it, or leave such inputs out of "generate". ${again.fault.replace(/^Your program/, "It")}`,
      );
  };
  let samples = await exploreOn(probed.program, probed.operators);
  await requireSound(samples);
  // The plain build passed that input, so the probes made it too slow or print too much. Explore without them.
  if (samples.some(({ fault }) => fault)) samples = await exploreOn(plain, []);
  await requireSound(samples);

  const recipe = check.recipe as Recipe;
  const written = withFacts(
    samples.filter(({ fault }) => !fault),
    { ...recipe, batch: lab.batch, code: codeOf(sources) },
  );
  const unread = way.call || check.strictness !== "facts" ? [] : misread(written, check, setting);
  const [first] = unread.toSorted((a, b) => sizeOf(a.one.sample.input) - sizeOf(b.one.sample.input));
  if (first && unread.length > MAX_SHARE_UNREAD * written.length) {
    const advice =
      'Reword it, leave that part out with "ignore", or compare the text with "strictness: normal".';
    refuse(
      first.one.sample.input,
      `the grader cannot find the answers in the reference's own output. ${advice}\n  ${first.message}\n  It printed: ${quote(first.one.sample.turns.at(-1)?.text ?? "")}`,
    );
  }
  const readable = written.filter((one) => !unread.some((other) => other.one === one));
  const chosen = choose(readable, countFor(lab, check, way));

  const date = plain.date ?? new Date(Date.now() + 430 * DAY_MS).toISOString().slice(0, 10);
  const inputs = chosen.map(({ sample }) => sample.input);
  // Run the cases again in reverse order, to catch state that one call leaves for the next.
  const again = await using({ ...plain, date }, [], (reference) =>
    reference.samplesOf(inputs.toReversed(), OTHER_SEED),
  );
  const differing = chosen.filter(
    ({ sample }) =>
      !again.some((other) => other.input === sample.input && outputOf(other) === outputOf(sample)),
  );
  const [unsteady] = differing;
  if (unsteady) {
    const cause = way.call
      ? "is random, depends on the date, or keeps something from one case to the next"
      : "is random, or depends on the date";
    refuse(
      unsteady.sample.input,
      `the reference gives different answers for one input, so it ${cause}. Check random output with a rule in rules.ts, or set "date" in lab.yaml.`,
    );
  }

  const answering = new Set(
    samples.flatMap(({ turns }) =>
      turns.flatMap(({ result }) =>
        result?.kind === "returned" && !isNothing(result.value) ? result.name : [],
      ),
    ),
  );
  const cases = chosen.map((one) => (way.call ? callsSource(one, answering) : transcriptOf(one, lab.batch)));
  const hasAnswer = way.call
    ? cases.flat().some((line) => !line.startsWith(">>>"))
    : check.strictness !== "facts" || chosen.some(({ marks }) => marks.length > 0);
  if (!hasAnswer) {
    const isCutShort = cases.every((lines) => lines.at(-1) === "{{stop}}");
    const cause = way.call
      ? "the reference returns and prints nothing that can be compared. Add a line that reads the result."
      : isCutShort
        ? 'the reference asks for more lines than "type" has.'
        : "nothing that the reference prints changes with the input, apart from echoes of it, so any program would pass.";
    refuse(inputs.at(-1) as Input, cause);
  }
  return cases;
}

/** The cases that the reference itself would fail, and so would any right program. */
function misread(
  written: Written<Draft>[],
  { anyOrder }: Check,
  { batch, subject }: Setting,
): { one: Written<Draft>; message: string }[] {
  const trials = written.map((one) => ({
    transcript: parseTranscript(`${transcriptOf(one, batch).join("\n")}\n`, "generated"),
    seen: { turns: one.sample.turns, files: one.sample.files, stderr: "" },
  }));
  return judgeFacts(trials, { anyOrder, batch }, subject).flatMap((failure, index) =>
    failure
      ? {
          one: written[index] as Written<Draft>,
          message: failure.message.replaceAll("your program", "it").replaceAll("Your program", "It"),
        }
      : [],
  );
}

function outputOf({ turns, files }: Sample<Input>): string {
  const results = turns.map(({ text, result }) => [
    text,
    result?.kind === "returned" ? result.value : result?.kind,
  ]);
  return JSON.stringify([results, files]);
}

function describe(input: Input): string {
  const parts = [
    input.arguments.length > 0 && `Arguments: ${input.arguments.map(quote).join(" ")}`,
    input.type.length > 0 && `Typed: ${input.type.map(quote).join(" ")}`,
    ...input.call.map((source) => `>>> ${source}`),
  ];
  return parts.flatMap((part) => (part ? `  ${part}` : [])).join("\n") || "  (no input)";
}
