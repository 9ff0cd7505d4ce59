import type { LanguageId } from "../base/languages.ts";
import type { Limits } from "../base/limits.ts";
import type { DataFile, Place, SourceFile } from "../base/source-file.ts";
import type { Setup } from "../course/schema.ts";
import type { Executable, ReadErrors } from "../dialogue/program.ts";
import type { Enclosure } from "../dialogue/sandbox/sandbox.ts";
import type { Notation } from "./notation.ts";
import type { Grammar } from "./outline.ts";

/** A file where a program starts, with all the files that it uses. */
export interface Sources {
  language: Language;
  entry: SourceFile;
  /** The entry comes first. */
  files: SourceFile[];
  /** If several programs have the same entry, the path of the file that tells this one apart. */
  version?: string;
  /** For each imported package name, the file that it stands for. */
  packages?: Record<string, string>;
  /** The other files that were handed in with it. It may read some of them. */
  data?: DataFile[];
}

/** How some files use each other. */
export interface Links {
  /** The files in which a program starts. */
  entries: SourceFile[];
  /** The program made of these files and everything that they use. It starts in the first. */
  programOf(roots: SourceFile[]): Sources;
  /** One program for each of the files that could supply the same function, as helpers.c and backup.c may. */
  versionsOf?(entry: SourceFile): Sources[];
}

export interface CodeError {
  message: string;
  place?: Place;
}

/**
 * The commonest errors of a language, at compile time and at run time, each with what it means. The first match
 * counts. An entry can also match a `Breakdown`, such as "loop", that has a typical cause in this language.
 */
export type Advice = [error: RegExp, meaning: string][];

export interface CompileError extends CodeError {
  /** The errors after the first. */
  others?: CodeError[];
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
  /** The names that the lab calls. If there are any, the program is built for calls too. */
  functions: string[];
  /** All that is in the lab's `provided` folder. Its sources are among the program's already. */
  provided: DataFile[];
}

export type Feature = "abstract" | "protected" | "interface";

export interface Language {
  id: LanguageId;
  name: string;
  /** Matches the paths of its source files. */
  extension: RegExp;
  /** Matches those of the files that are only ever included in another. */
  headers?: RegExp;
  /** Features that the language does not have. A source rule that asks for one passes. */
  lacks: Feature[];
  notation: Notation;
  advice: Advice;
  readErrors: ReadErrors;
  /** Matches code that looks at the command-line arguments. */
  readsArguments: RegExp;
  /** The same for code that reads the keyboard, and for code that may write a file. */
  readsInput: RegExp;
  writesFiles: RegExp;
  // These three scan the text, in linear time. They run on all that is handed in, and on a file that makes no sense
  // a parser can take minutes.
  link(files: SourceFile[]): Links;
  /** What each import names: a module, a path or a class. */
  importsIn(file: SourceFile): string[];
  /** The files of one folder, changed so that the course's code there can use the student's. */
  joinProvided(provided: SourceFile[], own: SourceFile[]): SourceFile[];
  /** Its functions, methods, classes and global variables, and perhaps a few other words. */
  namesDefinedIn(file: SourceFile): string[];
  /** Throws a UsageError that says how to install the toolchain, if that is missing. */
  requireToolchain(setup: Setup): Promise<unknown>;
  build(sources: Sources, context: BuildContext): Promise<Executable | CompileError>;
  /** ast-grep's package for it, unless ast-grep has the language built in. */
  parser?(): Promise<{ default: unknown }>;
  grammar(): Promise<Grammar>;
}
