import { execaSync } from "execa";
import { it } from "vitest";

const works = (file, ...args) => execaSync(file, args, { reject: false, all: true, stdin: "ignore" });

const hasCompiler = (...names) =>
  process.platform !== "win32" &&
  names.some((name) => Number.parseInt(works(name, "-dumpversion").stdout, 10) >= 12);

const NEEDS = {
  java: [
    "a JDK, 17 or later",
    () => Number(/javac (\d+)/.exec(works("javac", "-version").all ?? "")?.[1]) >= 17,
  ],
  python: [
    "Python 3.9 or later",
    () =>
      ["python3", "python"].some(
        (name) => !works(name, "-c", "import sys; assert sys.version_info >= (3, 9)").failed,
      ),
  ],
  c: ["gcc or clang, 12 or later", () => hasCompiler("gcc", "clang")],
  cpp: ["g++ or clang++, 12 or later", () => hasCompiler("g++", "clang++")],
  clang: ["clang, 12 or later", () => hasCompiler("clang")],
  bubblewrap: ["bubblewrap", () => !works("bwrap", "--unshare-all", "--ro-bind", "/", "/", "true").failed],
  root: ["root, on Linux", () => process.platform === "linux" && process.getuid() === 0],
  posix: ["Linux or macOS", () => process.platform !== "win32"],
  chromium: ["Chromium on the PATH", () => !works("chromium", "--version").failed],
  linux: ["Linux", () => process.platform === "linux"],
  curl: ["curl", () => !works("curl", "--version").failed],
  shellcheck: ["ShellCheck", () => !works("shellcheck", "--version").failed],
  git: ["git", () => !works("git", "--version").failed],
};
const known = new Map();

function has(need) {
  if (!known.has(need)) known.set(need, NEEDS[need]?.[1]() ?? ["typescript", "javascript"].includes(need));
  return known.get(need);
}

/** Like `it`, but where something is missing the test is skipped with the reason. A language's id is a need. */
export function itWith(...needs) {
  return (name, test) =>
    it(name, (context) => {
      const missing = needs.filter((need) => !has(need));
      if (missing.length > 0) context.skip(`needs ${missing.map((need) => NEEDS[need][0]).join(" and ")}`);
      return test(context);
    });
}
