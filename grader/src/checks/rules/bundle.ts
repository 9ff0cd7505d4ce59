import { createRequire } from "node:module";
import { dirname, resolve } from "node:path";
import type { BuildFailure, Plugin } from "esbuild";
import { errorAt } from "../../base/errors.ts";
import { readText } from "../../base/text.ts";
import { shownPath } from "../../course/paths.ts";
import type { Bundle } from "./evaluate.ts";
import { markDropped } from "./unthrown.ts";

/** esbuild itself reads only UTF-8. */
const anyEncoding: Plugin = {
  name: "any-encoding",
  setup: ({ onLoad }) =>
    onLoad({ filter: /\.ts$/i }, ({ path }) => ({ contents: markDropped(readText(path)), loader: "ts" })),
};

/** A file of rules with all that it imports, as one script. */
export async function bundle(file: string): Promise<Bundle> {
  // Importing a CommonJS package makes Node scan it for exports first, which takes longer than loading it.
  const { build } = createRequire(import.meta.url)("esbuild") as typeof import("esbuild");
  try {
    const { outputFiles, metafile } = await build({
      entryPoints: [file],
      absWorkingDir: dirname(file),
      outfile: "rules.js",
      sourcemap: "external",
      sourcesContent: false,
      bundle: true,
      write: false,
      metafile: true,
      format: "cjs",
      platform: "node",
      target: "node20",
      external: ["labgrade", "fast-check"],
      plugins: [anyEncoding],
      tsconfigRaw: {},
      logLevel: "silent",
    });
    const output = (ending: string): string =>
      outputFiles.find(({ path }) => path.endsWith(ending))?.text ?? "";
    const inputs = Object.keys(metafile.inputs).map((path) => resolve(dirname(file), path));
    return { file, code: output(".js"), map: output(".map"), inputs };
  } catch (error) {
    const [first] = (error as BuildFailure).errors ?? [];
    if (!first?.location) throw error;
    throw errorAt(shownPath(resolve(dirname(file), first.location.file)), first.location.line, first.text);
  }
}
