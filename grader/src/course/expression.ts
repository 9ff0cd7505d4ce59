// Reads the values and calls of a .calls file: JSON, or Python's spellings of the same.
import { type Expression, form, isForm, MAX_DEPTH, partsOf, type Statement, type Value } from "./value.ts";

type Fail = (cause: string) => never;

const NUMBER = /[-+]?(?:\d[\d_]*(?:\.\d*)?|\.\d+)(?:[eE][-+]?\d+)?|-(?:Infinity|inf)\b/;
const STRING = /"[^"\\\n]*(?:\\.[^"\\\n]*)*"|'[^'\\\n]*(?:\\.[^'\\\n]*)*'/;
const NAME = /[\p{L}_$][\p{L}\p{N}_$]*/u;
const TOKEN = new RegExp(`(#.*)|${NUMBER.source}|${STRING.source}|${NAME.source}|==|\\S`, "gu");
const ESCAPE = /\\(?:x(\p{AHex}{2})|u(\p{AHex}{4})|U(000\p{AHex}{5})|(.))/gu;
const ESCAPED: Record<string, string> = { n: "\n", t: "\t", r: "\r", b: "\b", f: "\f", 0: "\0" };
const CONSTANTS = new Map<string, Value>([
  ...(["true", "True"].map((word) => [word, true]) as [string, Value][]),
  ...(["false", "False"].map((word) => [word, false]) as [string, Value][]),
  ...(["null", "None", "undefined"].map((word) => [word, null]) as [string, Value][]),
  ...(["NaN", "nan"].map((word) => [word, form("decimal", "NaN")]) as [string, Value][]),
  ...(["Infinity", "inf"].map((word) => [word, form("decimal", "Infinity")]) as [string, Value][]),
]);
const BUILTINS = ["str", "len", "print"];
const VALUE_PARTS = ["integer", "decimal", "tuple", "set", "map"];

/** What follows >>>, such as `card = LunchCard(10)`. */
export function parseStatement(source: string, fail: Fail): Statement {
  const reader = new Reader(source.replace(/;\s*$/, ""), fail);
  const left = reader.expression();
  const right = reader.takes("=") ? reader.expression() : undefined;
  reader.expectEnd();
  if (right === undefined) return { expression: left };
  if (isForm(left) && left.kind === "variable") return { expression: right, stores: left.text };
  if (isForm(left) && left.kind === "field")
    return { expression: form("assignment", left.text, [...left.items, right]) };
  return fail("the left side of = must be a variable or a field");
}

export function parseValue(source: string, fail: Fail): Value {
  const reader = new Reader(source, fail);
  const value = reader.expression();
  const name = partsOf(value).find((part) => isForm(part) && !VALUE_PARTS.includes(part.kind));
  if (isForm(name)) {
    fail(
      `${source.trim().slice(0, 40)} is not a value. Put text in quotes. ` +
        "For what a call prints, write {{prints}} above it; for an error, write {{throws}}.",
    );
  }
  reader.expectEnd();
  return value as Value;
}

class Reader {
  private readonly tokens: string[];
  private position = 0;
  private depth = 0;

  constructor(
    source: string,
    private readonly fail: Fail,
  ) {
    this.tokens = [...source.matchAll(TOKEN)].flatMap(([token, comment]) => (comment ? [] : [token]));
  }

  expression(): Expression {
    const outer = this.depth;
    let value = this.simple();
    for (; this.next === "." || this.next === "["; this.nest()) {
      if (this.takes("[")) value = form("item", "", [value, this.only(this.listUpTo("]"), "[…]")]);
      else if (this.takes(".")) value = this.member(value);
    }
    this.depth = outer;
    return value;
  }

  takes(token: string): boolean {
    if (this.next !== token) return false;
    this.position++;
    return true;
  }

  expectEnd(): void {
    if (this.next !== undefined) this.refuse("the end of the line");
  }

  private get next(): string | undefined {
    return this.tokens[this.position];
  }

  private nest(): void {
    if (++this.depth > MAX_DEPTH) this.fail(`this is nested more than ${MAX_DEPTH} deep`);
  }

  private simple(): Expression {
    this.nest();
    if (this.takes("[")) return this.listUpTo("]");
    if (this.takes("{")) return this.mapOrSet();
    if (this.takes("(")) {
      const items = this.listUpTo(")");
      const isBracketed = items.length === 1 && this.tokens[this.position - 2] !== ",";
      return isBracketed ? (items[0] as Expression) : form("tuple", "", items);
    }
    const token = this.next ?? "";
    if (token.length > 1 && /^["']/.test(token)) return unescaped(this.take().slice(1, -1));
    if (token.search(NUMBER) === 0) return numberOf(this.take());
    if (CONSTANTS.has(token)) return CONSTANTS.get(this.take()) as Value;
    this.takes("new");
    const name = this.name("a value or a call");
    if (!this.takes("(")) return form("variable", name);
    const items = this.listUpTo(")");
    if (name === "set" && items.length === 0) return form("set");
    return BUILTINS.includes(name)
      ? form("builtin", name, [this.only(items, `${name}(…)`)])
      : form("call", name, items);
  }

  private member(owner: Expression): Expression {
    const name = this.name("a name after the dot");
    if (!this.takes("(")) return form("field", name, [owner]);
    const items = [owner, ...this.listUpTo(")")];
    const isAsText = items.length === 1 && (name === "toString" || name === "__str__");
    return isAsText ? form("builtin", "str", items) : form("method", name, items);
  }

  private mapOrSet(): Expression {
    const pairs = this.separated("}", (): Expression[] => {
      const key = this.expression();
      return this.takes(":") ? [key, this.expression()] : [key];
    });
    if (pairs.every(({ length }) => length === 2)) return form("map", "", pairs);
    if (pairs.every(({ length }) => length === 1)) return form("set", "", pairs.flat(1));
    return this.fail('between { and }, each key needs a colon and a value, as in {"tea": 2}');
  }

  private listUpTo(end: string): Expression[] {
    return this.separated(end, () => this.expression());
  }

  private separated<Item>(end: string, read: () => Item): Item[] {
    const items: Item[] = [];
    while (!this.takes(end)) {
      items.push(read());
      if (this.next === "=")
        this.fail("give arguments by their position, since not every language has named ones");
      if (!this.takes(",") && this.next !== end) this.refuse(`a comma or ${end}`);
    }
    return items;
  }

  private only(items: Expression[], place: string): Expression {
    return items.length === 1 ? (items[0] as Expression) : this.fail(`${place} takes one value`);
  }

  private name(wanted: string): string {
    return this.next?.search(NAME) === 0 ? this.take() : this.refuse(wanted);
  }

  private take(): string {
    return this.tokens[this.position++] as string;
  }

  private refuse(wanted: string): never {
    const found = this.next;
    if (found === undefined) this.fail(`expected ${wanted}, but the line ends`);
    if (/^["']$/.test(found)) this.fail(`a string has no closing ${found}`);
    if (/^[“”‘’„]/.test(found)) this.fail(`${found} is a curly quote. Write " or '.`);
    const advice = /^(?:==|[-+*/%<>!])/.test(found) ? ". Write values out: there are no operators" : "";
    return this.fail(`expected ${wanted}, but found ${found.slice(0, 40)}${advice}`);
  }
}

function numberOf(token: string): Value {
  const text = token.replace(/^\+|_/g, "").replace("inf", "Infinity");
  const value = Number(text);
  if (/^-?\d+$/.test(text))
    return Number.isSafeInteger(value) ? value + 0 : form("integer", String(BigInt(text)));
  return Number.isFinite(value) && !Number.isInteger(value) ? value : form("decimal", String(value));
}

/** As in Python, a backslash that escapes nothing stays. */
function unescaped(text: string): string {
  return text.replace(ESCAPE, (whole, byte?: string, unit?: string, point?: string, letter: string = "") => {
    const code = byte ?? unit ?? point;
    if (code) return String.fromCodePoint(Number.parseInt(code, 16));
    return ESCAPED[letter] ?? (/["'\\/]/.test(letter) ? letter : whole);
  });
}
