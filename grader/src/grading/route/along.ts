// Types the extra input that gets past a program's menus and pauses (its route), and hides those turns from the checks.
import { question } from "../../checks/readers/prompt.ts";
import type { Input } from "../../dialogue/case.ts";
import type { Host } from "../../dialogue/host.ts";
import { isDirect, type Route } from "../../dialogue/route.ts";
import type { RunRequest, Runs, Talk } from "../../dialogue/talk.ts";
import { isWaiting, type Turn } from "../../dialogue/turn.ts";
import { gateIn, menuIn, returnTo } from "./gates.ts";

const MAX_PAUSES_IN_A_ROW = 1000;

export function along(route: Route, host: Host): Runs {
  if (isDirect(route)) return host;
  const start = async (request: RunRequest): Promise<[Guided, Awaited<ReturnType<Host["open"]>>]> => {
    const real = await host.open({
      ...request,
      arguments: [...route.arguments, ...(request.arguments ?? [])],
      inputs: [],
    });
    const guided = new Guided(real, route);
    await guided.enter();
    await guided.send(request.inputs ?? []);
    return [guided, real];
  };
  return {
    open: async (request) => (request.makesCalls ? host.open(request) : (await start(request))[0]),
    async observe(request) {
      if (request.makesCalls) return host.observe(request);
      const [guided, real] = await start(request);
      await guided.close();
      return { ...real.observation, turns: guided.turns };
    },
  };
}

/** A run as the checks see it. Each of its turns stands for one or more real ones. */
class Guided implements Talk {
  readonly turns: Turn[] = [];
  private readonly menus: string[] = [];

  constructor(
    private readonly real: Talk,
    private readonly route: Route,
  ) {}

  get printed(): number {
    return this.real.printed;
  }

  /** Keeps a banner printed above the menu as part of the lab's output, but drops the menu. */
  async enter(): Promise<void> {
    let above = "";
    for (const line of this.route.first) {
      const { text } = this.latest;
      if (!isWaiting(this.latest)) break;
      if (!gateIn(question(text), [])) this.menus.push(menuIn(text));
      above += text.slice(0, text.length - menuIn(text).length);
      await this.real.send([line]);
    }
    await this.endTurn(this.real.turns.length - 1, above, { input: undefined, echoed: false });
  }

  async send(inputs: Input[]): Promise<void> {
    for (const input of inputs as (string | null)[]) {
      if (!isWaiting(this.turns.at(-1) as Turn)) return;
      const start = this.real.turns.length;
      await this.real.send(input === null ? [...this.route.last, null] : [input]);
      await this.endTurn(start, "", {
        input,
        echoed: input !== null && this.real.turns[start]?.echoed === true,
      });
    }
  }

  close(): Promise<void> {
    return this.real.close();
  }

  private get latest(): Turn {
    return this.real.turns.at(-1) as Turn;
  }

  private async endTurn(start: number, above: string, typed: Pick<Turn, "input" | "echoed">): Promise<void> {
    const pauses = (this.route.pauses ?? []).map(question);
    for (let count = 0; count < MAX_PAUSES_IN_A_ROW && isWaiting(this.latest); count++) {
      if (this.latest.input === null || !pauses.includes(question(this.latest.text))) break;
      await this.real.send([""]);
    }
    const own = this.real.turns.slice(start);
    const whole = (key: "text" | "raw"): string => above + own.map((turn) => turn[key]).join("\n");
    const turn = { ...this.latest, ...typed, text: whole("text"), raw: whole("raw") };

    // Once the program is back at its menu, the lab has ended.
    const end = isWaiting(turn)
      ? this.menus.map((menu) => returnTo(menu, turn.text)).find((at) => at !== undefined)
      : undefined;
    if (end !== undefined && this.route.last.length > 0) await this.real.send([...this.route.last, null]);
    const ending = {
      text: turn.text.slice(0, end),
      state: "finished",
      exitStatus: this.latest.exitStatus ?? 0,
    } as const;
    this.turns.push(end === undefined ? turn : { ...turn, ...ending });
  }
}
