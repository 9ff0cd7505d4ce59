import type { Observation } from "../../dialogue/case.ts";
import type { RunRequest, Runs, Talk } from "../../dialogue/talk.ts";
import type { Answer, Request } from "./messages.ts";

/** A judge's runs. The grader starts the programs and keeps their time, and tells us their turns. */
export class RemoteRuns implements Runs {
  private readonly waiting = new Map<number, ((answer: Answer) => void)[]>();
  private count = 0;

  /** `onChange` is called whenever `isWaiting` may have changed. */
  constructor(
    private readonly tell: (request: Request) => void,
    private readonly onChange: () => void,
  ) {}

  get isWaiting(): boolean {
    return this.waiting.size > 0;
  }

  observe(request: RunRequest): Promise<Observation> {
    return this.answerTo({ kind: "observe", run: ++this.count, request });
  }

  async open(request: RunRequest): Promise<Talk> {
    const run = ++this.count;
    const ask = async (question: Request): Promise<void> => {
      const { turns, printed } = await this.answerTo(question);
      for (const turn of turns) talk.turns.push(turn);
      talk.printed = printed;
    };
    const talk: Talk & { printed: number } = {
      turns: [],
      printed: 0,
      send: (inputs) => ask({ kind: "send", run, inputs }),
      close: () => ask({ kind: "close", run }),
    };
    await ask({ kind: "open", run, request });
    return talk;
  }

  receive(answer: Answer): void {
    const [resolve, ...later] = this.waiting.get(answer.run) ?? [];
    if (later.length > 0) this.waiting.set(answer.run, later);
    else this.waiting.delete(answer.run);
    this.onChange();
    resolve?.(answer);
  }

  private answerTo(question: Request): Promise<Answer> {
    return new Promise((resolve) => {
      this.waiting.set(question.run, [...(this.waiting.get(question.run) ?? []), resolve]);
      this.onChange();
      this.tell(question);
    });
  }
}
