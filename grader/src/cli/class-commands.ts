import { type Command, InvalidArgumentError, Option } from "commander";
import type { Shard } from "../class/state/formats.ts";
import { courseOption, repeatable, sandboxOption, seedOption, wholeNumber } from "./options.ts";

export function addClassCommands(program: Command): void {
  const gradeClass = program
    .command("class")
    .description("grade a Canvas or Moodle download, or a folder for each student")
    .argument("<zip|folder>")
    .argument("<lab|assignment...>");
  withGradebookOptions(withOut(gradeClass))
    .option("--shard <i/n>", "grade part i of n of the class; join the parts with merge", shard)
    .addOption(
      seedOption("the class's seed (default: LABGRADE_CLASS_SEED, the last run's, or a new secret one)"),
    )
    .addOption(sandboxOption())
    .addOption(courseOption())
    .action(async (source, names, options) =>
      (await import("./class.ts")).classCommand(source, names, options),
    );

  const merge = program
    .command("merge")
    .description("join the shards of a class, and write its grades")
    .argument("<folder...>", "the output folder of each shard, or a folder that holds them");
  withGradebookOptions(withOut(merge)).action(async (folders, options) =>
    (await import("./merge.ts")).mergeCommand(folders, options),
  );

  const review = program
    .command("review")
    .description("decide unsure results, mark by hand and export the grades, in a browser")
    .argument("<folder>", "the --out folder of labgrade class")
    .option("--port <n>", "the port to serve it on (default: any free one)", wholeNumber)
    .option(
      "--merge <folder>",
      "first bring in the marks from another copy of the folder; repeatable",
      repeatable,
    );
  withGradebookOptions(review)
    .addOption(sandboxOption())
    .addOption(courseOption())
    .action(async (folder, options) => (await import("./review.ts")).reviewCommand(folder, options));
}

function withOut(command: Command): Command {
  return command.requiredOption("--out <folder>", "where the grades, the reports and marks.csv go");
}

function withGradebookOptions(command: Command): Command {
  return command
    .option("--roster <csv>", "a Canvas gradebook or a Moodle worksheet, to write upload.csv for")
    .option("--column <title|id>", "the roster's column that the grades are for")
    .option("--out-of <points>", "scale the uploaded grades to this maximum", points)
    .addOption(
      new Option("--manual <award>", "give full manual points wherever marks.csv has no mark").choices([
        "full",
      ]),
    )
    .option("--overwrite", "include students who already have a different grade in upload.csv")
    .option("--drafts", "include Moodle's draft submissions in upload.csv");
}

function shard(text: string): Shard {
  const [, index = 0, count = 0] = (/^(\d{1,4})\/(\d{1,4})$/.exec(text) ?? []).map(Number);
  if (index >= 1 && index <= count) return { index, count };
  throw new InvalidArgumentError("Expected a part and the number of parts, from 1/3 to 3/3 for example.");
}

function points(text: string): number {
  if (/^\d+(?:\.\d+)?$/.test(text) && Number(text) > 0) return Number(text);
  throw new InvalidArgumentError("Expected a number of points, such as 20 or 6.5.");
}
