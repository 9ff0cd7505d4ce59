import { dirname } from "node:path";
import { remember } from "../../base/collections.ts";
import { UsageError } from "../../base/errors.ts";
import { executables } from "../../base/executables.ts";
import type { Command } from "../../dialogue/sandbox/sandbox.ts";
import { ask, isOlder } from "../toolchain.ts";

export type Dialect = "c" | "cpp";

export interface Compiler {
  dialect: Dialect;
  /** As in "gcc 12". */
  name: string;
  isClang: boolean;
  /** Identifies this compiler, as a cache key for what it has built. */
  identity: string;
  command(args: string[]): Command;
  /** What it takes to link AddressSanitizer as a shared library, so that the shim's functions come before its own. */
  linking: string[];
  /** For the programs that it builds. */
  env: Command["env"];
}

/** The first version with -ftrivial-auto-var-init. Without that, an unset variable could pass by luck. */
const OLDEST = "12";
const NAMES: Record<Dialect, string[]> = {
  c: ["gcc", "gcc-15", "gcc-14", "gcc-13", "gcc-12", "clang"],
  cpp: ["g++", "g++-15", "g++-14", "g++-13", "g++-12", "clang++"],
};
const IS_MAC = process.platform === "darwin";

const found = new Map<Dialect, Promise<Compiler | undefined>>();

export async function findCompiler(dialect: Dialect): Promise<Compiler> {
  const language = dialect === "c" ? "C" : "C++";
  if (process.platform === "win32") {
    throw new UsageError(
      `On Windows, ${language} programs are graded in WSL. Run "wsl --install", open Ubuntu, and install Node and g++ there. Then grade in that window.`,
    );
  }
  const compiler = await remember(found, dialect, () => firstUsable(dialect));
  if (compiler) return compiler;
  throw new UsageError(
    `${language} programs need gcc or clang, version ${OLDEST} or later, and there is none on the PATH. Install one:
  macOS:          xcode-select --install
  Debian, Ubuntu: sudo apt-get install g++
  Ubuntu 22.04:   sudo apt-get install g++-12`,
  );
}

async function firstUsable(dialect: Dialect): Promise<Compiler | undefined> {
  // Homebrew's gcc has no sanitizers on Apple's processors.
  const names = IS_MAC ? NAMES[dialect].toReversed() : NAMES[dialect];
  for (const file of new Set(names.flatMap((name) => executables(name)))) {
    const identity = await ask(file, ["-v"]);
    const [, family, version] = /\b(gcc|clang) version (\d+)/.exec(identity) ?? [];
    if (!version || isOlder(version, OLDEST)) continue;
    const isClang = family === "clang";
    const home = dirname(dirname(file));
    // clang++ is a link to clang, which picks the language from the name that it was started with.
    const mode = isClang && dialect === "cpp" ? ["--driver-mode=g++"] : [];
    const toolchain = ["/usr/include", ...(home === "/usr" ? [] : [home])];
    return {
      dialect,
      name: `${family} ${version}`,
      isClang,
      identity: file + identity,
      command: (args) => ({ file, args: [...mode, ...args], env: { LC_ALL: "C" }, toolchain }),
      // clang needs a separate program to find a crash's line, and llvm-symbolizer is often not installed.
      env: isClang && !IS_MAC ? { ASAN_SYMBOLIZER_PATH: "/usr/bin/addr2line" } : {},
      linking: IS_MAC ? [] : await linkingOnLinux(file, isClang),
    };
  }
  return undefined;
}

async function linkingOnLinux(file: string, isClang: boolean): Promise<string[]> {
  // Older sanitizers crash now and then where a new kernel has put the program at a random address.
  const usual = ["-no-pie", "-ldl", "-pthread"];
  if (!isClang) return usual;
  // Its libraries are in one of two folders, and it sometimes reports the wrong one.
  const resources = (await ask(file, ["-print-resource-dir"])).trim();
  const folders = [(await ask(file, ["-print-runtime-dir"])).trim(), `${resources}/lib/linux`];
  return [...usual, "-shared-libasan", ...folders.map((folder) => `-Wl,-rpath,${folder}`)];
}
