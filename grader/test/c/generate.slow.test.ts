// C and C++ as references, whose comparisons the grader follows to their boundaries.
import { expect } from "vitest";
import { courseOf, DISTANCE, inJavaScript, submit } from "../generate/support.ts";
import { judgeMadeUp } from "../support/made-up.ts";
import { itWith } from "../support/needs.ts";

const CONSTANTS = `#define RATE 7\n#if RATE * 2 > 3\n#endif\nenum { far = 2000 + 211 };\nconst int size = 1 + 1;\nchar line[far + 1];`;
const RULE = `static int calls = far - 1; switch (calls) { case far + 1: break; }
  double fee = km * 0.35; if (km * 3 >= far) fee -= 9; if (km == 413) fee = 0;`;
const FEES = {
  c: `#include <stdio.h>\n${CONSTANTS}\nint main() { int km; char *p = line; printf("Distance: "); scanf("%d", &km);
    if (p + 1 == NULL) return 1; ${RULE} printf("Fee: %.2f\\n", fee); }`,
  cpp: `#include <iomanip>\n#include <iostream>\nusing namespace std;\n${CONSTANTS}\nint main() { int km; string a = "Dist", b = "ance: ";
    cout << a + b; cin >> km; ${RULE} cout << "Fee: " << fixed << setprecision(2) << fee << endl; }`,
};
const fee = (edge, odd) =>
  inJavaScript(`(km == ${odd} ? 0 : km * 0.35 - (km * 3 ${edge} 2211 ? 9 : 0)).toFixed(2)`);

for (const [language, code] of Object.entries(FEES)) {
  itWith(language)(`a reference in ${language} gives cases on its boundaries`, async () => {
    const course = courseOf(DISTANCE, { [`fee.${language}`]: code });
    expect((await submit(course, fee(">=", 413))).status).toBe("passed");
    expect((await submit(course, fee(">", 413))).findings[0].input).toEqual(["737"]);
    expect((await submit(course, fee(">=", -1))).findings[0].input).toEqual(["413"]);
  });
}

itWith("c")("a C function is a reference for calls", async () => {
  const course = courseOf(
    { call: "above({{list of integer 0..999}})" },
    {
      "a.c":
        "int above(int a[], int n) { int count = 0; while (n--) count += a[n] * 3 > 1851; return count; }",
    },
  );
  const above = (sign) => ({ "a.js": `const above = (all) => all.filter((n) => n ${sign} 617).length;` });
  expect((await submit(course, above(">"))).status).toBe("passed");
  expect((await submit(course, above(">="))).message).toMatch(/^above\(.*617.*\) returned/);
});

itWith("c")("a C program has its arguments, its files and the course's library", async () => {
  const { lab, stdout } = await judgeMadeUp({
    lab: { files: "data", provided: "support" },
    fixtures: {
      "a.txt": "{{arguments in.txt}}\n{{exit 4}}\n{{file out.txt}}\n42\n",
      "data/in.txt": "21",
      "support/course.h": "int twice(int);",
      "support/course.c": "int twice(int n) { return 2 * n; }",
    },
    program: {
      "a.c": `#include <course.h>\n#include <stdio.h>\nint main(int argc, char *argv[]) { int n; freopen(argv[1], "r", stdin);
        scanf("%d", &n); fprintf(fopen("out.txt", "w"), "%d\\n", twice(n)); return 4; }`,
    },
  });
  expect(lab.score, stdout).toBe(1);
});
