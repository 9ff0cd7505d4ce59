import { expect, it } from "vitest";
import { check, judgeMadeUp } from "../support/made-up.ts";
import { describeRule, findings, inClass, inMethod } from "./judge.ts";

describeRule({ rule: "function", name: "getYardsMoved", parameters: 1 }, [
  ["ts js", "function getYardsMoved(play) { return 1; }\ngetYardsMoved('p');"],
  ["ts js", "const GetYardsMoved = play => 1;\n['p'].map(GetYardsMoved);"],
  ["ts js", "function getYardsMoved(play, random = Math.random) { return 1; }\nspot += getYardsMoved('p');"],
  ["ts js", "const game = { getYardsMoved: function (play) { return 1; } };\ngame.getYardsMoved('p');"],
  ["ts js", "class Game { getYardsMoved(...plays) { return 1; } turn() { this.getYardsMoved('p'); } }"],
  ["ts", "function getYardsMoved(play: string, extra?: number): number { return 1; }\ngetYardsMoved('p');"],
  ["js", { "a.js": "require('./b').getYardsMoved('p');", "b.js": "exports.getYardsMoved = (play) => 1;" }],
  [
    "ts js",
    "\nfunction getYardsMoved(play, spot) { return 1; }\ngetYardsMoved('p', 1);",
    ":2: getYardsMoved should take 1 argument",
  ],
  [
    "ts js",
    "function getYardsMoved(play) { getYardsMoved(play); }\n'getYardsMoved'; // getYardsMoved",
    ":1: getYardsMoved is never called",
  ],
  ["ts js", "const getYardsMoved = 5;", "there is no function named getYardsMoved"],
  ["java", inClass("static int getYardsMoved(char play) { return 1; } int x = getYardsMoved('p');")],
  [
    "java",
    inClass(
      "int getYardsMoved(char p) { return getYardsMoved(p, 1); } int getYardsMoved(char p, int n) { return n; } int x = getYardsMoved('p');",
    ),
  ],
  [
    "java",
    inClass("\nint getYardsMoved() { return 1; } int x = getYardsMoved();"),
    "a.java:2: getYardsMoved should take",
  ],
  ["py", "def get_yards_moved(play: str, rng=None, **rest): return 1\nget_yards_moved('p')"],
  ["py", "class Game:\n    def getYardsMoved(self, play): return 1\nprint(f'{Game().getYardsMoved(1)}')"],
  ["py", "get_yards_moved = lambda play: 1\nget_yards_moved('p')"],
  ["py", "def get_yards_moved(play): return 1", "a.py:1: get_yards_moved is never called"],
]);

describeRule({ rule: "function", name: "getAnswer", usesArray: true }, [
  ["ts js", "const ALL = Object.freeze(['a', 'b']);\nconst getAnswer = () => pick(ALL);\ngetAnswer();"],
  ["ts js", "function getAnswer() { return ['a', 'b'].at(n); }\ngetAnswer();"],
  [
    "ts js",
    "const all = 'a|b'.split('|');\nfunction draw() { return all.pop(); }\nfunction getAnswer() { return draw(); }\ngetAnswer();",
  ],
  [
    "ts js",
    "const all = [];\nfunction getAnswer() { switch (n) { case 1: return 'all'; } }\ngetAnswer();",
    ":2: getAnswer should get its result from an array",
  ],
  [
    "java",
    inClass('static String all[] = {"a"}; String getAnswer() { return all[0]; } String x = getAnswer();'),
  ],
  [
    "java",
    inClass(
      "ArrayList all = new ArrayList(); Object getAnswer() { return all.get(0); } Object x = getAnswer();",
    ),
  ],
  ["java", inClass('String getAnswer() { return List.of("a").get(0); } String x = getAnswer();')],
  [
    "java",
    inClass('String getAnswer() { return n > 0 ? "a" : "b"; } String x = getAnswer();'),
    "from an array",
  ],
  ["py", "ALL = 'a', 'b'\ndef get_answer(): return random.choice(ALL)\nget_answer()"],
  ["py", "def get_answer(): return random.choice(['a', 'b'])\nget_answer()"],
  ["py", "def get_answer():\n    if n: return 'a'\n    return 'b'\nget_answer()", "from an array"],
]);

const USE = "use(hits, points, values, all, grid, draw, blank, VALUES);";

/** Adds code that mentions the arrays, since one that is never used does not count. */
function describeUsed(rule, rows) {
  const withUse = ([extensions, code, message]) => [
    extensions,
    `${code}\n${extensions === "java" ? inMethod(USE) : USE}`,
    message,
  ];
  describeRule(rule, rows.map(withUse));
}

describeRule({ rule: "arrays" }, [
  ["java", inMethod("\nint[] spare = new int[4];"), "a.java:2: the array spare is never used"],
  ["py", "spare = [0] * 4  # spare", "a.py:1: the array spare is never used"],
  ["ts js", "const spare = [1, 2];", "the array spare is never used"],
]);

describeUsed({ rule: "arrays", count: 2 }, [
  ["ts js", "const values = [7, 5], hits = new Array(10).fill(0);"],
  ["ts js", "const hits = Array.from({ length: 10 }, () => 0);\nconst points = hits.map((n) => n * 2);"],
  ["ts js", "const game = { hits: Array(10), points: new Int32Array(10) };"],
  ["ts js", "class Game { hits = []; constructor() { this.points = [...this.hits]; } }"],
  ["ts js", "const [hits, points] = [Array(10), Array(10)];"],
  ["ts js", "function zeros() { const all = []; return all; }\nconst hits = zeros();"],
  ["ts js", "const game = { hits: () => { return []; } };", "found 1"],
  ["ts js", "const hits = {}, bytes = Buffer.from(text);\nhits[region] = 1;", "found 0"],
  ["ts", "let game: { hits: number[]; points: number[] };", "found 0"],
  ["py", "hits = {}\nhits[region] = 1\nline = '%d %d' % (a, b)", "found 0"],
  ["ts", "const values = [7, 5] as const;\nlet hits: number[];"],
  [
    "ts js",
    "\nlet hits = [];\nhits = [0];\nconst same = hits;",
    ":2: expected at least 2 arrays, but found 1",
  ],
  ["ts js", "const line = ['a', 'b'].join(' ');\nconst [a, b] = [1, 2];", "found 0"],
  ["java", inMethod("int[] hits = new int[10], points = {1};")],
  ["java", inMethod("int hits[] = new int[10]; var points = new int[n];")],
  ["java", inMethod("List<Integer> hits = new ArrayList<>(); var values = List.of(7);")],
  [
    "java",
    inClass("\nint[] hits;\npublic static void main(String[] args) { var first = hits[0]; }"),
    "a.java:2: expected at least 2 arrays, but found 1",
  ],
  ["py", "VALUES = (7, 5)\nhits = [0] * 10"],
  ["py", "hits, points = [0] * 10, [0 for _ in range(10)]"],
  ["py", "hits = list()\npoints = hits[:]"],
  [
    "py",
    "def play():\n    hits = []\n    line = ' '.join(['a'])\n    return (hits, line)",
    "a.py:2: expected at least 2 arrays, but found 1",
  ],
]);

const NO_GRID = "expected at least 1 two-dimensional array, but found 0";
describeUsed({ rule: "arrays", dimensions: 2 }, [
  ["ts js", "const grid = Array.from({ length: n }, () => Array(n).fill(' '));"],
  ["ts js", "const grid = [...Array(n)].map(() => { const row = []; return row; });"],
  ["ts js", "const grid = new Array(n).fill(new Array(n));"],
  ["ts js", "const grid = [];\nfor (;;) { const row = []; grid.push(row); }"],
  ["ts js", "const grid = new Array(n);\ngrid[r] = new Array(n);"],
  ["ts js", "function row() { return Array(n); }\nconst grid = [];\ngrid.push(row());"],
  [
    "ts js",
    "const range = (n) => [...Array(n).keys()];\nconst draw = (n) => range(n).map((r) => range(n).map((c) => r));",
  ],
  ["ts js", "function fill(grid) { grid[r][c] = '*'; }"],
  ["ts js", "const grid = [[0, 0], [0, 0]];"],
  ["ts", "const grid: string[][] = make();"],
  ["ts", "let grid: (string | null)[][];"],
  ["ts js", "const row = () => line.split('');\nconst grid = Array.from({ length: n }, row);"],
  ["ts js", "const copy = Array.from(Array(n)), rows = Array.from(Array(n), () => '*');", NO_GRID],
  ["ts js", "const sizes = line.split(' ').map(Number);", NO_GRID],
  ["ts js", "const rows = Array(n).fill(0).map(() => Array(n).fill('*').join(''));", NO_GRID],
  ["ts js", "const rows = [];\nrows.push('*'.repeat(n));\nconst all = [...rows, ...rows];", NO_GRID],
  ["ts js", "const menu = [['Full', full], ['Hollow', hollow]];", NO_GRID],
  ["java", inMethod("char[][] grid = new char[n][n];")],
  ["java", inMethod("char[] grid[];")],
  ["java", inMethod("var grid = new String[n][];")],
  ["java", inMethod("ArrayList<ArrayList<String>> grid;")],
  ["java", inClass("Object f() { return new char[4][4]; }")],
  ["java", inMethod("char[] row = new char[sizes[0]]; var other = new int[sizes[0]];"), NO_GRID],
  ["py", "grid = [[' '] * n for _ in range(n)]"],
  ["py", "grid = [[0] * n] * n"],
  ["py", "grid = [['*', *middle, '*'] for _ in range(n)]"],
  ["py", "blank = lambda n: [[' '] * n for _ in range(n)]"],
  ["py", "def draw(n):\n    return [[cell(r, c) for c in range(n)] for r in range(n)]"],
  ["py", "grid = []\nfor r in x:\n    row = []\n    grid.append(row)"],
  ["py", "grid = []\ngrid += [list(text)]"],
  ["py", "def fill(self):\n    self.grid[r][c] = '*'"],
  ["py", "sizes = [int(word) for word in line.split()]", NO_GRID],
  ["py", "rows = [''.join(['*' for c in x]) for r in x]", NO_GRID],
  ["py", "MENU = [('Full', 'fill'), ('Hollow', 'border')]", NO_GRID],
]);

const SCRIPT_FUNCTIONS = "function a() {}\nfunction b() {}\nfunction c() {}\n";
const PYTHON_FUNCTIONS = "def a(): pass\ndef b(): pass\ndef c(): pass\n";
describeRule({ rule: "switch" }, [
  ["ts js", "switch (n) { case 1: break; }"],
  ["ts js", `${SCRIPT_FUNCTIONS}const table = { 1: a, 2: b, 3: c };`],
  ["ts js", `${SCRIPT_FUNCTIONS}const table = { a, b, c };`],
  ["ts js", "const table = [{ draw() {} }, { draw: () => 1 }, { draw: function () {} }];"],
  ["js", { "a.js": "const table = new Map([[1, p.a], [2, p.b], [3, p.c]]);", "p.js": SCRIPT_FUNCTIONS }],
  [
    "ts js",
    `${SCRIPT_FUNCTIONS}if (n) a(); else b(); // switch\nconst results = [a(), b(), p.c()];`,
    "there is no switch statement",
  ],
  ["js", `${SCRIPT_FUNCTIONS}module.exports = { a, b, c };`, "there is no switch statement"],
  ["java", inMethod("switch (n) { case 1: break; default: }")],
  ["java", inMethod("int x = switch (n) { case 1 -> 2; default -> 3; };")],
  ["java", inMethod("Runnable[] table = { A::a, A::b, () -> c() };")],
  ["java", inMethod('if (n == 1) print("switch"); else if (n == 2) b();'), "there is no switch statement"],
  ["py", "match n:\n    case 1: pass"],
  ["py", `${PYTHON_FUNCTIONS}table = {1: a, 2: ('B', b), 3: lambda: c(1)}`],
  ["py", { "a.py": "import p\ntable = {1: p.a, 2: p.b, 3: p.c}", "p.py": PYTHON_FUNCTIONS }],
  ["py", `${PYTHON_FUNCTIONS}match = {1: a(), 2: b(), 3: c()}`, "there is no match statement or dictionary"],
]);

const SORTS = {
  rule: "pattern",
  what: "a call of sort",
  typescript: "$A.sort($$$)",
  java: "Arrays.sort($$$)",
};
describeRule({ ...SORTS, python: "sorted($$$)" }, [
  ["ts js", "const all = values.sort((a, b) => a - b);"],
  ["java", inMethod("Arrays.sort(values);")],
  ["py", "print(sorted(values))"],
  ["ts js java", "// Arrays.sort(values);", "expected a call of sort, but found none"],
  ["py", "'sorted(values)'", "expected a call of sort, but found none"],
]);
describeRule({ ...SORTS, forbidden: true }, [
  ["ts js", "values.reverse();"],
  ["ts js", "\nvalues.sort();", ":2: a call of sort is not allowed"],
  ["java", inMethod("\nArrays.sort(values);"), "a.java:2: a call of sort is not allowed"],
  ["py", "values.sort()"],
]);

const gradeByRule = (rule, program) =>
  judgeMadeUp({
    lab: { checks: [check("rule", { kind: "source", source: [rule] })] },
    fixtures: {},
    program,
  });

it("the report shows the line that a source rule points at", async () => {
  const files = { "ball.js": "// Picks.\nfunction getAnswer() {}\n\nfunction greet() {}\n" };
  const { lab, stdout } = await gradeByRule({ rule: "function-comments" }, files);
  expect(lab.checks).toMatchObject([
    { status: "failed", findings: [{ code: { file: "packages/greet/src/ball.js", line: 4 } }] },
  ]);
  expect(stdout).toMatch(/4 . function greet/);
});

it.each([
  ["passed", "console.log(1);"],
  ["failed", "console.log(1;"],
])("the rule that it compiles is %s for %s", async (status, text) => {
  const { lab } = await gradeByRule({ rule: "compiles" }, { "ball.js": text });
  expect(lab.checks).toMatchObject([{ status }]);
});

it.each([
  ["too long", "a = [1];\n".repeat(20_000)],
  ["nested too deeply", `a = ${"[".repeat(600)}${"]".repeat(600)};`],
])("code that is %s gets no verdict", async (cause, text) => {
  await expect(findings({ rule: "switch" }, "js", text)).rejects.toThrow(`a.js is ${cause}`);
});

it("counts a function as called if the lab itself calls it", async () => {
  const rule = { rule: "function", name: "halfOf" };
  const code = "function half_of(n) { return n / 2; }";
  expect(await findings(rule, "js", code)).toEqual([expect.stringContaining("is never called")]);
  expect(await findings(rule, "js", code, ["halfOf"])).toEqual([]);
});
