// Runs the grader's statements on a student's code, and sends back each result. See dialogue/protocol.ts.
import type { Expression, Statement } from "../../../course/value.ts";
import { emit, keyboard, nextLines } from "./channel.ts";
import { type Callable, type Found, type Holder, Missing, Names, spellings } from "./names.ts";
import { reportOf } from "./report.ts";
import { describe } from "./values.ts";

const BUILTINS: Record<string, (value: unknown) => unknown> = {
  str: String,
  len: (value) => (value as Holder).length ?? (value as Holder).size ?? Object.keys(value as Holder).length,
  print: (value) => console.log(String(value)),
};

/** The build makes each file register its names, and then calls `serve`. See ../guards.ts. */
export function installCalls(): void {
  const offered = new Map<string, Holder>();
  const { exit } = process;
  keyboard.isAway = true;
  process.exit = (): never => {
    throw new Error("The program must not end yet.");
  };
  // A promise made at the top level is never awaited.
  process.on("unhandledRejection", () => {});

  Object.assign(Reflect.get(globalThis, "__labgrade"), {
    offer: (path: string, names: Holder): void => void offered.set(path, names),
    async serve(modules: [path: string, exported: Holder][]): Promise<void> {
      [keyboard.isAway, process.exit] = [false, exit];
      const scopes = modules.flatMap(([path, exported]) => {
        const main = exported.default as Callable | undefined;
        return [
          offered.get(path) ?? {},
          { ...exported },
          typeof main === "function" ? { [main.name]: main } : {},
        ];
      });
      const caller = new Caller(new Names(scopes));
      emit('result {"kind":"done"}');
      for (let lines = nextLines(); lines.length > 0; lines = nextLines())
        for (const line of lines) emit(`result ${JSON.stringify(await caller.carryOut(JSON.parse(line)))}`);
    },
  });
}

class Caller {
  private readonly variables = new Map<string, unknown>();
  /** The most recent call. */
  private last: { name: string; given: unknown[] } = { name: "", given: [] };

  constructor(private readonly names: Names) {}

  async carryOut({ expression, stores, shows, isFirst }: Statement): Promise<object> {
    if (isFirst) for (const map of [this.variables, this.names.instances]) map.clear();
    this.last = { name: "", given: [] };
    try {
      const value = await this.evaluate(expression);
      if (stores) this.variables.set(stores, value);
      if (!shows) return { kind: "done" };
      return {
        kind: "returned",
        name: this.last.name,
        value: describe(value),
        arguments: this.last.given.map(describe),
      };
    } catch (thrown) {
      if (!(thrown instanceof Missing)) return { kind: "threw", name: this.last.name, ...aboutError(thrown) };
      const fitting = thrown.others.filter(([, other]) => other.length === this.last.given.length);
      return { kind: "missing", ...thrown, others: undefined, fitting: fitting.map(([name]) => name) };
    }
  }

  private evaluate(expression: Expression): unknown {
    if (Array.isArray(expression)) return expression.map((item) => this.evaluate(item));
    if (typeof expression !== "object" || expression === null) return expression;
    const { kind, text } = expression;
    if (kind === "variable")
      return this.variables.has(text) ? this.variables.get(text) : this.names.variable(text);
    if (kind === "method") return this.callMethod(text, expression.items);
    const items = this.evaluate(expression.items) as unknown[];
    const [first, second] = items as [Holder, string];
    switch (kind) {
      case "call":
        return this.call(items, () => this.names.function(text));
      case "field":
        return this.names.field(first, text);
      case "assignment":
        first[spellings(text, first)[0] ?? text] = second;
        return undefined;
      case "item":
        return first instanceof Map
          ? first.get(second)
          : first[Number(second) < 0 ? Number(first.length) + Number(second) : second];
      case "builtin":
        return BUILTINS[text]?.(first);
      case "map": {
        const pairs = items as [unknown, unknown][];
        return pairs.every(([key]) => typeof key === "string") ? Object.fromEntries(pairs) : new Map(pairs);
      }
      case "set":
        return new Set(items);
      case "tuple":
        return items;
      default:
        return kind === "integer" ? BigInt(text) : Number(text);
    }
  }

  private callMethod(name: string, [target = null, ...rest]: Expression[]): unknown {
    let find: () => Found;
    try {
      const owner = this.evaluate(target);
      find = () => this.names.method(owner, name);
    } catch (thrown) {
      // Maths.add(1, 2) may be a plain function here.
      const isClass =
        thrown instanceof Missing && thrown.what === "class" && Object(target).kind === "variable";
      if (!isClass) throw thrown;
      find = () => this.names.function(name);
    }
    return this.call(this.evaluate(rest) as unknown[], find);
  }

  private call(given: unknown[], find: () => Found): unknown {
    this.last = { name: "", given };
    const { name, call } = find();
    this.last.name = name;
    return call(given);
  }
}

function aboutError(thrown: unknown): { report: string; classes: string[]; isSlip: boolean } {
  const classes: string[] = [];
  for (let one = Object.getPrototypeOf(Object(thrown)); one; one = Object.getPrototypeOf(one))
    classes.push(one.constructor?.name);
  const isOverflow = thrown instanceof RangeError && thrown.message === "Maximum call stack size exceeded";
  return { report: reportOf(thrown), classes, isSlip: thrown instanceof ReferenceError || isOverflow };
}
