// Habits of beginners that must neither hide right code nor excuse wrong code.
import { expect } from "vitest";
import { itWith } from "../support/needs.ts";
import { checkOf, messagesOf } from "./support.ts";

const CALLS = {
  table: '>>> grade(95)\n"A"\n',
  getter: ">>> Account(3).balance\n3\n",
  meant: ">>> refuse()\n{{throws}}\n",
  accident: ">>> slip(1)\n{{throws}}\n",
};

const PROGRAMS = {
  python: {
    "main.py": `def grade(n): return "A" if n >= CUT else "B"
class Account:
    def __init__(self, euros): self.__balance = 100 * euros
    def get_balance(self): return self.__balance / 100
def refuse(): raise AttributeError("no")
def slip(n): print("Cannot take " + n)
Account = Account(1)
if __name__ == "__main__":
    CUT = 90
    grade = grade(int(input()))`,
  },
  javascript: {
    "main.js": `let name = require("prompt-sync")()("Name? "), /* the cut */ CUT = 90;
grade = (n) => (n >= CUT ? "A" : "B");
class Account { #balance; constructor(n) { if (#balance in this) this.#balance = n; } }
function refuse() { throw new RangeError("no"); }
function slip(n) { n.push(1); }`,
  },
  java: {
    "Main.java": `class Main {
  static String grade(int n) { return "A"; }
  class Account { private int balance; Account(int euros) { balance = 100 * euros; } int getBalance() { return balance / 100; } }
  static void refuse() { throw new NullPointerException("no"); }
  static void slip(double n) { System.out.printf("%d", n); }
}`,
  },
};

for (const [language, program] of Object.entries(PROGRAMS)) {
  itWith(language)(`in ${language}, only the accident fails`, async () => {
    expect(await messagesOf(program, CALLS)).toEqual({
      table: "",
      getter: "",
      meant: "",
      accident: expect.stringContaining("crashed"),
    });
  });
}

itWith("python")("a case that passes only alone brings a warning", async () => {
  const program = { "main.py": "seen = []\ndef listed(n):\n    seen.append(n)\n    return seen" };
  const { status, stdout } = await checkOf(program, ">>> listed(1)\n[1]\n\n>>> listed(2)\n[2]\n");
  expect(status).toBe("passed");
  expect(stdout.replace(/\s+/g, " ")).toContain("After other calls, listed(2) returned [1, 2]");
});
