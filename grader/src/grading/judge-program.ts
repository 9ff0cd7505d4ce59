// Gets the verdicts on a program that has been built. If it fails, it may be tried again by another route or build.
import type { Verdict } from "../checks/finding.ts";
import type { Lab } from "../course/lab.ts";
import { Host } from "../dialogue/host.ts";
import type { Program, Suspicion } from "../dialogue/program.ts";
import { DIRECT, type Route } from "../dialogue/route.ts";
import type { Sources } from "../languages/language.ts";
import { differ, forgiven } from "./forgiven.ts";
import type { GradeOptions } from "./grade-lab.ts";
import type { Judge } from "./judge/judge.ts";
import type { Job } from "./judge/messages.ts";
import { along } from "./route/along.ts";
import { alongTheBestRoute } from "./route/best.ts";
import type { Judged, Trier, Verdicts } from "./route/trials.ts";

export interface Judgement extends Judged {
  replayable?: boolean;
  suspicions: Suspicion[];
}

interface Task {
  lab: Lab;
  sources: Sources;
  judge: Judge;
  job: Job;
  options: GradeOptions;
}

export async function judgeProgram(program: Program, task: Task): Promise<Judgement> {
  const { lab, sources, job, options } = task;
  const trier = new ProgramTrier(program, task);
  const given = options.route ?? DIRECT;
  const first = { route: given, verdicts: await trier.judgeAlong(given, options.onCheckDone) };
  if (job.failFast) return { ...first, suspicions: [] };

  const best = await alongTheBestRoute(lab, sources, first, trier);
  const ranWrong = job.items.some(
    ({ id, kind }) => kind !== "source" && best.verdicts.get(id)?.findings.length,
  );
  if (!ranWrong) return { ...best, suspicions: [] };
  const suspicions = await options.pool.run(async () => (await program.suspicions?.()) ?? []);
  const replayable = await trier.lastHost?.isReplayable();
  return { ...(await withSlipForgiven(program, best, task)), suspicions, replayable };
}

async function withSlipForgiven(program: Program, strict: Judged, task: Task): Promise<Judged> {
  const { lab, sources, job, options } = task;
  // A program that hangs would take as long again.
  const mayGain = ({ findings: [first] }: Verdict): boolean =>
    first !== undefined && first.breakdown !== "loop" && first.breakdown !== "slow";
  const wanted = job.items.flatMap(({ id, judgedBy, allOrNothing }) => {
    const verdict = strict.verdicts.get(id);
    return judgedBy !== "source" && !allOrNothing && verdict && mayGain(verdict) ? id : [];
  });
  const { leniency } = program;
  const built = leniency && wanted.length > 0 && (await options.pool.run(leniency.build));
  if (!built) return strict;

  const trier = new ProgramTrier({ ...program, ...built }, { ...task, job: { ...job, wanted } });
  const first = { route: strict.route, verdicts: await trier.judgeAlong(strict.route) };
  if (!differ(strict.verdicts, first.verdicts)) return strict;
  const { route, verdicts } = await alongTheBestRoute(lab, sources, first, trier);
  return { route, verdicts: forgiven(strict.verdicts, verdicts, leniency.note) };
}

class ProgramTrier implements Trier {
  lastHost?: Host;

  constructor(
    private readonly program: Program,
    private readonly task: Task,
  ) {}

  readonly judgeAlong = async (route: Route, onVerdict?: () => void): Promise<Verdicts> => {
    const { judge, job } = this.task;
    const [host, verdicts] = [this.newHost(), new Map<string, Verdict>()];
    const subject = { ...job.subject, hasLastLines: route.last.length > 0 };
    await judge
      .judge({ ...job, subject }, along(route, host), (id, verdict) => {
        verdicts.set(id, verdict);
        onVerdict?.();
      })
      .finally(() => host.close());
    this.lastHost = host;
    return verdicts;
  };

  readonly probeAlong: Trier["probeAlong"] = (route) => async (inputs) => {
    const host = this.newHost();
    const request = { seed: this.task.job.seed, scope: "route", inputs };
    const seen = await along(route, host)
      .observe(request)
      .finally(() => host.close());
    return seen.turns;
  };

  private newHost(): Host {
    const { pool, reword, onRun } = this.task.options;
    return new Host({ ...this.program, reword }, pool, onRun);
  }
}
