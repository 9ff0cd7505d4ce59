import { MEGABYTE } from "../base/limits.ts";
import { diskIsFull } from "../base/scratch.ts";
import type { Account } from "./budget.ts";
import type { Case, Input, Observation, WrittenFile } from "./case.ts";
import { clockStarts } from "./clock.ts";
import { limitReached, reportedCrash, suddenCrash } from "./crash.ts";
import type { Forker } from "./forks/forker.ts";
import { launch } from "./launch.ts";
import { plainText, withoutOwnEcho } from "./plain-text.ts";
import type { Running } from "./process.ts";
import type { Program } from "./program.ts";
import { CLEAR_SCREEN, type InputMode, MARKER_END, MARKER_START } from "./protocol.ts";
import { resultIn } from "./result.ts";
import { isOverfull } from "./sandbox/overfull.ts";
import type { Surroundings } from "./sandbox/sandbox.ts";
import { Stopwatch } from "./stopwatch.ts";
import { type Crash, isWaiting, type State, type Turn } from "./turn.ts";
import { readBack } from "./working-folder.ts";

export interface Timing {
  /** In seconds since 1970. */
  clockStart?: number;
  account?: Account;
}

/** Starting the interpreter is our business, so it does not count towards the first turn. */
const START_SECONDS = 60;
const KEPT_OF_A_RUNAWAY = 2000;
const KEPT_OF_STDERR = 4000;

/** One run of a program in a fresh process, turn by turn. */
export class Dialogue {
  readonly turns: Turn[] = [];
  /** Characters printed so far. */
  printed = 0;

  private readonly surroundings: Surroundings;
  private readonly stopwatch: Stopwatch;
  private readonly account?: Account;
  private readonly process: Running;
  private readonly inputs: Input[] = [];
  private readonly exited: Promise<void>;
  private unparsed = "";
  private output = "";
  private stderr = "";
  private written: WrittenFile[] = [];
  private mode: InputMode = "echo";
  private echoIsOff = false;
  private isOver = false;
  private isReady = false;
  private hasExited = false;
  private wasOverfull = false;
  /** A look at its folder covers all the turns that had come by then. */
  private mustLook = true;
  private hasGone = false;
  private turnSeconds = 0;
  private limit?: string;
  private crash?: Crash;
  private fault?: Error;
  private wake?: () => void;

  constructor(
    readonly program: Program,
    private readonly given: Case,
    { clockStart = clockStarts(program.date)(given.seed), account }: Timing = {},
    forker?: Forker,
  ) {
    this.account = account;
    const { surroundings, running } = launch(program, given, clockStart, forker);
    [this.surroundings, this.process] = [surroundings, running];
    const { child } = this.process;
    child.stdout.setEncoding("utf8").on("data", (chunk: string) => this.receive(chunk));
    child.stderr.setEncoding("utf8").on("data", (chunk: string) => {
      if (this.stderr.length < KEPT_OF_STDERR) this.stderr += chunk;
      this.count(chunk);
    });
    // First of the listeners, because the next one removes the scratch folder.
    child.prependOnceListener("exit", () => this.onExit());
    child.once("close", (code, signal) => this.onClose(code, signal));
    child.once("error", (error) => this.abandon(error.message));
    this.exited = new Promise((resolve) =>
      child.once("exit", () => resolve()).once("error", () => resolve()),
    );
    this.stopwatch = new Stopwatch(
      child.pid,
      () => !this.isOver && this.owesATurn(),
      (seconds, megabytes) => this.spend(seconds, megabytes),
    );
    if (given.inputs?.length) this.send(given.inputs);
  }

  /** It has the files once the dialogue is closed. */
  get observation(): Observation {
    return { turns: this.turns, stderr: this.withoutFolders(this.stderr), files: this.written };
  }

  /** The program gets each input when it asks for it. */
  send(inputs: Input[]): void {
    for (const input of inputs) this.inputs.push(input);
    const { stdin } = this.process.child;
    const lines = inputs.map(asLine).join("");
    stdin.write(this.given.lacksLastEnter && inputs.includes(null) ? lines.slice(0, -1) : lines);
    if (inputs.includes(null)) stdin.end();
  }

  /** Waits until the program has answered all that was sent, or can answer no more. Returns the last turn. */
  async settle(): Promise<Turn> {
    while (!this.isOver && this.owesATurn()) {
      await new Promise<void>((resolve) => {
        this.wake = resolve;
      });
    }
    if (this.fault) throw this.fault;
    return this.turns.at(-1) as Turn;
  }

  async close(): Promise<void> {
    this.stop();
    await this.exited;
  }

  private owesATurn(): boolean {
    return this.turns.length <= this.inputs.length;
  }

  private receive(chunk: string): void {
    const text = this.unparsed + chunk;
    let position = 0;
    this.mustLook = true;
    while (!this.isOver) {
      const start = text.indexOf(MARKER_START, position);
      const end = start === -1 ? -1 : text.indexOf(MARKER_END, start);
      // A chunk may end in the middle of a marker.
      const textEnd = start !== -1 ? start : text.length - (text.endsWith(MARKER_START.charAt(0)) ? 1 : 0);
      this.output += text.slice(position, textEnd);
      if (end === -1) {
        this.unparsed = text.slice(textEnd);
        break;
      }
      this.onEvent(text.slice(start + MARKER_START.length, end));
      position = end + MARKER_END.length;
    }
    this.count(chunk);
    if (!this.owesATurn()) this.wake?.();
  }

  private count(chunk: string): void {
    this.printed += chunk.length;
    if (this.printed > this.program.limits.outputMB * MEGABYTE) this.endTurn("flooding");
  }

  private onEvent(event: string): void {
    const [kind = ""] = event.split(" ", 1);
    const detail = event.slice(kind.length + 1);
    if (kind === "ready" && !this.isReady) this.onReady();
    if (kind === "exit") this.hasExited = true;
    if (kind === "limit") this.limit = detail;
    if (kind === "crash") this.crash ??= reportedCrash(this.withoutFolders(detail), this.limit, this.program);
    if (kind === "command") this.imitate(detail);
    if (kind === "forget" && this.given.makesCalls) this.output = "";
    if (kind === "result" && this.given.makesCalls) this.onResult(detail);
    const inputHasEnded = this.inputs[this.turns.length - 1] === null;
    if ((kind !== "ask" && kind !== "listen") || inputHasEnded || !this.owesATurn()) return;
    this.endTurn(kind === "ask" ? "asking" : "listening");
    // What it would read next is a statement.
    if (this.given.makesCalls) this.stop();
    this.mode = detail === "echo" && this.echoIsOff ? "secret" : (detail as InputMode);
  }

  private onResult(json: string): void {
    const crashOf = (report: string): Crash =>
      reportedCrash(this.withoutFolders(report), undefined, this.program);
    const result = resultIn(json, crashOf);
    if (result && this.owesATurn()) this.endTurn("asking", { result });
  }

  private onExit(): void {
    const { homeOnDisk } = this.surroundings;
    this.mustLook = true;
    if (!this.hasOverfilled() && homeOnDisk && this.given.writes)
      this.written = readBack(homeOnDisk, this.program, this.given);
    this.hasGone = true;
  }

  private onReady(): void {
    this.isReady = true;
    this.turnSeconds = 0;
    if (this.account?.isSpent()) this.endTurn("slow");
  }

  /** These differ from one grading to the next, and a stack trace names them. */
  private withoutFolders(text: string): string {
    return text.replaceAll(this.program.enclosure.folder, ".").replaceAll(this.surroundings.home, ".");
  }

  /** Does what stty, clear or cls would have done to a real terminal. */
  private imitate(commandLine: string): void {
    if (/\b(?:clear|cls)\b/i.test(commandLine)) this.output += CLEAR_SCREEN;
    else if (!/\s-[ag]\b|\bsize\b/.test(commandLine)) this.echoIsOff = /-echo\b/.test(commandLine);
  }

  private endTurn(outcome: State, details: Pick<Turn, "crash" | "exitStatus" | "result"> = {}): void {
    if (this.isOver) return;
    // Looking after each of a thousand calls would take longer than they do. The stopwatch looks as well.
    if (outcome !== "crashed" && !details.result && this.hasOverfilled()) {
      this.endAtLimit("disk");
      return;
    }
    const state = this.isInTime(outcome) ? outcome : "slow";
    const sent = this.inputs[this.turns.length - 1];
    const input = typeof sent === "string" || sent === null ? sent : undefined;
    const isRunaway = state === "looping" || state === "flooding";
    const output = this.withoutFolders(this.output);
    const raw = isRunaway ? output.slice(0, KEPT_OF_A_RUNAWAY) : output;
    let text = plainText(raw);
    if (this.mode === "raw" && typeof input === "string") {
      text = withoutOwnEcho(text, input, this.turns.at(-1)?.text.split("\n").at(-1) ?? "");
    }
    if (!this.given.makesCalls) text = this.program.reword?.(text) ?? text;
    const turn = {
      input,
      echoed: typeof input === "string" && this.mode === "echo",
      raw,
      text,
      state,
      ...details,
    };
    this.turns.push(turn);
    this.output = "";
    if (!isWaiting(turn)) this.stop();
  }

  /** Charges the turn's time. A hang has its own limit: counted here too, it would use up the other checks' time. */
  private isInTime(outcome: State): boolean {
    const seconds = this.turnSeconds;
    this.turnSeconds = 0;
    this.stopwatch.noteAnswer();
    if (outcome === "looping" || outcome === "flooding" || outcome === "crashed") return true;
    this.account?.charge(seconds);
    return !this.account?.isSpent();
  }

  private onClose(code: number | null, signal: string | null): void {
    const { limits } = this.program;
    if (!this.isReady) this.abandon(this.stderr.trim() || this.output.trim() || `exit status ${code}`);
    else if (this.crash) this.endInCrash(this.crash);
    else if (code === 0 || (code && this.hasExited)) this.endTurn("finished", { exitStatus: code });
    else this.endTurn("crashed", { crash: suddenCrash(code, signal, this.stderr, limits) });
  }

  /** What runs out where the sandbox sets no limit on it is the machine's. */
  private endInCrash(crash: Crash): void {
    if (this.limit === "disk" && this.surroundings.scratch) this.giveUp(diskIsFull());
    else if (this.limit === "processes" && !this.program.enclosure.isConfined)
      this.giveUp(new Error("The machine could start no more processes."));
    else this.endTurn("crashed", { crash });
  }

  private spend(seconds: number, megabytes: number): void {
    const limit = (this.turns.length > 0 && this.given.turnSeconds) || this.program.limits.turnSeconds;
    this.turnSeconds += seconds;
    this.mustLook = true;
    if (this.program.command.limitsItsMemory && megabytes > this.program.limits.memoryMB) {
      this.endAtLimit("memory");
    } else if (!this.isReady) {
      if (this.turnSeconds >= START_SECONDS) this.abandon(`nothing happened for ${START_SECONDS} seconds`);
    } else if (this.hasOverfilled()) {
      this.endAtLimit("disk");
    } else if (this.turnSeconds >= limit) {
      if (this.crash) this.endInCrash(this.crash);
      else this.endTurn("looping");
    }
  }

  private hasOverfilled(): boolean {
    const { scratch } = this.surroundings;
    if (scratch !== undefined && this.mustLook && !this.hasGone) this.wasOverfull ||= isOverfull(scratch);
    this.mustLook = false;
    return this.wasOverfull;
  }

  private endAtLimit(limit: "disk" | "memory"): void {
    this.endTurn("crashed", { crash: { message: `${limitReached(limit, this.program.limits)}` } });
  }

  private abandon(cause: string): void {
    this.giveUp(new Error(`The program could not be started: ${cause}`));
  }

  private giveUp(fault: Error): void {
    if (!this.isOver) this.fault = fault;
    this.stop();
  }

  private stop(): void {
    this.isOver = true;
    this.stopwatch.stop();
    this.process.kill();
    // Its stdin closes when it has exited. Any sooner, and a fork could act on the end of its input.
    const { stdout, stderr } = this.process.child;
    for (const stream of [stdout, stderr]) stream.destroy();
    this.wake?.();
  }
}

function asLine(input: Input): string {
  if (input === null) return "";
  return `${typeof input === "string" ? input : JSON.stringify(input)}\n`;
}
