import { Command } from "commander";
import { courseOption, repeatable, sandboxOption, seedOption, wholeNumber } from "./options.ts";

/** Each command's code is loaded when it runs, which keeps `--help` and the others quick. */
export function createProgram(): Command {
  const program = new Command("labgrade")
    .description("Grades interactive, random console programs by talking to them.")
    .enablePositionalOptions()
    .exitOverride();

  program
    .argument("[lab|assignment...]", "what to grade (default: every lab)")
    .option("--submission <file|folder|zip>", "grade this work, in the sandbox, in place of packages/<lab>")
    .option("--entry <lab=file>", "the file where a lab's program starts, if that is ambiguous", repeatable)
    .addOption(sandboxOption())
    .addOption(courseOption())
    .addOption(seedOption("the seed of all chance (default: 1)"))
    .option("--only <check>", "run one check")
    .option("--report <format=file>", "also write a report: json", repeatable)
    .option("--show-hidden", "show the evidence of hidden checks; not for students' eyes")
    .action(async (names, options) => (await import("./grade.ts")).gradeCommand(names, options));

  program
    .command("play")
    .description("run a lab at the keyboard")
    .argument("<lab>")
    .argument("[arguments...]", "passed to the program; put -- before any that start with a dash")
    .addOption(courseOption())
    .addOption(seedOption("make the program's chance repeat"))
    .action(async (name, args, options) => (await import("./play.ts")).playCommand(name, args, options));

  program
    .command("audit")
    .description("test the tests: right programs must pass, and known mistakes must be caught")
    .argument("[lab|assignment...]")
    .addOption(courseOption())
    .addOption(seedOption("the first seed (default: 1)"))
    .option("--seeds <count>", "how many seeds to try each program on", wholeNumber, 3)
    .option("--language <name>", "only the other programs in this language; repeatable", repeatable)
    .option("--mutate", "also list the small edits of the reference that no check notices")
    .action(async (names, options) => (await import("./audit.ts")).auditCommand(names, options));

  return program;
}
