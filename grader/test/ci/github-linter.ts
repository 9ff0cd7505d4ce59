import { createRequire } from "node:module";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";
import { folderWith } from "../support/folders.ts";

// GitHub's own linter is published for bundlers, and Node cannot import it as it is.
const outfile = join(folderWith({}), "linter.cjs");
buildSync({
  entryPoints: [fileURLToPath(new URL("github-linter-parts.ts", import.meta.url))],
  bundle: true,
  platform: "node",
  mainFields: ["module", "main"],
  outfile,
});
const { validate, TextDocument } = createRequire(import.meta.url)(outfile);

/** The errors and warnings for a workflow or an action, which it tells apart by the path. */
export async function problemsIn(path, text) {
  // It remembers each document by its address.
  const uri = `file:///${crypto.randomUUID()}/${path}`;
  const problems = await validate(TextDocument.create(uri, "yaml", 1, text));
  return problems.map(({ range, message }) => `${range.start.line + 1}: ${message}`);
}
