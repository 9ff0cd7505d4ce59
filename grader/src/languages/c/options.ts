// The compiler's command-line options.
import { MAX_COMPILE_ERRORS } from "../toolchain.ts";
import type { Compiler, Dialect } from "./compiler.ts";

const headers = (names: string): string[] => names.split(" ").flatMap((name) => ["-include", name]);

/**
 * A program may compile under any of these, since we do not know which the student uses. An older standard frees
 * names such as getline, and some compilers' headers include each other.
 */
export const STANDARDS: Record<Dialect, string[][]> = {
  c: [
    ["-std=gnu17"],
    ["-std=gnu17", "-fgnu89-inline"],
    ["-std=c99"],
    ["-std=c89"],
    ["-std=gnu2x", ...headers("stdbool.h")],
  ],
  cpp: [
    ["-std=gnu++17"],
    ["-std=gnu++11"],
    ["-std=gnu++20", ...headers("algorithm climits cmath cstdint cstring ctime limits string")],
  ],
};

export const FILL_WITH_A_PATTERN = ["-ftrivial-auto-var-init=pattern"];

/** The ways to try. Before version 16, clang needs a second option, which later ones refuse. */
export function fillsWithZeros({ isClang }: Compiler): string[][] {
  const zeros = "-ftrivial-auto-var-init=zero";
  const consent = "-enable-trivial-auto-var-init-zero-knowing-it-will-be-removed-from-clang";
  return isClang ? [[zeros], [zeros, consent]] : [[zeros]];
}

/** These defaults differ between processors, but a grade must be the same on all. */
const SAME_EVERYWHERE = ["-fsigned-char", "-fwrapv", "-ffp-contract=off"];
const CHECKS = [
  "-fsanitize=address,bounds,null,integer-divide-by-zero,vla-bound,bool",
  "-fno-sanitize-address-use-after-scope",
  "-D_GLIBCXX_ASSERTIONS",
  "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST",
];
/** Newer compilers refuse what older ones only warned of. */
const TOLERATED = [
  ...["implicit-function-declaration", "implicit-int", "int-conversion", "incompatible-pointer-types"],
  ...["return-type", "return-mismatch", "narrowing", "register"],
].map((warning) => `-Wno-${warning}`);
const SHIM_HEADERS = ["-idirafter", "shim/include"];

/** Builds out/program. Files start in the order in which they are linked: the shim first, and its serve.o last. */
export function toBuild(compiler: Compiler, sources: string[], objects: string[]): string[] {
  const isLast = (path: string): boolean => path.endsWith("serve.o");
  return [
    checking(compiler),
    objects.filter((path) => !isLast(path)),
    inputs(compiler, sources),
    objects.filter(isLast),
    ["-lm", ...compiler.linking, "-o", "out/program"],
  ].flat();
}

/** For a C file in a C++ program. */
export function toCompileAsC(compiler: Compiler, source: string, object: string): string[] {
  return ["-std=gnu17", ...checking(compiler), "-c", "-x", "c", source, "-o", object];
}

function checking(compiler: Compiler): string[] {
  return [
    "-O0",
    "-w",
    "-pipe",
    ...SAME_EVERYWHERE,
    ...SHIM_HEADERS,
    ...TOLERATED,
    ...CHECKS,
    ...ownOptionsOf(compiler),
  ];
}

/** Only collects warnings. -O1 is needed for the compiler to follow a variable through a loop. */
export function toWarn(compiler: Compiler, sources: string[]): string[] {
  const warnings = ["-O1", "-Wall", "-Wempty-body", ...SAME_EVERYWHERE, ...SHIM_HEADERS];
  return [...warnings, ...inputs(compiler, sources), "-r", "-nostdlib", "-o", "/dev/null"];
}

function inputs({ dialect }: Compiler, sources: string[]): string[] {
  return sources.flatMap((path) => ["-x", dialect === "c" ? "c" : "c++", path, "-x", "none"]);
}

/** Each traces comparisons, keeps line numbers, and lets a function that lacks its return go on. */
function ownOptionsOf({ isClang, name }: Compiler): string[] {
  if (isClang) {
    const lines = ["-gdwarf-4", "-gline-tables-only", `-ferror-limit=${MAX_COMPILE_ERRORS}`];
    return ["-fsanitize-coverage=func,trace-pc,trace-cmp", ...lines, "-fno-strict-return"];
  }
  const lines = ["-g1", `-fmax-errors=${MAX_COMPILE_ERRORS}`];
  return [
    "-fsanitize-coverage=trace-cmp",
    ...lines,
    ...(name === "gcc 12" ? [] : ["-fno-unreachable-traps"]),
  ];
}
