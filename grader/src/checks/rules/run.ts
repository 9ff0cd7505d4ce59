import { inspect } from "node:util";
import { MEGABYTE } from "../../base/limits.ts";
import type { Talk } from "../../dialogue/talk.ts";
import type { Turn } from "../../dialogue/turn.ts";
import { breakdownOf, endedEarly, failureToEnd, mayHaveEnded, type Subject } from "../breakdown.ts";
import { Awaits } from "./awaits.ts";
import { Reply } from "./reply.ts";

/** Lines sent before the grader looks at how much has been printed. */
const BURST = 250;

export type Script<Result = unknown> = (run: Run) => Promise<Result>;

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
      throw endedEarly(this.last, String(unread));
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
      const replies = await this.send([...lines.map(asLine), null]);
      return new Reply(this.turns, this.turns.length - 1, 0, replies.length < lines.length);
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
    const position = this.turns.length - 1;
    if (this.last.waits && mayHaveEnded(this.turns, position, this.subject)) await this.talk.send([null]);
    const failure = failureToEnd(this.turns, position, this.subject);
    if (failure) throw failure;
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
    const failure = breakdownOf(this.turns, this.subject);
    if (failure) throw failure;
  }
}

/** Typing "undefined" or "2,3" would fail a right program for the rule's slip. */
function asLine(line: unknown): string {
  if (["string", "number", "bigint", "boolean"].includes(typeof line)) return String(line);
  throw new Error(`A line to type is a string or a number, unlike ${inspect(line, { depth: 0 })}.`);
}
