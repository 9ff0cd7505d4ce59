import { writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import type { Enclosure } from "../../dialogue/sandbox/sandbox.ts";
import { runTool, type ToolResult } from "../../dialogue/tool.ts";
import { MAX_COMPILE_ERRORS } from "../toolchain.ts";
import type { Jdk } from "./jdk.ts";

/** Small programs start sooner with the simple collector and compiler. */
export const QUICK_START = [
  "-XX:+UseSerialGC",
  "-XX:TieredStopAtLevel=1",
  "-XX:-UsePerfData",
  "-Xshare:auto",
];
export const FIXED_LOCALE = [
  "-Dfile.encoding=UTF-8",
  "-Duser.language=en",
  "-Duser.country=US",
  "-Duser.timezone=UTC",
];

// On Windows, Java's launchers lose the letters of an argument that the system's code page lacks. So paths are
// relative, and the names that students choose go by a file or the environment.
export function javac(
  jdk: Jdk,
  enclosure: Enclosure,
  paths: string[],
  jars: string[] = [],
): Promise<ToolResult> {
  writeFileSync(join(enclosure.folder, "sources.txt"), paths.map((path) => `"${path}"\n`).join(""));
  const args = [
    [...QUICK_START, ...FIXED_LOCALE, "-Xmx256m", "-Xms32m"].map((option) => `-J${option}`),
    [
      "-proc:none",
      "-encoding",
      "UTF-8",
      "-nowarn",
      "-Xmaxerrs",
      String(MAX_COMPILE_ERRORS),
      "-cp",
      ["out", ...jars].join(delimiter),
      "-d",
      "out",
    ],
    // The default way to join strings costs every run some 30 ms of linking.
    ["-XDstringConcat=inline", "@sources.txt"],
  ].flat();
  return runTool(enclosure, { file: jdk.javac, args, env: {}, toolchain: jdk.folders });
}
