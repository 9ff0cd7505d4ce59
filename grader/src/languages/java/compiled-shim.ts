import { existsSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import writeFileAtomic from "write-file-atomic";
import { remember } from "../../base/collections.ts";
import { digest } from "../../base/digest.ts";
import { DEFAULT_LIMITS } from "../../base/limits.ts";
import { noSandbox } from "../../dialogue/sandbox/none.ts";
import { packageRoot } from "../../package-root.ts";
import { shimPath, stageShim } from "../toolchain.ts";
import { javac } from "./javac.ts";
import type { Jdk } from "./jdk.ts";

/** Class files in base64, by their names. */
type Classes = Record<string, string>;

const shims = new Map<Jdk, Promise<Classes>>();

/** The classes of the package `labgrade`. A failure is not kept, since the next student may find the machine in better shape. */
export function compiledShim(jdk: Jdk): Promise<Classes> {
  return remember(shims, jdk, () => storedOrCompiled(jdk)).catch((error: unknown) => {
    shims.delete(jdk);
    throw error;
  });
}

/** Compiling takes longer than a student's own program does. The result is kept where only the grader's owner can write. */
async function storedOrCompiled(jdk: Jdk): Promise<Classes> {
  const key = digest([jdk.javac, jdk.version, filesIn(shimPath("java"))]);
  const file = join(packageRoot, "node_modules", ".cache", "labgrade", `java-${key.slice(0, 16)}.json`);
  if (existsSync(file)) return JSON.parse(readFileSync(file, "utf8"));
  const classes = await compile(jdk);
  try {
    mkdirSync(dirname(file), { recursive: true });
    await writeFileAtomic(file, JSON.stringify(classes));
  } catch {
    // The grader's folder may be read-only.
  }
  return classes;
}

async function compile(jdk: Jdk): Promise<Classes> {
  const enclosure = noSandbox.openEnclosure(DEFAULT_LIMITS);
  try {
    const paths = readdirSync(stageShim(enclosure, "java")).map((name) => `java/${name}`);
    const { succeeded, output } = await javac(jdk, enclosure, paths);
    if (!succeeded) throw new Error(`The JDK could not compile the grader's own Java code:\n${output}`);
    return withRealUnsafe(filesIn(join(enclosure.folder, "out", "labgrade")));
  } finally {
    enclosure.close();
  }
}

/** See shim/Unsafe.java. The two names are equally long, so nothing else in a class file moves. */
function withRealUnsafe({ "Unsafe.class": _, ...classes }: Classes): Classes {
  const renamed = (base64: string): string =>
    btoa(atob(base64).replaceAll("labgrade/Unsafe", "sun/misc/Unsafe"));
  return Object.fromEntries(Object.entries(classes).map(([name, base64]) => [name, renamed(base64)]));
}

function filesIn(folder: string): Record<string, string> {
  const names = readdirSync(folder).sort();
  return Object.fromEntries(names.map((name) => [name, readFileSync(join(folder, name), "base64")]));
}
