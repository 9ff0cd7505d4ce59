import { describeRule } from "./judge.ts";

const SHAPE = {
  rule: "class",
  name: "Shape",
  abstract: true,
  protectedField: true,
  publicMethods: ["move"],
  abstractMethods: ["show"],
};
const MOVE = "    def move(self): pass\n";
const SHOW = "    @abstractmethod\n    def show(self): pass\n";

describeRule(SHAPE, [
  ["ts", "export abstract class Shape { protected x = 0; move() {} abstract show(): void; }"],
  [
    "ts",
    "abstract class Shape { constructor(protected readonly at: Point) {} public move = () => {}; abstract show: () => string; }",
  ],
  [
    "ts",
    { "a.ts": "class Shape {}", "b.ts": "abstract class Shape { protected x; move() {} abstract show(); }" },
  ],
  [
    "ts",
    "\nabstract class Shape { x = 0; move() {} abstract show(): void; }",
    "a.ts:2: Shape should have a protected field",
  ],
  [
    "ts",
    "abstract class Shape { protected x; private move() {} abstract show(); }",
    "should have a public method move",
  ],
  ["ts", "abstract class Shape { protected x; move() {} show() {} }", "should have an abstract method show"],
  ["ts", "interface Shape {}", "there is no class named Shape"],
  ["js", "class Shape { move() {} }"],
  ["js", "const Shape = class { move() {} };"],
  ["js", "class Shape { #move() {} }", "a.js:1: Shape should have a public method move"],
  ["java", "abstract public class Shape { protected int x, y; public void move() {} abstract void show(); }"],
  [
    "java",
    "interface D { void show(); } class A { static abstract class Shape implements D { protected Point at; public void move() {} } }",
  ],
  [
    "java",
    "abstract class Shape { protected int x; void move() {} abstract void show(); }",
    "should have a public method move",
  ],
  [
    "java",
    "\nabstract class Shape { private int x; public void move() {} abstract void show(); }",
    "a.java:2: Shape should have a protected field",
  ],
  [
    "java",
    "abstract class Shape { protected int x; public void move() {} void show() {} }",
    "should have an abstract method show",
  ],
  ["py", `class Shape(ABC):\n${MOVE}${SHOW}`],
  [
    "py",
    `@dataclass\nclass Shape(metaclass=abc.ABCMeta):\n${MOVE}    @abc.abstractmethod\n    def show(self): ...`,
  ],
  ["py", `class Shape:\n${MOVE}    def show(self):\n        raise NotImplementedError()`],
  ["py", `class Drawable(ABC):\n${SHOW}class Shape(Drawable):\n${MOVE}`],
  ["py", `class Drawable(Protocol):\n    def show(self): ...\nclass Shape(Drawable):\n${MOVE}`],
  [
    "py",
    `\nclass Shape(ABC):\n${MOVE}    def show(self): print(1)`,
    "a.py:2: Shape should have an abstract method show",
  ],
]);

describeRule({ rule: "class", name: "Shape", abstract: true }, [
  ["ts java", "class Shape {}", ":1: Shape is an empty class"],
  ["py", 'class Shape(ABC):\n    """To do."""', ":1: Shape is an empty class"],
  ["java", "class Shape { int x; }", ":1: Shape should be an abstract class"],
  ["ts", "class Shape { x = 0; }", ":1: Shape should be an abstract class"],
  ["py", "class Shape: x = 0", "a.py:1: Shape should be an abstract class"],
  ["js", "class Shape { x = 0; }"],
]);

describeRule({ rule: "class", name: "Line", extends: "Shape" }, [
  ["ts js java", "class Shape {} class Line extends Shape {}"],
  ["ts js java", "class Shape {} class TwoPoints extends Shape {} class line extends TwoPoints {}"],
  ["ts java", "class Shape<T> {} class Line extends shapes.Shape<Point> implements A, B {}"],
  ["ts js java", "class Shape {}\nclass Line { Line() {} }", ":2: Line should extend Shape"],
  ["py", "class Shape: pass\nclass Line(shapes.Shape, Drawable): pass"],
  ["py", "class Shape: pass\nclass Line(object): x = 0", "a.py:2: Line should extend Shape"],
]);

describeRule({ rule: "interface", methods: ["move", "show"] }, [
  ["ts", "interface D { move(): void; show: () => void }\nabstract class Shape implements D {}"],
  ["ts", "type D = { move(): void; show(): void };\nclass Line extends Shape implements D {}"],
  ["ts", "\ninterface D { move(): void; show(): void }\nclass Shape {}", "a.ts:2: no class implements D"],
  ["java", "interface D { void move(); default void show() {} } class Shape implements D {}"],
  ["java", "interface M { void move(); } interface S { void show(); } class Shape implements M, S {}"],
  [
    "java",
    "interface M { void move(); } interface D extends M { void show(); } record Line() implements D {}",
  ],
  [
    "java",
    "\ninterface M { void move(); } class Shape implements M { void show() {} }",
    "a.java:2: the interface M should declare show",
  ],
  ["js", "class Shape {}"],
  ["py", "class Shape: pass"],
]);

const SCRIPT = "export class McmLength {}";
const JAVA = "package shop.measures; public class McmLength {}";
const PYTHON = "class McmLength: pass";
const STRAY = "McmLength should be in a package or module named measures";

describeRule({ rule: "module", name: "measures", classes: ["McmLength"] }, [
  ["ts", { "a.ts": 'import { McmLength } from "./measures/length.ts";', "measures/length.ts": SCRIPT }],
  ["js", { "a.js": 'const { McmLength } = require("./Measures");', "Measures.js": SCRIPT }],
  ["js", { "a.mjs": 'await import("./measures.mjs");', "measures.mjs": SCRIPT }],
  ["ts", { "a.ts": 'import "./units.ts";', "units.ts": `\n${SCRIPT}` }, `units.ts:2: ${STRAY}`],
  ["ts", { "measures.ts": SCRIPT }, STRAY],
  ["java", { "A.java": "import shop.measures.*; class A {}", "McmLength.java": JAVA }],
  [
    "java",
    { "A.java": "package shop.measures; class A {}", "McmLength.java": JAVA },
    "does not import measures",
  ],
  ["java", { "A.java": "class A {}", "measures/McmLength.java": "class McmLength {}" }, STRAY],
  ["py", { "a.py": "import measures as m", "measures.py": PYTHON }],
  ["py", { "a.py": "from measures.length import *", "measures/length.py": PYTHON }],
  ["py", { "a.py": `import math\n${PYTHON}` }, `a.py:2: ${STRAY}`],
]);
