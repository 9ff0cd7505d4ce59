import type { Check } from "../../course/lab.ts";
import type { Transcript } from "../../course/transcript.ts";
import { attempt, Failure, type Verdict } from "../finding.ts";
import type { Runner } from "../rules/runner.ts";
import { playTranscript } from "./play.ts";

/** Each transcript is worth the same. One that fails through a mistake already charged elsewhere does not count. */
export async function judgeTranscripts(
  check: Check,
  { runner, batch, holds }: { runner: Runner; batch: boolean; holds: (checkId: string) => Promise<boolean> },
): Promise<Verdict> {
  const judge = async (transcript: Transcript): Promise<{ failure?: Failure; isExcused?: boolean }> => {
    const { name, needs } = transcript;
    const outcome = await attempt(
      runner.play(check.id, name, (run) => playTranscript(run, transcript, check, batch)),
    );
    if (!(outcome instanceof Failure)) return {};
    const isExcused = (await Promise.all(needs.map(holds))).includes(false);
    return { failure: new Failure({ ...outcome.finding, transcript: name }), isExcused };
  };
  const results = await Promise.all(check.transcripts.map(judge));
  const passed = results.filter(({ failure }) => !failure).length;
  const counted = passed > 0 ? results.filter(({ isExcused }) => !isExcused) : results;
  return {
    credit: passed / counted.length,
    findings: counted.flatMap(({ failure }) => failure?.finding ?? []),
  };
}
