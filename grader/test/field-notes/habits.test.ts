// Habits seen in public solutions to these labs, each with the verdict that it must get.
import { expect } from "vitest";
import { edited, row } from "./edits.ts";

const inEach = (edits) => ({ typescript: edits, java: edits, python: edits });

row("Banner differs from the sample", {
  lab: "darts",
  ...inEach([["Welcome to the Simplified Dart Game!", "Assignment 3, question 1: 10 regions, 1000 points"]]),
});

row("Prompts reworded or misspelt", {
  lab: "squares",
  loses: ["sample-text"],
  ...inEach([
    ["Enter your choice (1 to 9): ", "Pick 1-9 > "],
    ["How many rows and columns", "How many rows and colums"],
    ["Which character do you want", "Wich charactor"],
  ]),
});

const accented = (language, encoding) => {
  const files = edited("wizard", language, [["Yes!", "Yes! Voilà, señor"]]);
  return Object.fromEntries(Object.entries(files).map(([name, text]) => [name, Buffer.from(text, encoding)]));
};
for (const [name, encoding] of [
  ["Non-ASCII source", "utf8"],
  ["Non-ASCII source, in Windows-1252", "latin1"],
]) {
  row(name, {
    lab: "wizard",
    only: "sample-text",
    loses: ["sample-text"],
    verify: ({ stdout }) => expect(stdout).toContain("Yes! Voilà, señor"),
    ...Object.fromEntries(["typescript", "java", "python"].map((id) => [id, accented(id, encoding)])),
  });
}

row("A new Scanner for each question", {
  lab: "wizard",
  java: [["!in.hasNextLine() || in.nextLine()", "new Scanner(System.in).nextLine()"]],
});

row("System.exit, and Math.random()", {
  lab: "wizard",
  typescript: [["answer(Math.random));\n}", "answer(Math.random));\n}\nprocess.exit(1);"]],
  java: [
    ["break;", "System.exit(1);"],
    ["coin.nextBoolean()", "Math.random() < 0.5"],
  ],
  python: [["\n    main()", "\n    main()\n    exit(1)"]],
});

row("nextDouble() as an index, from a new Random per call", {
  lab: "darts",
  only: "region-odds",
  java: [["random.nextInt(values.length)", "(int) (new Random().nextDouble() * 10)"]],
  python: [["random.randrange(len(values))", "int(random.Random().random() * 10)"]],
});

row("%3d runs integers together", {
  lab: "squares",
  only: "integers",
  typescript: [["cell.padStart(width)", "cell.padStart(3)"]],
  java: [
    ['start + n * n > 100 ? "%3d" : "%2d"', '"%3d"'],
    ['String.join(" ", row)', 'String.join("", row)'],
  ],
  python: [
    ["rjust(width)", "rjust(3)"],
    ['" ".join(row)', '"".join(row)'],
  ],
});

row("Tabs, wide cells, a blank line after each row, NUL characters as blanks", {
  lab: "squares",
  typescript: [
    ['padStart(width)).join("")).join("\\n")', 'padStart(5)).join("\\t")).join("\\n\\n")'],
    ['border : " "', 'border : "\\0"'],
  ],
  java: [
    ['" " + String.join(" ", row)', 'String.join("\\t", row) + "\\n"'],
    ['askChar("for the border"), " "', 'askChar("for the border"), "\\0"'],
  ],
  python: [
    ['" " + " ".join(row)', '"".join(cell.center(6) for cell in row) + "\\n"'],
    ['ask_char("for the border"), " "', 'ask_char("for the border"), "\\0"'],
  ],
});

row("A stray debug line", {
  lab: "mix",
  loses: ["sample-text"],
  typescript: [['askArray("b");', 'askArray("b"); console.log("DEBUG length", a.length);']],
  java: [['read(in, "b");', 'read(in, "b"); System.out.println("DEBUG length " + a.length);']],
  python: [["    print(", '    print("DEBUG length", len(a))\n    print(']],
});

row("Nine dart regions", {
  lab: "darts",
  loses: ["region-odds"],
  typescript: [["VALUES.length - 1", "8"]],
  java: [["nextInt(values.length)", "nextInt(9)"]],
  python: [["randrange(len(values))", "randrange(9)"]],
});

row("Yards subtracted", {
  lab: "pass-run-1",
  loses: ["plays"],
  typescript: [["location += ", "location -= "]],
  java: [["location += ", "location -= "]],
  python: [["location += ", "location -= "]],
});

row("Checker colours swapped", {
  lab: "squares",
  loses: ["checkered"],
  typescript: [["? second : first", "? first : second"]],
  java: [["/ 2) % 2 == 1", "/ 2) % 2 == 0"]],
  python: [["// 2) % 2 == 1", "// 2) % 2 == 0"]],
});

row("Diagonals wrong at odd sizes", {
  lab: "squares",
  loses: ["diagonal-bars"],
  typescript: [["isEven(row + column)", "isEven(row + column + size)"]],
  java: [["(r + c) % 2", "(r + c + n) % 2"]],
  python: [["(r + c) % 2", "(r + c + n) % 2"]],
});

row("Checkered size 0 accepted", {
  lab: "squares",
  loses: ["validation"],
  typescript: [["size >= MIN_SIZE &&", "size >= 0 &&"]],
  java: [["4, 20, 4)", "0, 20, 4)"]],
  python: [["range(4, 21, 4)", "range(0, 21, 4)"]],
});
