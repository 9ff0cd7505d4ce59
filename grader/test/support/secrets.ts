import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { globSync } from "tinyglobby";
import { REPOSITORY } from "./cli.ts";
import { folderWith, writeFiles } from "./folders.ts";

export const HIDDEN_MARK = "73519";
const LITTER_MARK = "LITTER-IN-THE-COURSE";

/** A copy of the real course with hidden checks in mix, and with the litter of an instructor's machine. */
export function courseWithSecrets() {
  const root = folderWith({});
  for (const place of ["fixtures", "packages"]) {
    cpSync(join(REPOSITORY, place), join(root, place), {
      recursive: true,
      filter: (file) => !file.includes("node_modules"),
    });
  }
  const litter = [
    ".git/config",
    ".turbo/cache",
    "packages/mix/dist/cli.js",
    "packages/mix/notes.md",
    "packages/mix/starter/Mix.class",
    "fixtures/mix/answers.md",
    "fixtures/mix/draft.ts",
  ];
  return writeFiles(root, {
    ...Object.fromEntries(litter.map((path) => [path, LITTER_MARK])),
    "fixtures/mix/hidden/ties.txt": `a = [[${HIDDEN_MARK}]]\nb = [[2]]\nmix(a, b) = (${HIDDEN_MARK} 2)\n`,
    "fixtures/mix/hidden/rules.ts": `export const rules = {
      secret: (lab) => lab.play(async (run) => {
        const reply = await run.feed(["${HIDDEN_MARK}", ""]);
        if (!reply.text.includes("${HIDDEN_MARK}")) throw reply.failure("Lost ${HIDDEN_MARK}.");
      }),
    };`,
    "fixtures/mix/lab.yaml": `${readFileSync(join(root, "fixtures/mix/lab.yaml"), "utf8")}\n  - { id: secret, title: Secret, kind: behaviour, points: 2, hidden: true }\n`,
  });
}

export function readAll(folder, globs = ["**"]) {
  const paths = globSync(globs, { cwd: folder, dot: true, ignore: ["**/node_modules/**"] });
  return new Map(paths.map((path) => [path, readFileSync(join(folder, path), "utf8")]));
}

/** The paths among `files` that hold a solution, a known mistake, a test or litter; with `hidden`, a hidden check too. */
export function leaksIn(files, course, { hidden = true } = {}) {
  const open = new Set([...readAll(course, ["packages/*/starter*/**", "packages/console/src/**"]).values()]);
  const secrets = [
    ...readAll(course, ["packages/*/{src,test}/**/*.ts", "fixtures/*/{solutions/**,mistakes.yaml}"]).values(),
  ]
    .filter((text) => !open.has(text) && text.length > 150)
    .map((text) => text.trim());
  const marks = [...secrets, LITTER_MARK, ...(hidden ? [HIDDEN_MARK] : [])];
  const forbidden =
    /(?:^|\/)(?:solutions|test|dist|node_modules|\.git|\.turbo|__pycache__)\/|mistakes\.yaml$/;
  return [...files]
    .filter(([path, text]) => forbidden.test(path) || marks.some((mark) => text.includes(mark)))
    .map(([path]) => path);
}
