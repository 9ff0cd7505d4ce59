// Bundles the grader into dist/. Libraries are bundled in, because loading them file by file slows every start.
// Their synchronous forms crash some versions of Node under a Windows path that is not ASCII.
import { cp, rm } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const root = fileURLToPath(new URL("..", import.meta.url));
const dist = join(root, "dist");

/** @type {import("esbuild").BuildOptions} */
const common = { absWorkingDir: root, bundle: true, platform: "node", target: "node20", tsconfigRaw: {} };

// Another grader may be running from dist/, so old chunks stay until the package is packed.
if (process.argv.includes("--clean")) await rm(dist, { recursive: true, force: true });
for (const language of ["java", "python"]) {
  await cp(join(root, "src", "languages", language, "shim"), join(dist, "shims", language), {
    recursive: true,
  });
}
await build({
  ...common,
  entryPoints: {
    "node-shim": "src/languages/node/shim/main.ts",
    "prompt-sync": "src/languages/node/stand-ins/prompt-sync.ts",
    "readline-sync": "src/languages/node/stand-ins/readline-sync.ts",
  },
  outdir: "dist/shims",
  outExtension: { ".js": ".cjs" },
  logOverride: { "commonjs-variable-in-esm": "silent" },
});
await build({
  ...common,
  entryPoints: { cli: "src/cli/main.ts", judge: "src/grading/judge/main.ts", index: "src/index.ts" },
  outdir: "dist",
  format: "esm",
  splitting: true,
  // Less to parse at every start. Names stay, for stack traces.
  minifyWhitespace: true,
  minifySyntax: true,
  // These find their native parts relative to their own files.
  external: ["esbuild", "@ast-grep/*"],
  banner: {
    js: 'import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);',
  },
});
