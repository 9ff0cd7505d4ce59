import { constants } from "node:os";
import { MEGABYTE } from "../base/limits.ts";
import { reportedCrash, suddenCrash } from "./crash.ts";
import { plainText, withoutOwnEcho } from "./plain-text.ts";
import { type Running, startProcess } from "./process.ts";
import type { Program } from "./program.ts";
import { CLEAR_SCREEN, type InputMode, MARKER_END, MARKER_START, type ShimSettings } from "./protocol.ts";
import { type Crash, isWaiting, type State, type Turn } from "./turn.ts";

/** Starting the interpreter is our business, so it does not count towards the first turn. */
const START_SECONDS = 60;
const KEPT_OF_A_RUNAWAY = 2000;
const KEPT_OF_STDERR = 4000;

/** One run of a program in a fresh process, turn by turn. */
export class Dialogue {
  readonly turns: Turn[] = [];
  /** Characters printed so far. */
  printed = 0;
  /** When the interpreter had started, on the clock of `performance.now`. */
  readyAt?: number;

  private readonly process: Running;
  private readonly inputs: (string | null)[] = [];
  private readonly exited: Promise<void>;
  private unparsed = "";
  private output = "";
  private stderr = "";
  private mode: InputMode = "echo";
  private echoIsOff = false;
  private isOver = false;
  private isAborted = false;
  private crash?: Crash;
  private fault?: Error;
  private timer?: NodeJS.Timeout;
  private wake?: () => void;

  constructor(
    readonly program: Program,
    seed: number,
  ) {
    const settings: ShimSettings = {
      LABGRADE_SEED: String(seed),
      LABGRADE_INPUT: program.terminal ? "terminal" : "pipe",
    };
    const command = { ...program.command, env: { ...program.command.env, ...settings } };
    this.process = startProcess(program.cell.confine(command, "run"));
    const { child } = this.process;
    child.stdout.setEncoding("utf8").on("data", (chunk: string) => this.receive(chunk));
    child.stderr.setEncoding("utf8").on("data", (chunk: string) => {
      if (this.stderr.length < KEPT_OF_STDERR) this.stderr += chunk;
      this.count(chunk);
    });
    child.once("close", (code, signal) => this.onClose(code, signal));
    child.once("error", (error) => this.abandon(error.message));
    this.exited = new Promise((resolve) =>
      child.once("exit", () => resolve()).once("error", () => resolve()),
    );
    this.restartClock();
  }

  /** Types the lines, each when the program asks for it; null ends the input. */
  send(inputs: (string | null)[]): void {
    this.inputs.push(...inputs);
    const { stdin } = this.process.child;
    stdin.write(inputs.map((input) => (input === null ? "" : `${input}\n`)).join(""));
    if (inputs.includes(null)) stdin.end();
    this.restartClock();
  }

  /** Waits until the program has answered all that was sent, or can answer no more. Returns the last turn. */
  async settle(): Promise<Turn> {
    while (!this.isOver && this.owesATurn()) {
      await new Promise<void>((resolve) => {
        this.wake = resolve;
      });
    }
    if (this.fault) throw this.fault;
    // Whoever closed the dialogue has given its verdict, so a script that is still waiting simply never goes on.
    if (this.isAborted) await new Promise(() => {});
    return this.turns.at(-1) as Turn;
  }

  async close(): Promise<void> {
    this.isAborted ||= !this.isOver;
    this.stop();
    await this.exited;
  }

  private get isReady(): boolean {
    return this.readyAt !== undefined;
  }

  private owesATurn(): boolean {
    return this.turns.length <= this.inputs.length;
  }

  private receive(chunk: string): void {
    const text = this.unparsed + chunk;
    let position = 0;
    let progressed = false;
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
      progressed = this.onEvent(text.slice(start + MARKER_START.length, end)) || progressed;
      position = end + MARKER_END.length;
    }
    this.count(chunk);
    if (progressed) this.restartClock();
    if (!this.owesATurn()) this.wake?.();
  }

  private count(chunk: string): void {
    this.printed += chunk.length;
    if (this.printed > this.program.limits.outputMB * MEGABYTE) this.endTurn("flooding");
  }

  /** Returns whether the event earns the program a new turn's time. */
  private onEvent(event: string): boolean {
    const [kind = ""] = event.split(" ", 1);
    const detail = event.slice(kind.length + 1);
    if (kind === "ready" && !this.isReady) {
      this.readyAt = performance.now();
      return true;
    }
    if (kind === "crash") this.crash ??= reportedCrash(detail, this.program);
    if (kind === "command") this.imitate(detail);
    const inputHasEnded = this.inputs[this.turns.length - 1] === null;
    if ((kind !== "ask" && kind !== "listen") || inputHasEnded || !this.owesATurn()) return false;
    this.endTurn(kind === "ask" ? "asking" : "listening");
    this.mode = detail === "echo" && this.echoIsOff ? "secret" : (detail as InputMode);
    return true;
  }

  /** Does what stty, clear or cls would have done to a real terminal. */
  private imitate(commandLine: string): void {
    if (/\b(?:clear|cls)\b/i.test(commandLine)) this.output += CLEAR_SCREEN;
    else if (!/\s-[ag]\b|\bsize\b/.test(commandLine)) this.echoIsOff = /-echo\b/.test(commandLine);
  }

  private endTurn(state: State, crash?: Crash): void {
    if (this.isOver) return;
    const input = this.inputs[this.turns.length - 1];
    const isRunaway = state === "looping" || state === "flooding";
    // A stack trace that the program prints names the build folder, which differs from one grading to the next.
    const output = this.output.replaceAll(this.program.cell.folder, ".");
    const raw = isRunaway ? output.slice(0, KEPT_OF_A_RUNAWAY) : output;
    let text = plainText(raw);
    if (this.mode === "raw" && typeof input === "string") {
      text = withoutOwnEcho(text, input, this.turns.at(-1)?.text.split("\n").at(-1) ?? "");
    }
    const turn = {
      input,
      echoed: typeof input === "string" && this.mode === "echo",
      raw,
      text,
      state,
      crash,
    };
    this.turns.push(turn);
    this.output = "";
    if (!isWaiting(turn)) this.stop();
  }

  private onClose(code: number | null, signal: string | null): void {
    // bubblewrap reports its child's signal as an exit status.
    const relayed = Object.entries(constants.signals).find(([, number]) => number + 128 === code)?.[0];
    const killer = signal ?? (code === 130 ? undefined : relayed);
    if (!this.isReady) this.abandon(this.stderr.trim() || this.output.trim() || `exit status ${code}`);
    else if (this.crash) this.endTurn("crashed", this.crash);
    else if (killer) this.endTurn("crashed", suddenCrash(killer, this.stderr, this.program));
    else this.endTurn("finished");
  }

  private restartClock(): void {
    clearTimeout(this.timer);
    if (this.isOver || !this.owesATurn()) return;
    const timer = setTimeout(
      // Output that arrived while the grader was busy is read before an immediate runs.
      () => setImmediate(() => this.timer === timer && this.owesATurn() && this.onTimeout()),
      (this.isReady ? this.program.limits.turnSeconds : START_SECONDS) * 1000,
    );
    this.timer = timer;
  }

  private onTimeout(): void {
    if (!this.isReady) this.abandon(`nothing happened for ${START_SECONDS} seconds`);
    else this.endTurn(this.crash ? "crashed" : "looping", this.crash);
  }

  private abandon(cause: string): void {
    if (!this.isOver) this.fault = new Error(`The program could not be started: ${cause}`);
    this.stop();
  }

  private stop(): void {
    this.isOver = true;
    clearTimeout(this.timer);
    this.process.kill();
    const { stdin, stdout, stderr } = this.process.child;
    for (const stream of [stdin, stdout, stderr]) stream.destroy();
    this.wake?.();
  }
}
