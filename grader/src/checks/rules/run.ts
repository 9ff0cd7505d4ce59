import { MEGABYTE } from "../../base/limits.ts";
import { codeAt, type SourceFile } from "../../base/source-file.ts";
import { plural } from "../../base/text.ts";
import type { Dialogue } from "../../dialogue/dialogue.ts";
import { isWaiting, type Turn } from "../../dialogue/turn.ts";
import { quote } from "../excerpt.ts";
import { type Failure, Timeout } from "../finding.ts";
import { promptStart, recurringEnding } from "../readers/prompt.ts";
import { Reply } from "./reply.ts";

/** Lines sent before the grader looks at how much has been printed. */
const BURST = 250;

/** One run of the program. Every method fails the check if the program crashes, loops or floods. */
export class Run {
  private constructor(
    private readonly dialogue: Dialogue,
    private readonly files: SourceFile[],
  ) {}

  /** @internal */
  static async open(dialogue: Dialogue, files: SourceFile[]): Promise<Run> {
    const run = new Run(dialogue, files);
    await run.settle();
    return run;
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
  async type(...lines: (string | number)[]): Promise<Reply> {
    const replies = await this.send(lines.map(String));
    const unread = lines[replies.length];
    if (unread === undefined) return this.last;
    throw this.last.failure(`Your program ended before it had read ${describeInput(String(unread))}.`);
  }

  /** Types many lines quickly. Returns fewer replies if the program ends, or has used half its output limit. */
  async typeMany(lines: string[]): Promise<Reply[]> {
    const replies: Reply[] = [];
    const allowance = (this.dialogue.program.limits.outputMB * MEGABYTE) / 2;
    while (replies.length < lines.length && this.last.waits && this.dialogue.printed < allowance) {
      replies.push(...(await this.send(lines.slice(replies.length, replies.length + BURST))));
    }
    return replies;
  }

  /** Ends the input, as Ctrl-D does, if the program is still reading. Returns the last reply. */
  async endInput(): Promise<Reply> {
    await this.send([null]);
    return this.last;
  }

  /** For batch labs: types the lines, ends the input, and returns all the output as one reply. */
  async feed(lines: (string | number)[]): Promise<Reply> {
    await this.send([...lines.map(String), null]);
    return new Reply(this.turns, this.turns.length - 1, 0);
  }

  /** Fails unless the program has ended: it prints no further prompt, and exits once its input is closed. */
  async expectEnd(): Promise<void> {
    const { last } = this;
    const turn = this.turns.at(-1) as Turn;
    if (!isWaiting(turn)) return;
    const asksAgain = this.turns
      .slice(0, -1)
      .some((earlier) => recurringEnding(turn.text, earlier.text) !== undefined);
    const asksAnew = turn.state === "asking" && promptStart(turn.text, "") < turn.text.length;
    if (!asksAgain && !asksAnew) {
      this.dialogue.send([null]);
      if ((await this.dialogue.settle()).state === "finished") return;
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
    return this.dialogue.turns;
  }

  private async send(inputs: (string | null)[]): Promise<Reply[]> {
    if (!this.last.waits) return [];
    const first = this.turns.length;
    this.dialogue.send(inputs);
    await this.settle();
    return this.turns.slice(first).map((_, offset) => new Reply(this.turns, first + offset));
  }

  private async settle(): Promise<void> {
    const turn = await this.dialogue.settle();
    if (!isWaiting(turn) && turn.state !== "finished") throw this.breakdown(turn);
  }

  private breakdown(turn: Turn): Failure {
    const { turnSeconds, outputMB } = this.dialogue.program.limits;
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
    const code = place && codeAt(place, this.files);
    if (turn.input === null && /EOF|NoSuchElement/.test(message ?? "")) {
      const waiting = `Your program is still waiting for input after the last line, and crashed${where}`;
      return this.last.failure(`${waiting} when none came: ${message}`, { code });
    }
    return this.last.failure(`Your program crashed${where} ${moment(turn)}: ${message}`, { code });
  }
}

function describeInput(line: string): string {
  return line === "" ? "an empty line" : quote(line);
}

function moment({ input }: Turn): string {
  if (input === undefined) return "after it started";
  return `after ${input === null ? "the end of input" : describeInput(input)}`;
}
