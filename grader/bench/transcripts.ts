import { join } from "node:path";
import { writeFiles } from "../src/authoring/files.ts";
import { sum } from "../src/base/collections.ts";
import { executables } from "../src/base/executables.ts";
import { scratchFolder } from "../src/base/scratch.ts";
import { javaFloor } from "./floor.ts";
import { labgrade, medians, run, show } from "./measure.ts";
import { casesOfSums, courseOfSums } from "./sums.ts";

const ROUNDS = 9;
const CASES = casesOfSums(20);
const INPUTS = CASES.map((numbers) => `${numbers.join("\n")}\n`);

const nodeProgram = (
  reads: number,
): string => `const lines = require("node:readline").createInterface({ input: process.stdin });
let [count, total] = [0, 0];
process.stdout.write("Number: ");
lines.on("line", (line) => {
  total += Number(line);
  if (++count === 5) console.log("Sum: " + total);
  if (count < ${reads}) process.stdout.write("Number: ");
  else process.exit();
});`;

const JAVA_PROGRAM = `public class Sum {
  public static void main(String[] args) {
    java.util.Scanner in = new java.util.Scanner(System.in);
    int total = 0;
    for (int count = 0; count < 5; count++) {
      System.out.print("Number: ");
      total += in.nextInt();
    }
    System.out.println("Sum: " + total);
  }
}`;

/** Cram pipes all the input at once, so the prompts run together. */
function cramFile(program: string): string {
  const file = join(scratchFolder(), "sum.t");
  const commands = CASES.map(
    (numbers) =>
      `  $ printf '%s\\n' ${numbers.join(" ")} | "${process.execPath}" "${program}"\n  ${"Number: ".repeat(5)}Sum: ${sum(numbers)}\n`,
  );
  writeFiles("", new Map([[file, commands.join("")]]));
  return file;
}

export async function benchTranscripts(): Promise<void> {
  const right = courseOfSums("cli.cjs", nodeProgram(5), CASES);
  const waiting = courseOfSums("cli.cjs", nodeProgram(6), CASES);
  const [cram] = ["cram3", "cram"].flatMap((name) => executables(name));
  const tests = cramFile(right.file);
  const node = await medians(ROUNDS, {
    grader: () => labgrade(["--only", "text"], { cwd: right.cwd }),
    waiting: () => labgrade(["--only", "text"], { cwd: waiting.cwd, status: 1 }),
    floor: () => INPUTS.map((input) => run(process.execPath, [right.file], { input, status: 0 })),
    cram: () => cram && run(cram, [tests], { status: 0 }),
  });
  show("20 transcripts, Node", node.grader, ["floor", node.floor]);
  if (cram) show("20 transcripts, Node", node.grader, ["Cram", node.cram]);
  else console.log("| Cram is not installed (Debian: python3-cram) | | | |");
  show("The same, waiting for a sixth input", node.waiting, ["passing", node.grader]);

  const { cwd, file } = courseOfSums("Sum.java", JAVA_PROGRAM, CASES);
  const floor = await javaFloor(file, "Sum", INPUTS);
  const java = await medians(ROUNDS, {
    grader: () => labgrade(["--only", "text"], { cwd }),
    buildOnly: () => labgrade(["--only", "build"], { cwd }),
    startOnly: () => labgrade(["--only", "build"], { cwd: right.cwd }),
    floor: floor.runAll,
  });
  show("20 transcripts, Java, less its build", java.grader - (java.buildOnly - java.startOnly), [
    "floor",
    java.floor,
  ]);
}
