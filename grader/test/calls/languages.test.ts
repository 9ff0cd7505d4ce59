// One fixture for all languages, on code as students hand it in.
import { describe, expect, it } from "vitest";
import { itWith } from "../support/needs.ts";
import { example } from "../support/pages.ts";
import { checkOf, messagesOf } from "./support.ts";

const CALLS = `${example("docs/calls.md", ">>> card = LunchCard(10)")}

>>> card = LunchCard(1)
>>> card.owner = "Ann"
>>> card.owner
"Ann"
>>> str(card)
"Ann's card"

>>> Sums.lengths({"a": [1, 2], "é": []})
{"a": 2, "é": 0}

>>> len(mix(SQUARES, (5, 6)))
5
>>> SQUARES[-1]
4

>>> twice(9007199254740993)
18014398509481986

>>> next_id()
1

>>> next_id()
1
`;

const UNTIDY = {
  python: {
    "my lab-1.py": `from math import *
from card import LunchCard
import unittest
SQUARES = []
for i in range(3):
    SQUARES.append(i * i)
    print(i)
last = 0
def mix(a, b):
    return tuple([x for pair in zip(a, b) for x in pair] + list(a[len(b):]) + list(b[len(a):]))
def sortInPlace(numbers): numbers.sort()
class Helper:
    def __init__(self): print("Made")
    def greet(self, name): print("Hello, " + name + "!")
lengths = lambda lists: {key: len(items) for key, items in lists.items()}
def twice(n): return 2 * n
def next_id():
    global last
    last += 1
    return last
assert mix([], []) == 7
first = next_id()
oops.undefined()
while True:
    try:
        size = int(input("Size? "))
    except:
        print("Again")
unittest.main()
exit(1)`,
    "card.py": `class LunchCard:
    def __init__(self, balance): self.__balance = balance
    def pay(self, amount):
        if amount < 0: raise ValueError("negative")
        self.__balance -= amount
        return True
    @property
    def balance(self): return self.__balance
    def __str__(self): return f"{self.owner}'s card"
name = input("Name? ")`,
  },
  javascript: {
    "lab.js": `const prompt = require("prompt-sync")()
const SQUARES = [] // filled below
for (let i = 0; i < 3; i++) SQUARES.push(i * i)
let last = 0
const mix = (a, b) => a.length ? [a[0], ...mix(b, a.slice(1))] : b
function sortInPlace(numbers) { numbers.sort() }
class Helper { constructor() { console.log("Made") } greet(name) { console.log("Hello, " + name + "!") } }
exports.lengths = (lists) => new Map(Object.entries(lists).map(([key, items]) => [key, items.length]))
const Maths = { twice(n) { return 2n * n } }
async function nextId() { await new Promise((done) => setTimeout(done, 5000)); return ++last }
const first = nextId()
oops.undefined()
const name = prompt("Name? ")
for (;;) { try { prompt("Size? ") } catch {} }
process.exit(1)`,
    "card.js": `function LunchCard(balance) { this.left = balance }
LunchCard.prototype.pay = function (amount) { if (amount < 0) throw "negative"; this.left -= amount; return true }
LunchCard.prototype.balance = function () { return this.left }
LunchCard.prototype.toString = function () { return this.owner + "'s card" }`,
  },
  typescript: {
    "lab.ts": `import { createInterface } from "node:readline/promises";
import LunchCard from "./card.ts";
export const SQUARES: number[] = [0, 1, 2].map((i) => i * i);
const keyboard = createInterface({ input: process.stdin, output: process.stdout });
const name: string = await keyboard.question("Name? ");
for await (const line of keyboard) console.log(line, new LunchCard(1));
let last = 0;
export function mix<T>(a: T[], b: T[]): T[] { return a.length ? [a[0], ...mix(b, a.slice(1))] : b; }
const sort_in_place = (numbers: number[]): void => void numbers.sort();
function greet(who: string): void { console.error(\`Hello, \${who}!\`); }
class Sums { private static lengths(lists: object): object { return Object.fromEntries(Object.entries(lists).map(([k, v]) => [k, v.length])); } }
const twice = (n: bigint): bigint => 2n * n, nextId = (): number => ++last;
if (import.meta.main) nextId();`,
    "card.ts": `export default class LunchCard {
  owner = ""; #left: number;
  constructor(left: number) { this.#left = left; }
  pay(amount: number): boolean { if (amount < 0) throw new RangeError(); this.#left -= amount; return true; }
  get balance(): number { return this.#left; }
  toString(): string { return \`\${this.owner}'s card\`; }
}`,
  },
  java: {
    "work-1.java": `import java.util.*;
public class Work {
  private static final int[] SQUARES = {0, 1, 4};
  static int last;
  static { System.out.println("Loaded"); }
  Work() { System.out.println("Made"); }
  private ArrayList<Long> mix(List<Long> a, long... b) {
    var all = new ArrayList<Long>();
    for (int i = 0; i < 9; i++) { if (i < a.size()) all.add(a.get(i)); if (i < b.length) all.add(b[i]); }
    return all;
  }
  static void sortInPlace(String[] words) { throw new Error(); }
  static void sortInPlace(int[] numbers) { Arrays.sort(numbers); }
  void greet(String name) { System.out.println("Hello, " + name + "!"); }
  static class Inner {
    static Map<Character, Integer> lengths(HashMap<Character, int[]> lists) {
      var all = new TreeMap<Character, Integer>(); lists.forEach((key, items) -> all.put(key, items.length)); return all;
    }
  }
  static long twice(long n) { return 2 * n; }
  static double nextId() { return ++last; }
}`,
    "cards/LunchCard.java": `package cards;
class LunchCard { private float left; private String owner; LunchCard(float left) { this.left = left; }
  boolean pay(double amount) { if (amount < 0) throw new IllegalArgumentException(); left -= amount; return true; }
  float balance() { return left; } public String toString() { return owner + "'s card"; } }`,
  },
};

for (const [language, program] of Object.entries(UNTIDY)) {
  itWith(language)(`untidy ${language} passes`, async () => {
    const { status, stdout } = await checkOf(program, CALLS);
    expect(status, stdout).toBe("passed");
  });
}

const FAULTY_CALLS = {
  right: ">>> fine()\n1",
  renamed: ">>> mix([1], [2])\n[1, 2]",
  imported: ">>> sqrt(4)\n2",
  method: ">>> card = Card()\n>>> card.balance()\n1",
  crash: ">>> crash()\n1",
  recursion: ">>> recurse()\n{{throws}}",
  circular: ">>> ring()\n[]",
  huge: ">>> huge()\n[]",
  deep: ">>> deep()\n[]",
  endless: ">>> spin()\n1",
  asks: ">>> ask()\n1",
  exits: ">>> leave()\n{{throws}}",
};
const FAULTY = {
  python: {
    "main.py": `from math import sqrt
def crash(): return 1 / 0
def fine(): return 1
def mixArrays(a, b): return a + b
class Card:
    def __init__(self): self.balance = 1
def recurse(): recurse()
def ring(): a = []; a.append(a); return a
def huge(): return range(10 ** 12)
def deep():
    a = []
    for _ in range(5000): a = [a]
    return a
def spin():
    while True: pass
def ask(): return input("Number? ")
def leave(): exit()`,
  },
  javascript: {
    "main.js": `function fine() { return 1; }
function crash() { return null.length; }
function mixArrays(a, b) { return [...a, ...b]; }
class Card { balance = 1; }
function recurse() { recurse(); }
function ring() { const a = []; a.push(a); return a; }
function huge() { return Array(1e9); }
function deep() { let a = []; for (let i = 0; i < 5000; i++) a = [a]; return a; }
function spin() { for (;;); }
function ask() { return require("prompt-sync")()("Number? "); }
function leave() { process.exit(); }`,
  },
  java: {
    "Main.java": `import java.util.*; class Card { int balance = 1; } class Main {
static int crash() { return 1 / 0; }
static int fine() { return 1; }
static int[] mixArrays(int[] a, int[] b) { return a; }
static void recurse() { recurse(); }
static Object ring() { List<Object> a = new ArrayList<>(); a.add(a); return a; }
static Object huge() { return Collections.nCopies(1_000_000_000, 1); }
static Object deep() { Object[] a = {}; for (int i = 0; i < 5000; i++) a = new Object[] {a}; return a; }
static int spin() { for (;;); }
static int ask() { System.out.print("Number? "); return new Scanner(System.in).nextInt(); }
static void leave() { System.exit(0); } }`,
  },
};

for (const [language, program] of Object.entries(FAULTY)) {
  itWith(language)(`each fault in ${language} costs its own case, and is named`, async () => {
    const says = (pattern) => expect.stringMatching(pattern);
    expect(await messagesOf(program, FAULTY_CALLS, { limits: { turnSeconds: 0.5 } })).toEqual({
      right: "",
      renamed: says(/^There is no function mix in your code, but there is a mixArrays that takes the same/),
      imported: says(/^There is no function sqrt/),
      method: "Your Card has no method balance.",
      crash: says(/^crash\(\) crashed at packages\/greet\/src\/main\.\w+:2: /i),
      recursion: says(/^recurse\(\) crashed/),
      circular: says(/returned a value that contains itself/),
      huge: says(/far too large/),
      deep: says(/nested far too deeply/),
      endless: says(/^spin\(\) did not end in time/),
      asks: says(/^ask\(\) waited for input after printing "Number\?"/),
      exits: says(/ended the whole program/),
    });
  });
}

itWith("java")(
  "Java's own types stand for plain values, and a method that cannot take them is named",
  async () => {
    const program = {
      "Main.java": `import java.util.*; enum Size { VERY_BIG } record Point(int x, double y) {} class Main {
      static Size same(Size size) { return size; }
      static Point flip(Point point) { return new Point((int) point.y(), point.x()); }
      static Optional<String> none(Set<Character> letters) { return Optional.empty(); }
      static int half(int number) { return number / 2; } }`,
    };
    const calls = {
      types:
        '>>> same("very big")\n"VERY_BIG"\n>>> flip({"x": 1, "y": 2})\n{"x": 2, "y": 1}\n>>> none({"a"})\nnull',
      unfit: ">>> half(2.5)\n{{throws}}",
    };
    expect(await messagesOf(program, calls)).toEqual({
      types: "",
      unfit: "Your half takes (int), so half(2.5) cannot call it.",
    });
  },
);

itWith("python")("too few parameters are no thrown error", async () => {
  const { message } = await checkOf({ "a.py": "def f(x): pass" }, ">>> f(1, 2)\n{{throws}}");
  expect(message).toBe("Your f takes (x), so f(1, 2) cannot call it.");
});

describe("cases share the points", () => {
  const cases = (count) => Array.from({ length: count }, (_, n) => `>>> same(${n})\n${n}\n`).join("\n");

  it("after a hang, an exit and a crash among them", async () => {
    const program = {
      "a.js":
        "function same(n) { while (n % 5 === 1); if (n === 2) process.exit(); return n === 3 ? n.a.b : n; }",
    };
    const check = await checkOf(program, cases(10), { limits: { turnSeconds: 0.3 } });
    expect(check).toMatchObject({ score: 0.6, cases: { passed: 6, of: 10 } });
    expect(check.stdout).toMatch(/\(a\.calls:4\).*6 of 10 cases passed/s);
  });

  it("and none is earned if the code cannot be loaded", async () => {
    const check = await checkOf({ "a.js": "function same(n) { return n; }\nfor (;;);" }, cases(50), {
      limits: { turnSeconds: 0.2 },
    });
    expect([check.score, check.message]).toEqual([
      0,
      expect.stringContaining("Loading your code did not end"),
    ]);
  });
});
