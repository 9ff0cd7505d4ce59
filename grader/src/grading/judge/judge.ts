import { type ChildProcess, fork } from "node:child_process";
import type { Socket } from "node:net";
import { join } from "node:path";
import { onExit } from "signal-exit";
import { NeedsAPerson } from "../../base/errors.ts";
import { DEFAULT_LIMITS, type Limits } from "../../base/limits.ts";
import type { Verdict } from "../../checks/finding.ts";
import { Pool } from "../../dialogue/pool.ts";
import { Stopwatch } from "../../dialogue/stopwatch.ts";
import type { Runs, Talk } from "../../dialogue/talk.ts";
import { packageRoot } from "../../package-root.ts";
import type { Answer, FromJudge, Job, Request, ToJudge } from "./messages.ts";

const MEMORY_MB = 512;
const KEPT_OF_STDERR = 4000;

const seats = new Pool(new Pool().size + 1);
const idle = new Set<Judge>();

/** Starts a judge before it is needed, so that it loads while the grader does. */
export function prepareJudge(): void {
  idle.add(new Judge());
}

/** Lends a judge to the work. Few exist at a time, and each is used again. */
export function withJudge<Result>(work: (judge: Judge) => Promise<Result>): Promise<Result> {
  return seats.run(async () => {
    const [judge = new Judge()] = idle;
    idle.delete(judge);
    try {
      return await work(judge);
    } finally {
      if (judge.isAlive) idle.add(judge);
    }
  });
}

/**
 * A process that runs a lab's checks. Reading a program's output there holds up neither the grader nor other
 * labs, and can be stopped when it takes too much time or memory.
 */
export class Judge {
  isAlive = true;
  private readonly child: ChildProcess;
  private onMessage?: (message: FromJudge) => void;
  private onEnd?: (fault: Error) => void;

  constructor() {
    this.child = fork(join(packageRoot, "dist", "judge.js"), {
      execArgv: [`--max-old-space-size=${MEMORY_MB}`],
      stdio: ["ignore", "inherit", "pipe", "ipc"],
    });
    const { child } = this;
    let stderr = "";
    child.stderr?.setEncoding("utf8").on("data", (text: string) => {
      if (stderr.length < KEPT_OF_STDERR) stderr += text;
    });
    const forget = onExit(() => void child.kill("SIGKILL"));
    const ended = new Promise<Error>((resolve) => {
      child.on("error", resolve).once("close", (code, signal) => resolve(faultOf(code, signal, stderr)));
    });
    ended.then((fault) => {
      forget();
      this.dismiss();
      this.onEnd?.(fault);
    });
    child.on("message", (message: FromJudge) => this.onMessage?.(message));
    // An idle judge must not keep the grader from ending. A job's stopwatch does that.
    for (const handle of [child, child.channel, child.stderr as Socket]) handle?.unref();
  }

  /** Judges the job's checks, on runs that the host starts. */
  async judge(job: Job, host: Runs, onVerdict: (id: string, verdict: Verdict) => void): Promise<void> {
    if (!this.isAlive) throw new Error("The process that runs the checks could not be started.");
    const runs = new Map<number, { talk: Talk; told: number }>();
    let [unanswered, secondsLeft] = [0, readingSeconds(job.subject.limits)];
    let stopwatch: Stopwatch | undefined;

    const answer = async (request: Request): Promise<void> => {
      unanswered++;
      const nothing = { turns: [], stderr: "", files: [], printed: 0 };
      const news = request.kind === "observe" ? await host.observe(request.request) : await goOn(request);
      this.tell({ kind: "answer", run: request.run, ...nothing, ...news });
      unanswered--;
    };
    const goOn = async (request: Request): Promise<Pick<Answer, "turns" | "printed">> => {
      if (request.kind === "open") runs.set(request.run, { talk: await host.open(request.request), told: 0 });
      const run = runs.get(request.run) as { talk: Talk; told: number };
      if (request.kind === "send") await run.talk.send(request.inputs);
      if (request.kind === "close") await run.talk.close().then(() => runs.delete(request.run));
      const turns = run.talk.turns.slice(run.told);
      run.told += turns.length;
      return { turns, printed: run.talk.printed };
    };
    try {
      await new Promise<void>((resolve, reject) => {
        const charge = (seconds: number): void => {
          secondsLeft -= seconds;
          if (secondsLeft <= 0) reject(tooMuchToRead(`${readingSeconds(job.subject.limits)} seconds`));
        };
        stopwatch = new Stopwatch(this.child.pid, () => unanswered === 0, charge);
        this.onEnd = reject;
        this.onMessage = (message) => {
          stopwatch?.noteAnswer();
          if (message.kind === "verdict") onVerdict(message.id, message.verdict);
          else if (message.kind === "done") resolve();
          else if (message.kind === "fault")
            reject(new (message.needsAPerson ? NeedsAPerson : Error)(message.message));
          else answer(message).catch(reject);
        };
        this.tell({ kind: "job", job });
      });
    } catch (error) {
      this.dismiss();
      throw error;
    } finally {
      stopwatch?.stop();
      [this.onMessage, this.onEnd] = [undefined, undefined];
    }
  }

  private tell(message: ToJudge): void {
    this.child.send(message, () => {});
  }

  private dismiss(): void {
    this.isAlive = false;
    idle.delete(this);
    this.child.kill("SIGKILL");
  }
}

/** A lab with tight limits on its programs still needs time to load its rules. */
function readingSeconds({ labSeconds }: Limits): number {
  return Math.max(labSeconds, DEFAULT_LIMITS.labSeconds) / 2;
}

function faultOf(code: number | null, signal: string | null, stderr: string): Error {
  if (/out of memory|allocation failed|invalid (?:array|table) (?:length|size)/i.test(stderr))
    return tooMuchToRead(`${MEMORY_MB} MB of memory`);
  return new Error(
    `The process that runs the checks ended with ${signal ?? `the status ${code}`}. ${stderr}`.trim(),
  );
}

function tooMuchToRead(bound: string): NeedsAPerson {
  return new NeedsAPerson(
    `Reading this program's output took more than ${bound}, so it was stopped. ` +
      "Does the program print much more than the task asks for? If not, a rule of the lab is too slow.",
  );
}
