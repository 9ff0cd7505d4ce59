import { inspect } from "node:util";
import { type Limits, MEGABYTE } from "../../base/limits.ts";
import { codeAt, type SourceFile } from "../../base/source-file.ts";
import { plural } from "../../base/text.ts";
import type { Talk } from "../../dialogue/talk.ts";
import { isWaiting, type Turn } from "../../dialogue/turn.ts";
import { quote } from "../excerpt.ts";
import { type Failure, Timeout } from "../finding.ts";
import { promptStart, recurringEnding } from "../readers/prompt.ts";
import { Awaits } from "./awaits.ts";
import { Reply } from "./reply.ts";

/** Lines sent before the grader looks at how much has been printed. */
const BURST = 250;

export type Script<Result> = (run: Run) => Promise<Result>;

/** What a failure's message tells about the program. */
export interface Subject {
  files: SourceFile[];
  limits: Limits;
}

/** One run of the program. Every method fails the check if the program crashes, loops or floods. */
export class Run {
  private readonly awaits = new Awaits();

  private constructor(
    private readonly talk: Talk,
    private readonly subject: Subject,
  ) {}

  /** @internal */
  static async play<Result>(talk: Talk, subject: Subject, script: Script<Result>): Promise<Result> {
    const run = new Run(talk, subject);
    run.expectHealthy();
    try {
      return await script(run);
    } finally {
      run.awaits.requireFinished();
    }
  }

  /** What the program printed before its first read. */
  get opening(): Reply {
    return new Reply(this.turns, 0);
  }

  get last(): Reply {
    return new Reply(this.turns, this.turns.length - 1);
  }

  /** Every reply so far, the opening first. */
  get replies(): Reply[] {
    return this.turns.map((_, position) => new Reply(this.turns, position));
  }

  /** Every line that the program has read. */
  get inputs(): string[] {
    return this.turns.flatMap(({ input }) => input ?? []);
  }

  /** Types each line when the program asks for it, and returns the last reply. Fails if the program has ended. */
  type(...lines: (string | number)[]): Promise<Reply> {
    return this.watch("type", async () => {
      const replies = await this.send(lines.map(asLine));
      const unread = lines[replies.length];
      if (unread === undefined) return this.last;
      throw this.last.failure(`Your program ended before it had read ${describeInput(String(unread))}.`);
    });
  }

  /** Types many lines quickly. Returns fewer replies if the program ends, or has used half its output limit. */
  typeMany(lines: string[]): Promise<Reply[]> {
    return this.watch("typeMany", async () => {
      const replies: Reply[] = [];
      const allowance = (this.subject.limits.outputMB * MEGABYTE) / 2;
      while (replies.length < lines.length && this.last.waits && this.talk.printed < allowance) {
        replies.push(...(await this.send(lines.slice(replies.length, replies.length + BURST).map(asLine))));
      }
      return replies;
    });
  }

  /** Ends the input, as Ctrl-D does, if the program is still reading. Returns the last reply. */
  endInput(): Promise<Reply> {
    return this.watch("endInput", async () => {
      await this.send([null]);
      return this.last;
    });
  }

  /** For batch labs: types the lines, ends the input, and returns all the output as one reply. */
  feed(lines: (string | number)[]): Promise<Reply> {
    return this.watch("feed", async () => {
      await this.send([...lines.map(asLine), null]);
      return new Reply(this.turns, this.turns.length - 1, 0);
    });
  }

  /** Fails unless the program has ended: it prints no further prompt, and exits once its input is closed. */
  expectEnd(): Promise<void> {
    return this.watch("expectEnd", () => this.failUnlessEnded());
  }

  private watch<Result>(method: string, work: () => Promise<Result>): Promise<Result> {
    this.awaits.requireFinished();
    return this.awaits.watch(`run.${method}`, work());
  }

  private async failUnlessEnded(): Promise<void> {
    const { last } = this;
    const turn = this.turns.at(-1) as Turn;
    if (!isWaiting(turn)) return;
    const asksAgain = this.turns
      .slice(0, -1)
      .some((earlier) => recurringEnding(turn.text, earlier.text) !== undefined);
    const asksAnew = turn.state === "asking" && promptStart(turn.text, "") < turn.text.length;
    if (!asksAgain && !asksAnew) {
      await this.talk.send([null]);
      const { state } = this.turns.at(-1) as Turn;
      if (state === "finished") return;
      if (state === "slow") this.expectHealthy();
    }
    throw last.failure(
      `Your program is still waiting for input ${moment(turn)}, when it should have ended.`,
      {
        at: { index: turn.text.length, length: 1 },
        note: "waiting here",
      },
    );
  }

  private get turns(): Turn[] {
    return this.talk.turns;
  }

  private async send(inputs: (string | null)[]): Promise<Reply[]> {
    if (!this.last.waits) return [];
    const first = this.turns.length;
    await this.talk.send(inputs);
    this.expectHealthy();
    return this.turns.slice(first).map((_, offset) => new Reply(this.turns, first + offset));
  }

  private expectHealthy(): void {
    const turn = this.turns.at(-1) as Turn;
    if (!isWaiting(turn) && turn.state !== "finished") throw this.breakdown(turn);
  }

  private breakdown(turn: Turn): Failure {
    const { turnSeconds, labSeconds, outputMB } = this.subject.limits;
    if (turn.state === "slow") {
      const message = `Your program is too slow: this check used up its share of the lab's ${labSeconds} seconds.`;
      return new Timeout({ message });
    }
    if (turn.state === "flooding") {
      const message = `Your program floods the screen ${moment(turn)}: it printed more than ${outputMB} MB.`;
      return this.last.failure(`${message} Does a loop that prints never end?`);
    }
    if (turn.state === "looping") {
      const message = `Your program seems stuck in a loop ${moment(turn)}: for ${plural(turnSeconds, "second")}`;
      return new Timeout(this.last.failure(`${message} it neither asked for input nor ended.`).finding);
    }
    const { message, place } = turn.crash ?? {};
    const where = place ? ` at ${place.file}:${place.line}` : "";
    const code = place && codeAt(place, this.subject.files);
    if (turn.input === null && /EOF|NoSuchElement/.test(message ?? "")) {
      const waiting = `Your program is still waiting for input after the last line, and crashed${where}`;
      return this.last.failure(`${waiting} when none came: ${message}`, { code });
    }
    return this.last.failure(`Your program crashed${where} ${moment(turn)}: ${message}`, { code });
  }
}

/** Typing "undefined" or "2,3" would fail a right program for the rule's slip. */
function asLine(line: unknown): string {
  if (["string", "number", "bigint", "boolean"].includes(typeof line)) return String(line);
  throw new Error(`A line to type is a string or a number, unlike ${inspect(line, { depth: 0 })}.`);
}

function describeInput(line: string): string {
  return line === "" ? "an empty line" : quote(line);
}

function moment({ input }: Turn): string {
  if (input === undefined) return "after it started";
  return `after ${input === null ? "the end of input" : describeInput(input)}`;
}
