import { readFileSync } from "node:fs";
import { join } from "node:path";
import { globSync } from "tinyglobby";
import { packageRoot } from "../package-root.ts";
import { once } from "./collections.ts";
import { digest } from "./digest.ts";

/** Changes whenever the built grader does, since its entry files import the other chunks by content hash. */
export const graderVersion: () => string = once(() => {
  const files = globSync(["cli.js", "judge.js", "shims/**"], {
    cwd: join(packageRoot, "dist"),
    ignore: ["**/__pycache__/**"],
    absolute: true,
  });
  return digest(files.sort().map((file) => readFileSync(file, "utf8")));
});
