import type { Limits } from "../base/limits.ts";
import type { Place, SourceFile } from "../base/source-file.ts";
import type { Setup } from "../course/schema.ts";
import type { Executable } from "../dialogue/program.ts";
import type { Enclosure } from "../dialogue/sandbox/sandbox.ts";
import type { Grammar } from "./outline.ts";

export const LANGUAGE_IDS = ["typescript", "javascript", "java", "python"] as const;
export type LanguageId = (typeof LANGUAGE_IDS)[number];

/** A file where a program starts, with all the files that it uses. */
export interface Sources {
  language: Language;
  entry: SourceFile;
  /** The entry comes first. */
  files: SourceFile[];
  /** For each imported package name, the file that it stands for. */
  packages?: Record<string, string>;
}

export interface CompileError {
  message: string;
  place?: Place;
  /** The name and version of what refused it, as in "Python 3.11". */
  compiler: string;
  /** A newer version, on which the code may be right. */
  mayNeed?: string;
  /** What it imports, though that is neither among its files nor the course's. */
  missingPackage?: string;
}

export interface BuildContext {
  enclosure: Enclosure;
  limits: Limits;
  setup: Setup;
}

export type Feature = "abstract" | "protected" | "interface";

export interface Language {
  id: LanguageId;
  name: string;
  /** Matches the paths of its source files. */
  extension: RegExp;
  /** What it has no counterpart for. Source rules let these pass. */
  lacks: Feature[];
  findPrograms(files: SourceFile[]): Sources[];
  /** Throws a UsageError that says how to install the toolchain, if that is missing. */
  requireToolchain(setup: Setup): Promise<unknown>;
  build(sources: Sources, context: BuildContext): Promise<Executable | CompileError>;
  grammar(): Promise<Grammar>;
}
