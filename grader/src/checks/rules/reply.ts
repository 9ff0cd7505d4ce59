import { isWaiting, type Turn } from "../../dialogue/turn.ts";
import { withCredit } from "../credit.ts";
import { excerpt } from "../excerpt.ts";
import { type Breakdown, Failure, type Finding } from "../finding.ts";
import { promptStart, promptsIn } from "../readers/prompt.ts";

export interface Evidence extends Omit<Finding, "message" | "dialogue"> {
  /** The part of the reply's text to underline; whatever a reader returns will do. */
  at?: { index: number; length: number };
  /** The words beside the underline. */
  note?: string;
  /** The share of the points that the program still earns, from 0 to below 1. By default it is 0. */
  credit?: number;
}

/** All that the program printed after one input, up to its next wait or its end. */
export class Reply {
  constructor(
    private readonly turns: Turn[],
    private readonly position: number,
    /** In a batch lab, one reply spans the turns from here to `position`. */
    private readonly first: number = position,
    private readonly hasInputLeft: boolean = false,
  ) {}

  /** @internal A text that is no part of a dialogue, such as a file's. */
  static ofText(text: string): Reply {
    return new Reply([{ text, raw: text, echoed: false, state: "finished" }], 0);
  }

  private get turn(): Turn {
    return this.turns[this.position] as Turn;
  }

  private get span(): Turn[] {
    return this.turns.slice(this.first, this.position + 1);
  }

  /** Whether a run that is over has printed nothing at all, or left the input of a batch unread. */
  private get idleness(): Breakdown | undefined {
    const { turns, turn } = this;
    if (turn.exitStatus === undefined) return undefined;
    if (turns.every(({ text }) => !text.trim())) return "silent";
    return this.hasInputLeft ? "unread" : undefined;
  }

  /** The line that it replies to. */
  get typed(): string {
    return this.turn.input ?? "";
  }

  /** @internal */
  get endsInput(): boolean {
    return this.turn.input === null;
  }

  /** The answer and the next prompt, without colours. */
  get text(): string {
    return this.first === this.position ? this.turn.text : this.span.map(({ text }) => text).join("\n");
  }

  /** The text without the next prompt. */
  get answer(): string {
    return this.waits ? this.text.slice(0, promptStart(this.text, this.turns[0]?.text ?? "")) : this.text;
  }

  /** Whether the program then waited for more input. */
  get waits(): boolean {
    return isWaiting(this.turn);
  }

  /** If the program then ended. */
  get exitStatus(): number | undefined {
    return this.turn.exitStatus;
  }

  /** What could be seen at this moment on a terminal of 24 rows. */
  async screen(): Promise<string> {
    const { screenAfter } = await import("../../dialogue/screen.ts");
    return screenAfter(this.turns.slice(0, this.position + 1));
  }

  /** A failure that shows the dialogue up to here. Throw it, or keep it for the check that it belongs to. */
  failure(message: string, { at, note = "", credit = 0, ...evidence }: Evidence = {}): Failure {
    let [last, index] = [at ? this.first : this.position, at?.index ?? 0];
    for (const { text } of this.span) {
      if (last === this.position || index <= text.length) break;
      index -= text.length + 1;
      last++;
    }
    const mark = at && { index, length: at.length, note };
    const breakdown = evidence.breakdown ?? this.idleness;
    const isAboutThePrompt = this.waits && at !== undefined && at.index >= this.answer.length;
    const failure = new Failure({
      message,
      dialogue: excerpt(this.turns.slice(0, last + 1), mark),
      prompts: promptsIn(this.turns.slice(0, this.position + Number(isAboutThePrompt))),
      ...evidence,
      ...(breakdown && { breakdown }),
    });
    return withCredit(failure, credit);
  }
}
