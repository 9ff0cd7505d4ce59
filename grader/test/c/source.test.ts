import { describeRule } from "../source/judge.ts";

const main = (body) => `int main(void) { ${body} }`;

describeRule({ rule: "function-comments" }, [
  [
    "c cpp",
    "// Doubles.\nint twice(int n);\n/* Starts. */\nint main() { }\nint twice(int n) { return 2 * n; }",
  ],
  ["cpp", { "a.cpp": "void Card::pay() { }", "a.h": "class Card {\n  // Pays.\n  void pay();\n};" }],
  ["c cpp", "char *name(void) { return 0; }", "the function name has no comment"],
]);

describeRule({ rule: "loop-comments" }, [
  ["c cpp", main("\n// Counts.\ndo { } while (0);")],
  ["cpp", main("for (int n : all) { }"), "this loop has no comment"],
]);

describeRule({ rule: "function", name: "getAnswer", parameters: 0, usesArray: true }, [
  ["c cpp", `char *ALL[] = {"a"}; char *get_answer(void) { return ALL[0]; } ${main("get_answer();")}`],
  ["c", `char ALL[2][9]; void getAnswer(char *out) { strcpy(out, ALL[0]); } ${main("getAnswer(line);")}`],
  [
    "c cpp",
    `int getAnswer(void); int ALL[2]; int getAnswer(void) { return ALL[0]; } ${main("")}`,
    "never called",
  ],
  [
    "c",
    `int ALL[2]; int getAnswer(int n) { return ALL[n]; } ${main("getAnswer(1);")}`,
    "should take 0 arguments",
  ],
]);

describeRule({ rule: "arrays", dimensions: 2 }, [
  ["c cpp", main("char grid[3][3]; grid[0][0] = 1;")],
  ["c", main("int **grid; grid = malloc(9); grid[0][0] = 1;")],
  ["cpp", `typedef vector<vector<char> > Grid; ${main("Grid grid(3); show(grid);")}`],
  ["cpp", main("vector<string> rows(3); show(rows);")],
  ["c cpp", main("int row[3]; row[0] = 1;"), "found 0"],
]);

describeRule({ rule: "arrays" }, [
  ["c cpp", main("char line[80]; gets(line);"), "found 0"],
  ["c cpp", main("int hits[10];"), "hits is never used"],
]);

describeRule({ rule: "switch" }, [
  ["c cpp", main("switch (n) { case 1: break; }")],
  ["c cpp", "void a() {} void b() {} void c() {} void (*menu[])() = {a, b, c};"],
  ["c cpp", main("int all[] = {1, 2, 3};"), "no switch"],
]);

describeRule(
  { rule: "class", name: "Shape", abstract: true, protectedField: true, publicMethods: ["move"] },
  [
    ["cpp", "class Shape { protected: int x; public: void move(); virtual void show() const = 0; };"],
    [
      "cpp",
      "class Shape { protected: int x; virtual void show() = 0; void move(); };",
      "a public method move",
    ],
    ["cpp", "struct Shape { void move() { } protected: int x; };", "be an abstract class"],
  ],
);

describeRule({ rule: "interface", methods: ["show"] }, [
  [
    "cpp",
    "struct Figure { virtual void show() = 0; virtual ~Figure() {} }; class Dot : public ns::Figure { void show() { } };",
  ],
  ["cpp", "struct Figure { int x; virtual void show() = 0; };", "no interface"],
]);

describeRule({ rule: "module", name: "measures", classes: ["Length"] }, [
  ["c", { "a.c": '#include "measures.h"', "measures.h": "typedef struct { int cm; } Length;" }],
  ["cpp", "class Length { int cm; };", "should be in a package or module"],
]);

describeRule({ rule: "pattern", what: "goto", forbidden: true, c: "goto $LABEL;", cpp: "goto $LABEL;" }, [
  ["c cpp", main("end: goto end;"), "goto is not allowed"],
  ["c cpp", main("return 0;")],
]);

describeRule({ rule: "pattern", what: "sort", forbidden: true, c: "qsort($$$)", cpp: "sort($$$)" }, [
  ["c", main("qsort(all, 3, 4, compare);"), "sort is not allowed"],
  ["cpp", main("std::sort(a, b);"), "sort is not allowed"],
  ["cpp", main("sort(a, b);"), "sort is not allowed"],
  ["c cpp", main("my_sort(a, b);")],
]);

describeRule({ rule: "pattern", what: "push_back", cpp: "$V.push_back($X)" }, [
  ["cpp", main("all->push_back(1);")],
  ["cpp", main("all.push_back(1);")],
]);
