// Mistakes that would pass by luck. clang.slow.test.ts runs these again with the other compiler.
import { expect } from "vitest";
import { inPlainWords } from "../../src/grading/advice.ts";
import { advice } from "../../src/languages/c/advice.ts";
import { judgeMadeUp } from "../support/made-up.ts";
import { itWith } from "../support/needs.ts";
import { playerOf } from "./support.ts";

const FAULTS = {
  c: {
    "an index past the end": [
      "int a[5], n = 5; a[n] = 1;",
      "the index 5 in an array whose indexes are 0 to 4",
    ],
    "the same through a pointer": [
      'int marks[5] = {0}, *p = marks; printf("%d", p[5]);',
      "read outside marks",
    ],
    "the same in memory from malloc": ["int *p = malloc(8); p[2] = 1;", "wrote outside an array"],
    "a word too long": ['char name[3]; scanf("%s", name);', "wrote outside name"],
    "a line too long for gets": ["char name[3]; gets(name);", "wrote outside name"],
    "a string with no end": ["char word[4]; word[0] = 'a'; printf(\"%s\", word);", "read outside word"],
    "a null pointer": ["int *p = NULL; *p = 1;", "a pointer that is NULL"],
    "a pointer with no value": ["int *p; *p = 1;", "an invalid pointer"],
    "an unset maximum": [
      'int max, n = 3; if (n > max) max = n; printf("%d", max);',
      "tested max, a variable that has no value",
    ],
    "an unset answer": ["char again; while (again != 'n') scanf(\" %c\", &again);", "tested again,"],
    "an unset choice": ["char choice; switch (choice) { case 'a': puts(\"a\"); }", "tested choice,"],
    "an unset count": ['int tries; while (++tries < 3) puts("a");', "tested tries,"],
    "an unset short": ["short best, n = 3; if (n > best) best = n;", "tested best,"],
    "an unset bool": [
      'int n = 0; bool found; if (n) found = true; if (!found) puts("a");',
      "a variable that has no value",
    ],
    "an unset float": ["float x = 1, least; if (x < least) least = x;", "tested least,"],
    "a variable that is set in only one branch": [
      'int n = 0, sign; if (n) sign = 1; if (sign == 1) puts("a");',
      "tested a variable",
    ],
    "an unset element from malloc": ['long *p = malloc(16); if (p[1] > 0) puts("a");', "tested a variable"],
    "an unset flag": ['int found; if (found) puts("a");', "tested found,"],
    "an unset result": ['int median; printf("%d is it", median);', "printed a variable"],
    "an unset index": ["int a[5], i; a[i] = 0;", "a variable that has no value"],
    "a size that is read too late": ['int n; int a[n]; scanf("%d", &n);', "a variable that has no value"],
    "a number that scanf could not read": [
      'int n; scanf("x%d", &n); if (n) puts("a");',
      "after scanf could not read",
    ],
    "a word that scanf could not read": [
      'char word[9]; scanf("x%s", word); puts(word);',
      "outside word, after scanf could not read",
    ],
    "a file that is not there": ['int n; fscanf(fopen("none", "r"), "%d", &n);', "a pointer that is NULL"],
    "a missing &": ['int n = 0; scanf("%d", n);', "not an address"],
    "memory after free": ["int *p = malloc(4); free(p); *p = 1;", "after freeing it"],
    "endless recursion": ["ITSELF();", "ran out of room"],
    "a null pointer for strlen": ['char *p = NULL; printf("%zu", strlen(p));', "a pointer that is NULL"],
    "a division by 0": ['int n = 0; printf("%d", 1 / n);', "divided by 0"],
  },
  cpp: {
    "an index within a vector's capacity": [
      "std::vector<int> v; v.reserve(9); v[0] = 1;",
      "index outside a vector",
    ],
    "an index past a string": [
      'std::string s = "ab"; std::cout << s[5];',
      /index outside (a vector or )?a string/,
    ],
    "an unset variable in cout": ["int n; std::cout << n;", "printed a variable"],
    "an unset answer in C++": [
      "char again; while (toupper(again) != 'N') std::cin >> again;",
      "tested again,",
    ],
    "an exception": ['std::stoi("x");', "nothing caught std::invalid_argument"],
  },
};

const HARMLESS = {
  "copying an unset variable": "int a, b = a; b = 1;",
  "a test that waits until its variable is set":
    "char last; for (int i = 0; i < 256; i++) { if (i > 0 && last == 'a') puts(\"a\"); last = i; }",
  "a char that is -2 or -86 on purpose": 'char a, b; a = -2, b = -86; if (a < 0 && b < 0) puts("a");',
  "an array of no elements": "int n = 0; int a[n];",
  "an overflow": "int n = 2147483647; n++;",
  "a leak": "malloc(9);",
};

for (const [language, faults] of Object.entries(FAULTS)) {
  const codes = Object.fromEntries(Object.entries(faults).map(([name, [code]]) => [name, code]));
  const play = playerOf(language, language === "c" ? { ...codes, ...HARMLESS } : codes);
  for (const [name, [, words]] of Object.entries(faults)) {
    itWith(language)(`${language}: ${name} is named, with its line and a hint`, async () => {
      const turns = await play(name, ["12345"]);
      const { crash } = turns.at(-1);
      expect(crash).toMatchObject({
        message: expect.stringMatching(words),
        place: { file: `main.${language}`, line: turns.line },
      });
      expect(turns.at(-1).text).toBe("");
      expect(inPlainWords(crash.message, advice)).toBeDefined();
    });
  }
  for (const name of language === "c" ? Object.keys(HARMLESS) : []) {
    itWith("c")(`${name} does no harm`, async () => {
      expect((await play(name))[0].state).toBe("finished");
    });
  }
}

const summing = (start, step = "n") => ({
  fixtures: { "a.txt": "[[2]]\n[[3]]\n{{end of input}}\n5\n" },
  program: {
    "sum.c": `#include <stdio.h>\nint main() {\n  int n, unused, sum${start};\n  while (scanf("%d", &n) == 1)\n    sum += ${step};\n  printf("%d\\n", sum);\n}`,
  },
});

itWith("c")(
  "a sum that was never set fails, with its line and most of the points, and other warnings cost nothing",
  async () => {
    const { lab, stdout } = await judgeMadeUp(summing(""));
    expect(lab.checks).toMatchObject([{ status: "failed", score: 0.8 }]);
    expect(stdout).toMatch(/Could \S*sum\.c:\d be the cause\? sum may be used before/);
    expect(stdout).toContain("if new variables started as 0");
    expect((await judgeMadeUp(summing(" = 0"))).lab.score).toBe(1);
  },
);

itWith("c")("an unset variable earns nothing for a program that is wrong anyway", async () => {
  const { lab, stdout } = await judgeMadeUp(summing("", "rand() % 1"));
  expect(lab.score).toBe(0);
  expect(stdout).not.toContain("started as 0");
  expect(stdout).toContain("unless main first calls srand");
});
