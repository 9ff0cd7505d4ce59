// Bundles the grader into dist/. Libraries are bundled in, so that there is little to install and to load.
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const root = fileURLToPath(new URL("..", import.meta.url));
const dist = join(root, "dist");
const languages = join(root, "src", "languages");

/** @satisfies {import("esbuild").BuildOptions} */
const common = {
  absWorkingDir: root,
  bundle: true,
  platform: "node",
  target: "node20",
  tsconfigRaw: {},
  write: false,
  metafile: true,
};

/** @satisfies {import("esbuild").BuildOptions} */
const grader = {
  ...common,
  outdir: "dist",
  format: "esm",
  // Less to parse at every start. Names stay, for stack traces.
  minifyWhitespace: true,
  minifySyntax: true,
  // These find their native parts relative to their own files.
  external: ["esbuild", "@ast-grep/*"],
  // Some of the libraries are CommonJS.
  define: { __filename: "import.meta.url" },
  banner: {
    js: 'import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);',
  },
};

const results = await Promise.all([
  build({
    ...common,
    entryPoints: {
      "node-shim": "src/languages/node/shim/main.ts",
      "prompt-sync": "src/languages/node/stand-ins/prompt-sync.ts",
      "readline-sync": "src/languages/node/stand-ins/readline-sync.ts",
    },
    outdir: "dist/shims",
    outExtension: { ".js": ".cjs" },
    logOverride: { "commonjs-variable-in-esm": "silent" },
  }),
  build({
    ...grader,
    entryPoints: { cli: "src/cli/main.ts", judge: "src/grading/judge/main.ts", index: "src/index.ts" },
    splitting: true,
  }),
  build({ ...grader, entryPoints: { review: "src/review/main.ts" } }),
  build({
    ...common,
    entryPoints: { page: "src/review/page/main.tsx" },
    outdir: "dist/review",
    platform: "browser",
    target: "es2022",
    format: "esm",
    minify: true,
    jsx: "automatic",
    jsxImportSource: "preact",
  }),
]);

// A shim in any language but TypeScript is copied as it is.
const shims = readdirSync(languages, { recursive: true, encoding: "utf8" }).flatMap((name) => {
  const [, language, path] = /^(\w+)[\\/]shim[\\/](.*\.(?!ts$|pyc$)\w+)$/.exec(name) ?? [];
  return language && path
    ? { path: join(dist, "shims", language, path), contents: readFileSync(join(languages, name)) }
    : [];
});

// Handouts and bundles pass the libraries on, and their licences ask for a notice to go with them.
const inputs = results.flatMap(({ metafile }) => Object.keys(metafile.inputs));
const libraries = new Set(inputs.flatMap((path) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? []));
const notices = [...libraries].map((library) => {
  const folder = join(root, library);
  const { name, version, license } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const files = readdirSync(folder).filter((file) => /^(?:licen[cs]e|notice)/i.test(file));
  const texts = files.sort().map((file) => readFileSync(join(folder, file), "utf8").trim());
  return [`== ${name} ${version} (${license}) ==`, ...texts].join("\n\n");
});
const licences = {
  path: join(dist, "LICENSES.txt"),
  contents: Buffer.from(`${notices.sort().join("\n\n")}\n`),
};

// Another grader may be running from dist/. So old chunks stay, and a file is written only if it has changed.
const outputs = [...results.flatMap(({ outputFiles }) => outputFiles), ...shims, licences];
for (const { path, contents } of outputs) {
  if (existsSync(path) && readFileSync(path).equals(contents)) continue;
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, contents);
}
const names = outputs.map(({ path }) => relative(dist, path).replaceAll("\\", "/"));
writeFileSync(join(dist, "files.json"), JSON.stringify(names.sort()));
