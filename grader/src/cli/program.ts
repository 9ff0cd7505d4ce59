import { Argument, Command } from "commander";
import { version } from "../../package.json";
import { PLATFORMS } from "../authoring/bundle/platforms.ts";
import { addClassCommands } from "./class-commands.ts";
import {
  courseOption,
  languageOption,
  repeatable,
  sandboxOption,
  seedOption,
  wholeNumber,
} from "./options.ts";

/** An option may stand before the command's name too, if that command has it. */
function handOptionsOn(program: Command, command: Command): void {
  for (const option of program.options) {
    const name = option.attributeName();
    if (program.getOptionValueSource(name) !== "cli") continue;
    if (!command.options.some(({ long }) => long === option.long))
      program.error(`error: "${command.name()}" has no option ${option.long}`);
    command.setOptionValueWithSource(name, program.getOptionValue(name), "cli");
  }
}

/** Each command's code is loaded when it runs, which keeps `--help` and the others quick. */
export function createProgram(defaultCourse?: string): Command {
  const program = new Command("labgrade")
    .description("Grades beginners' programs by running them and calling their functions.")
    .version(version)
    .enablePositionalOptions()
    .exitOverride()
    .hook("preSubcommand", handOptionsOn)
    .hook("preAction", (_program, command) => {
      if (command.getOptionValue("course") === undefined)
        command.setOptionValueWithSource("course", defaultCourse, "default");
    });

  program
    .argument("[lab|assignment...]", "what to grade (default: every lab)")
    .option("--submission <file|folder|zip>", "grade this work, in the sandbox, in place of packages/<lab>")
    .option(
      "--entry <lab=file>",
      "the file where a lab's program starts, and any lines to type first: darts=Main.java[[1]]",
      repeatable,
    )
    .addOption(sandboxOption())
    .addOption(courseOption())
    .addOption(seedOption("the seed for all random numbers (default: 1)"))
    .option("--only <check>", "run one check")
    .option(
      "--report <format=file>",
      "also write json, html, junit, gradescope or classroom50; repeatable",
      repeatable,
    )
    .option("--watch", "grade a lab again whenever it is saved")
    .option("--show-hidden", "show the details of hidden checks; do not share with students")
    .action(async (names, options) => {
      const namesCourse = program.getOptionValueSource("course") === "cli";
      await (await import("./grade.ts")).gradeCommand(names, { ...options, namesCourse });
    });

  program
    .command("play")
    .description("run a lab at the keyboard")
    .argument("<lab>")
    .argument("[arguments...]", "passed to the program; put -- before any that start with a dash")
    .addOption(courseOption())
    .addOption(seedOption("the same seed gives the program the same random numbers"))
    .option("--calls", "call its functions at a >>> prompt (the default if the lab checks only calls)")
    .action(async (name, args, options) => (await import("./play.ts")).playCommand(name, args, options));

  program
    .command("audit")
    .description("test the tests: right programs must pass, and known mistakes must be caught")
    .argument("[lab|assignment...]")
    .addOption(courseOption())
    .addOption(seedOption("the first seed (default: 1)"))
    .option("--seeds <count>", "how many seeds to try each program on (default: 3)", wholeNumber)
    .option("--quick", "only the reference, its starter, and each mistake against its check, on one seed")
    .option("--language <name>", "skip solutions and starters in other languages; repeatable", repeatable)
    .option("--mutate", "also list the small edits of the reference that no check notices")
    .action(async (names, options) => (await import("./audit.ts")).auditCommand(names, options));

  program
    .command("record")
    .description("run the reference while you type, and save the transcript")
    .argument("<lab>")
    .argument("[name]", "the transcript's name; end it in .calls to record calls")
    .argument("[arguments...]", "passed to the program; put -- before any that start with a dash")
    .addOption(courseOption())
    .option("--hidden", "save it under hidden/, which is never handed out")
    .option("--force", "replace a transcript of that name; with --update, accept changed answers too")
    .option("--update", "refresh the wording of the lab's transcripts, or of the named one")
    .action(async (lab, name, args, options) =>
      (await import("./record.ts")).recordCommand(lab, name, args, options),
    );

  program
    .command("generate")
    .description("save the generated cases in fixtures/, where they can be read and committed")
    .argument("[lab|assignment...]")
    .addOption(courseOption())
    .action(async (names, options) => (await import("./generate.ts")).generateCommand(names, options));

  program
    .command("new")
    .description("add a small, working lab; in an empty folder, start a course with it")
    .argument("<lab>")
    .addOption(courseOption())
    .addOption(languageOption("the language of its reference and starter").default("typescript"))
    .option("--function", "a lab in which students write a function, not a whole program")
    .action(async (lab, options) => {
      const commands = [...program.commands.map((command) => command.name()), "help"];
      (await import("./new.ts")).newCommand(lab, options, commands);
    });

  program
    .command("handout")
    .description("write the students' repository, with no solution in it")
    .argument("<folder>")
    .argument("[lab|assignment...]", "what to hand out (default: every lab)")
    .addOption(courseOption())
    .addOption(languageOption("the language of the starters"))
    .option("--update", "bring a handout up to date, leaving the student's sources alone")
    .action(async (folder, names, options) =>
      (await import("./handout.ts")).handoutCommand(folder, names, options),
    );

  program
    .command("bundle")
    .description("write what a platform needs to grade, with no solution in it")
    .addArgument(new Argument("<platform>").choices(PLATFORMS))
    .argument("<path>", "a zip for gradescope; otherwise a folder")
    .argument("[lab|assignment...]", "what it grades (default: every lab)")
    .addOption(courseOption())
    .option("--minutes <n>", "the timeout that is set on Gradescope (default: 10)", wholeNumber)
    .option("--force", "replace an earlier bundle")
    .action(async (platform, path, names, options) =>
      (await import("./bundle.ts")).bundleCommand(platform, path, names, options),
    );

  addClassCommands(program);
  return program;
}
