// Takes a program's runs along a route, and hides that from the checks.
import type { Input } from "../../dialogue/case.ts";
import { isDirect, type Route } from "../../dialogue/route.ts";
import type { RunRequest, Runs } from "../../dialogue/talk.ts";
import { isWaiting, type Turn } from "../../dialogue/turn.ts";
import { menuIn, returnTo } from "./gates.ts";

export function along(route: Route, runs: Runs): Runs {
  if (isDirect(route)) return runs;
  return {
    async observe(request) {
      if (request.makesCalls) return runs.observe(request);
      const view = new View(route);
      const seen = await runs.observe(view.requestFor(request));
      return { ...seen, turns: view.update(seen.turns) };
    },
    async open(request) {
      if (request.makesCalls) return runs.open(request);
      const view = new View(route);
      const talk = await runs.open(view.requestFor(request));
      return {
        get turns() {
          return view.update(talk.turns);
        },
        get printed() {
          return talk.printed;
        },
        send: (inputs) => talk.send(view.linesFor(inputs)),
        close: () => talk.close(),
      };
    },
  };
}

/** One run as the checks see it. */
class View {
  private readonly turns: Turn[] = [];
  /** For each of those, how many of the real turns it stands for. */
  private readonly spans: number[];
  private used = 0;
  private menus: string[] = [];

  constructor(private readonly route: Route) {
    this.spans = [route.first.length + 1];
  }

  requestFor(request: RunRequest): RunRequest {
    const { arguments: given, first } = this.route;
    return {
      ...request,
      arguments: [...given, ...(request.arguments ?? [])],
      inputs: [...first, ...this.linesFor(request.inputs ?? [])],
    };
  }

  linesFor(inputs: Input[]): Input[] {
    const lines = inputs.map((input) => (input === null ? [...this.route.last, null] : [input]));
    for (const { length } of lines) this.spans.push(length);
    return lines.flat();
  }

  update(real: Turn[]): Turn[] {
    while (this.used < real.length && (this.turns.length === 0 || isWaiting(this.turns.at(-1) as Turn))) {
      const own = real.slice(this.used, this.used + (this.spans[this.turns.length] ?? 1));
      this.used += own.length;
      this.turns.push(
        this.endingAtAMenu(this.turns.length === 0 ? this.opening(own) : this.reply(own), real),
      );
    }
    return this.turns;
  }

  /** A banner above the menu is the lab's, and the menu is not. */
  private opening(turns: Turn[]): Turn {
    const gates = turns.slice(0, -1);
    this.menus = gates.map(({ text }) => menuIn(text));
    const above = gates
      .map(({ text }, index) => text.slice(0, text.length - (this.menus[index]?.length ?? 0)))
      .join("");
    const last = turns.at(-1) as Turn;
    return { ...last, input: undefined, echoed: false, text: above + last.text, raw: above + last.raw };
  }

  private reply(turns: Turn[]): Turn {
    const last = turns.at(-1) as Turn;
    if (this.spans[this.turns.length] === 1) return last;
    const whole = (key: "text" | "raw"): string => turns.map((turn) => turn[key]).join("\n");
    return { ...last, input: null, echoed: false, text: whole("text"), raw: whole("raw") };
  }

  /** Once the program is back at its menu, the lab has ended. */
  private endingAtAMenu(turn: Turn, real: Turn[]): Turn {
    const end = isWaiting(turn)
      ? this.menus.map((menu) => returnTo(menu, turn.text)).find((at) => at !== undefined)
      : undefined;
    if (end === undefined) return turn;
    return {
      ...turn,
      text: turn.text.slice(0, end),
      state: "finished",
      exitStatus: real.at(-1)?.exitStatus ?? 0,
    };
  }
}
