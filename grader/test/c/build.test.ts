import { basename } from "node:path";
import { describe, expect, it } from "vitest";
import { c, cpp } from "../../src/languages/c/c.ts";
import { labgrade } from "../support/cli.ts";
import { folderWith } from "../support/folders.ts";
import { GREETING, gradeMadeUp, judgeMadeUp, madeUpCourse } from "../support/made-up.ts";
import { itWith } from "../support/needs.ts";
import { build, talk, textsOf } from "../support/programs.ts";

describe("a program's files", () => {
  const programsIn = (language, texts) => {
    const links = language.link(Object.entries(texts).map(([path, text]) => ({ path, text })));
    return links.entries.map((entry) => links.programOf([entry]).files.map(({ path }) => path));
  };

  it("are those that define what it declares, and no other lab's", () => {
    expect(
      programsIn(c, {
        "one.c": '#include "lib\\Tools.h"\nint main() { return helper(); }',
        "two.c": '// #include "tools.h"\nint twice(int n) { return n; }\nint main(void) { return twice(1); }',
        "tools.h": "int twice(int);\nextern int count;",
        "sums.c": "int twice(int n) { return 2 * n; }",
        "counter.c": "int count = 0;",
        "helper.c": "int helper() { return 0; }",
        "old/helper.c": "int helper() { broken",
        "unused.c": "static int twice(int n) { return 0; }",
      }),
    ).toEqual([["one.c", "tools.h", "helper.c", "sums.c", "counter.c"], ["two.c"]]);
  });

  it("include the methods of a class, from the nearest folder", () => {
    expect(
      programsIn(cpp, {
        "a/main.cpp": '#include "card.h"\nint main() {}',
        "a/card.h": "namespace lunch { class Card : public Base { void pay(); }; }",
        "a/money.cpp": "namespace lunch { void Card::pay() {} }",
        "b/card.cpp": "void Card::pay() {}",
      }),
    ).toEqual([["a/main.cpp", "a/card.h", "a/money.cpp"]]);
  });
});

describe("with an old copy of a helper file", () => {
  const main =
    '#include <stdio.h>\n#include "words.h"\nint main() { char name[9]; printf("Name? "); gets(name); printf("%s, %s!\\n", word(), name); }';
  const saying = (word) => `char *word(void) { return "${word}"; }`;
  const gradedWith = async (files, ...args) => {
    const work = folderWith({
      "greet.c": main,
      "words.h": "char *word(void);",
      "backup.c": saying("Bye"),
      ...files,
    });
    return (await gradeMadeUp({}, "--submission", work, "--sandbox", "none", ...args)).lab;
  };

  itWith("c")("the one that is named like the header is taken", async () => {
    expect((await gradedWith({ "words.c": saying("Hello") })).score).toBe(1);
  });

  itWith("c")("two that nothing tells apart are ambiguous, and --entry chooses", async () => {
    const files = { "final.c": saying("Hello") };
    expect(await gradedWith(files)).toMatchObject({
      status: "ambiguous",
      candidates: ["backup.c", "final.c"],
    });
    expect((await gradedWith(files, "--entry", "greet=final.c")).score).toBe(1);
  });
});

itWith("cpp")("a C++ program can use the course's C library", async () => {
  const { lab, stdout } = await judgeMadeUp({
    lab: { provided: "support" },
    fixtures: {
      "a.txt": "./caesar 7\n",
      "support/course.h": "#include <stdlib.h>\nint *seven(void);",
      "support/course.c":
        '#include "course.h"\nint *seven(void) { int *new = malloc(4); *new = 7; return new; }',
    },
    program: {
      "caesar.cpp":
        '#include <cstdio>\n#include "course.h"\nint main(int, char **argv) { printf("%s %d\\n", argv[0], *seven()); }',
    },
  });
  expect(lab.score, stdout).toBe(1);
});

const AS_AT_HOME = {
  "a strcmp of its own, with another meaning": [
    "c",
    '#include <stdio.h>\nint strcmp(char *a, char *b) { return *a == *b; }\nint main() { if (strcmp("a", "a")) printf("ok"); }',
  ],
  "an inline function": [
    "c",
    '#include <stdio.h>\ninline void say(void) { printf("ok"); }\nint main() { say(); }',
  ],
  "void main, which calls itself": [
    "c",
    '#include <stdio.h>\nint n;\nvoid main() { if (n++) { printf("ok"); return; } main(); }',
  ],
  "K&R's getline, and a function that lacks its return": [
    "c",
    '#include <stdio.h>\nint getline(char s[], int most) { printf("ok"); }\nmain() { getline("", 0); }',
  ],
  "functions with the names of the shim's": [
    "c",
    '#include <stdio.h>\nint time; void read(int *n) { *n = 1; } void write(int n) { printf("ok"); }\nint main() { read(&time); write(time); }',
  ],
  "what Dev-C++ and Visual Studio give a new project": [
    "cpp",
    `#include "stdafx.h"\n#include "pch.h"\nint _tmain(int argc, _TCHAR *argv[]) { char k[] = "K", o[9];
      if (!stricmp(strrev(itoa(-12, o, 10)), "21-")) printf("%s%s", itoa(24, o, 36), strlwr(k)); }`,
  ],
  "Visual Studio's secure functions, and a header that Xcode has named": [
    "cpp",
    {
      "main.cpp": `#include <cstdio>\n#include "Word.h"\nint main() { char o[9], k[9]; int n; FILE *file;
        sscanf_s("o 1 k", "%s %d %s", o, 9u, &n, k, 9u); strcat_s(o, k); strcpy_s(k, sizeof k, o);
        if (fopen_s(&file, "none", "r") && n == ONE) printf_s("%s", k); }`,
      "Word.hpp": "struct Word { bool isSet; }; const int ONE = 1;",
    },
  ],
  "several files, one of them included": [
    "c",
    {
      "my lab/Main (1).C":
        '#include <Stdio.h>\n#include "WORDS.H"\n#include "k.c"\nint main() { printf("%s%s", o(), k()); }',
      "words.h": "char *o(void);",
      "my lab/k.c": 'char *k(void) { return "k"; }',
      "-o.c": 'char *o(void) { return "o"; }',
    },
  ],
  "void main and gets in C++, with a C file": [
    "cpp",
    {
      "main.cpp":
        "#include <cstdio>\nconst char *word();\nint none() {}\nvoid main() { none(); printf(word()); if (!word()) gets(0); }",
      "word.c": 'const char *word() { return "ok"; }',
    },
  ],
};

for (const [name, [language, code]] of Object.entries(AS_AT_HOME)) {
  itWith(language)(`builds ${name}`, async () => {
    const turns = await talk(await build(language, code));
    expect([textsOf(turns), turns[0].exitStatus]).toEqual([["ok"], 0]);
  });
}

const graded = async (program) => (await judgeMadeUp({ program })).lab;

itWith("c")("shows every compile error, in the student's own files, with a hint", async () => {
  const { checks, doesNotCompile } = await graded({
    "my main.c": '#include "a.h"\nint main() {\n  return count;\n}',
    "a.h": "\nint f(void) { return 1 }",
  });
  expect(doesNotCompile).toBe(true);
  expect(checks[0].findings.map(({ code }) => `${basename(code.file)}:${code.line}`)).toEqual([
    "a.h:2",
    "my main.c:3",
  ]);
  expect(checks[0].hint).toContain("A ; is missing");
});

itWith("c")("names a function that is never defined, and a main that is missing", async () => {
  expect((await graded({ "a.c": "int main() { prinft(); }" })).checks[0].message).toContain(
    "undefined reference to 'prinft'",
  );
  expect((await graded({ "a.c": "int mian() {}" })).checks[0].message).toContain("There is no function main");
});

itWith("c")("leaves out an error that an older standard does not have", async () => {
  const { checks } = await graded({
    "a.c": "#include <stdio.h>\nint getline(void) { return 0; }\nint main() { oops; }",
  });
  expect(checks[0].findings.map(({ code }) => code.line)).toEqual([3]);
});

itWith("c")("leaves a program for Windows to a person", async () => {
  expect(
    await graded({ "a.c": "#include <windows.h>\nint main() { HANDLE screen = GetStdHandle(0); }" }),
  ).toMatchObject({
    status: "error",
    message: expect.stringContaining("may compile only on Windows"),
  });
});

it("gives no grade without a compiler", async () => {
  const cwd = madeUpCourse({ fixtures: { "a.txt": GREETING }, program: { "a.c": "int main() {}" } });
  const { stdout, exitCode } = await labgrade([], { cwd, env: { PATH: folderWith({}) } });
  expect(exitCode).toBe(2);
  expect(stdout).toMatch(process.platform === "win32" ? /WSL/ : /need gcc or clang/);
});

itWith("c")("can end the input without Enter", async () => {
  const counting = (end) => ({
    fixtures: { "a.txt": `[[ab]]\n{{${end}}}\n2\n` },
    program: {
      "a.c":
        '#include <stdio.h>\nint main() { int n = 0; while (getchar() != EOF) n++; printf("%d\\n", n); }',
    },
  });
  expect((await judgeMadeUp(counting("end of input without Enter"))).lab.score).toBe(1);
  expect((await judgeMadeUp(counting("end of input"))).lab.score).toBe(0);
});
