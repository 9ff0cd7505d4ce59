// Habits of real programs, each with the verdict that it must get. Wrong programs are in mistakes.yaml.
import { expect, it } from "vitest";
import { failed } from "../../../grader/test/support/cli.ts";
import { edited, gradeFiles, row } from "../../../grader/test/support/edits.ts";

row("A stray debug line", {
  lab: "mix",
  loses: ["sample-text"],
  typescript: [['askArray("b");', 'askArray("b"); console.log("DEBUG length", a.length);']],
});

row("A digit in the prompt is taken for the answer", {
  lab: "mix",
  loses: ["sample-text"],
  typescript: [["} = `", "} (up to 100 numbers, such as 1 2 3): `"]],
});

row("Expected and actual look the same, or the report omits the input", {
  lab: "mix",
  only: "sample-text",
  loses: ["sample-text"],
  verify: ({ stdout }) =>
    expect(stdout).toMatch(/1 │ a = [\d ]+⏎\n +2 │ b = [\d ]+⏎\n +3 │ mix\(a, b\)= \([\d ]+\)\n +│ {10}\^/),
  typescript: [["mix(a, b) = ", "mix(a, b)= "]],
});

it("shrinks a dropped tail to one element, the same each time", async () => {
  const files = edited("mix", "typescript", [["Math.max", "Math.min"]]);
  const [{ lab }, again] = await Promise.all([1, 2].map(() => gradeFiles("mix", files)));
  expect(again.lab).toEqual(lab);
  expect(failed(lab)).toEqual(["copies-rest"]);
  const { message } = lab.checks.find(({ id }) => id === "copies-rest");
  expect(message).toMatch(/^mix\((?:\[-?\d+\], \[\]|\[\], \[-?\d+\])\) returned \[\]/);
});

row("A right function, with a main that reads nothing", {
  lab: "mix",
  loses: ["sample-text"],
  typescript: [
    ['askArray("a")', "[1, 2]"],
    ['askArray("b")', "[3]"],
  ],
  java: {
    "Lab4.java": `import java.util.*;
      class Lab4 { private List<Long> mix(List<Long> a, List<Long> b) {
        List<Long> all = new ArrayList<>();
        for (int i = 0; i < 99; i++) { if (i < a.size()) all.add(a.get(i)); if (i < b.size()) all.add(b.get(i)); }
        return all; } }`,
  },
});

row("A program that mixes what it reads, with no function of that name", {
  lab: "mix",
  typescript: [
    ["function mix", "function zip"],
    ["{ mix }", "{ zip }"],
    ["${mix(", "${zip("],
  ],
});

row("The same with a mistake, which costs its own check alone", {
  lab: "mix",
  loses: ["copies-rest"],
  says: 'as in "mix(a, b) = (',
  typescript: [
    ["function mix", "function zip"],
    ["{ mix }", "{ zip }"],
    ["${mix(", "${zip("],
    ["Math.max", "Math.min"],
  ],
});

row("A function under another name, with no program around it", {
  lab: "mix",
  only: "alternates",
  loses: ["alternates"],
  says: "There is no function mix in your code, but there is a mixArrays that takes the same arguments.",
  python: { "mix.py": "def mixArrays(a, b):\n    return a + b\n" },
});

it("catches a program that has the visible case written in, and keeps the hidden one to itself", async () => {
  const fixtures = { "hidden/ties.txt": "a = [[741 741]]\nb = [[852]]\nmix(a, b) = (741 852 741)\n" };
  const files = edited("mix", "typescript", [["return mixed;", "return [1, 11, 2, 12, 3, 13, 5, 6, 7];"]]);
  const { lab, stdout } = await gradeFiles("mix", files, { fixtures });
  expect(failed(lab)).toEqual(expect.arrayContaining(["keeps-all", "sample-text-hidden"]));
  expect(stdout).not.toContain("741");
});

row("A transcript that is dropped into the lab's folder counts, and the total stays", {
  lab: "mix",
  fixtures: { "mine.txt": "a = [[1]]\nb = [[2]]\nmix(a, b) = (2 1)\n" },
  loses: ["sample-text"],
  verify: ({ lab, stdout }) => expect([lab.max, stdout]).toEqual([10, expect.stringContaining("mine.txt")]),
  typescript: [],
});
