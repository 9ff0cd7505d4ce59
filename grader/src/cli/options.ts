import { InvalidArgumentError, Option } from "commander";
import { LANGUAGE_IDS } from "../base/languages.ts";
import { SANDBOX_LEVELS } from "../dialogue/sandbox/sandbox.ts";

export function wholeNumber(text: string): number {
  if (/^\d+$/.test(text) && Number.isSafeInteger(Number(text))) return Number(text);
  throw new InvalidArgumentError("Expected a whole number, such as 42.");
}

export function repeatable(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

export function courseOption(): Option {
  return new Option(
    "--course <folder>",
    "the course (default: the nearest folder that has fixtures/course.yaml)",
  ).env("LABGRADE_COURSE");
}

export function seedOption(description: string): Option {
  return new Option("--seed <n>", description).argParser(wholeNumber);
}

export function sandboxOption(): Option {
  return new Option("--sandbox <level>", "how to confine submitted code (default: bubblewrap)").choices(
    SANDBOX_LEVELS,
  );
}

export function languageOption(description: string): Option {
  return new Option("--language <name>", description).choices(LANGUAGE_IDS);
}
