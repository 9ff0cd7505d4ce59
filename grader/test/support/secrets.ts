import { readFileSync } from "node:fs";
import { join } from "node:path";
import { globSync } from "tinyglobby";
import { doublerCourse } from "./doubler.ts";
import { writeFiles } from "./folders.ts";

export const HIDDEN_MARK = "73519";
const LITTER_MARK = "LITTER-IN-THE-COURSE";
/** Files this short may be alike by chance. */
const SHORTEST_SECRET = 150;

/** The doubler's course with every kind of secret, and with the litter of an instructor's machine. */
export function courseWithSecrets() {
  const litter = [
    ".git/config",
    ".turbo/cache",
    "packages/doubler/dist/cli.js",
    "packages/doubler/notes.md",
    "packages/doubler/starter/Doubler.class",
    "fixtures/doubler/answers.md",
    "fixtures/doubler/draft.ts",
  ];
  const secret = (name) => `# ${`${name} is a secret. `.repeat(12)}`;
  const root = doublerCourse({
    ...Object.fromEntries(litter.map((path) => [path, LITTER_MARK])),
    "packages/doubler/README.md": "Double a number.\n",
    "packages/doubler/test/doubler.test.ts": secret("A test"),
    "packages/doubler/starter-python/doubler.py": "pass\n",
    "fixtures/doubler/mistakes.yaml": secret("A mistake"),
    "fixtures/doubler/solutions/python/main.py": secret("A solution"),
    "fixtures/doubler/hidden/big.txt": `Number? [[${HIDDEN_MARK}]]\n${2 * HIDDEN_MARK}\nbig\n`,
    "fixtures/doubler/hidden/rules.ts": `export const rules = {
      secret: (lab) => lab.play(async (run) => {
        const reply = await run.type(${HIDDEN_MARK});
        if (!reply.text.includes("big")) throw reply.failure("${HIDDEN_MARK} is big.");
      }),
    };`,
  });
  const rubric = readFileSync(join(root, "fixtures/doubler/lab.yaml"), "utf8").replace(
    "points: 3",
    "points: 5",
  );
  return writeFiles(root, {
    "fixtures/doubler/lab.yaml": `${rubric}  - { id: secret, title: Secret, kind: behaviour, points: 2, hidden: true }\n`,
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
    ...readAll(course, [
      "packages/*/{src,test}/**/*.{ts,js}",
      "fixtures/*/{solutions/**,mistakes.yaml}",
    ]).values(),
  ]
    .filter((text) => !open.has(text) && text.length > SHORTEST_SECRET)
    .map((text) => text.trim());
  const marks = [...secrets, LITTER_MARK, ...(hidden ? [HIDDEN_MARK] : [])];
  const forbidden =
    /(?:^|\/)(?:solutions|test|(?<!^grader\/)dist|node_modules|\.git|\.turbo|__pycache__)\/|mistakes\.yaml$/;
  return [...files]
    .filter(([path, text]) => forbidden.test(path) || marks.some((mark) => text.includes(mark)))
    .map(([path]) => path);
}
