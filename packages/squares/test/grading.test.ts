// Habits of real programs, each with the verdict that it must get. Wrong programs are in mistakes.yaml.
import { row } from "../../../grader/test/support/edits.ts";

row("Prompts reworded or misspelt", {
  lab: "squares",
  loses: ["sample-text"],
  typescript: [
    ["Enter your choice (1 to 9): ", "Pick 1-9 > "],
    ["How many rows and columns", "How many rows and colums"],
    ["Which character do you want", "Wich charactor"],
  ],
});

row("%3d runs integers together", {
  lab: "squares",
  only: "integers",
  typescript: [["cell.padStart(width)", "cell.padStart(3)"]],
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
