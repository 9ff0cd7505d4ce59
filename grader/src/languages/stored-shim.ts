// Compiling a shim takes longer than a student's program does, so it is done once for each toolchain.
import { existsSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { globSync } from "tinyglobby";
import writeFileAtomic from "write-file-atomic";
import { remember } from "../base/collections.ts";
import { digest } from "../base/digest.ts";
import { writeCreatingFolders } from "../base/files.ts";
import { DEFAULT_LIMITS } from "../base/limits.ts";
import { noSandbox } from "../dialogue/sandbox/none.ts";
import type { Enclosure } from "../dialogue/sandbox/sandbox.ts";
import { packageRoot } from "../package-root.ts";
import { shimPath, stageShim } from "./toolchain.ts";

/** Files in base64, by their names. */
export type Compiled = Record<string, string>;

/** It finds the shim's sources in the enclosure's folder of that name. */
type Compile = (enclosure: Enclosure, sourceNames: string[]) => Promise<Compiled>;

const shims = new Map<string, Promise<Compiled>>();

/** A failure is not kept, since the next student may find the machine in better shape. */
export function storedShim(name: string, toolchain: string, compile: Compile): Promise<Compiled> {
  return remember(shims, toolchain, () => storedOrCompiled(name, toolchain, compile)).catch(
    (error: unknown) => {
      shims.delete(toolchain);
      throw error;
    },
  );
}

/** The result is kept where only the grader's owner can write. */
async function storedOrCompiled(name: string, toolchain: string, compile: Compile): Promise<Compiled> {
  const key = digest([toolchain, filesIn(shimPath(name))]);
  const file = join(packageRoot, "node_modules", ".cache", "labgrade", `${name}-${key.slice(0, 16)}.json`);
  if (existsSync(file)) return JSON.parse(readFileSync(file, "utf8"));
  const enclosure = noSandbox.openEnclosure(DEFAULT_LIMITS);
  const compiled = await compile(enclosure, readdirSync(stageShim(enclosure, name))).finally(() =>
    enclosure.close(),
  );
  try {
    mkdirSync(dirname(file), { recursive: true });
    await writeFileAtomic(file, JSON.stringify(compiled));
  } catch {
    // The grader's folder may be read-only.
  }
  return compiled;
}

export function filesIn(folder: string, pattern: string = "**"): Compiled {
  const names = globSync(pattern, { cwd: folder }).sort();
  return Object.fromEntries(names.map((name) => [name, readFileSync(join(folder, name), "base64")]));
}

export function writeCompiled(folder: string, compiled: Compiled): void {
  for (const [name, bytes] of Object.entries(compiled))
    writeCreatingFolders(join(folder, name), Buffer.from(bytes, "base64"));
}
