import { fileURLToPath } from "node:url";
import { configDefaults, defineConfig } from "vitest/config";

const SLOW = "**/*.slow.test.ts";
const support = (name: string): string =>
  fileURLToPath(new URL(`grader/test/support/${name}`, import.meta.url));

// Every package uses this, from its own folder.
export default defineConfig(({ mode }) => ({
  test: {
    include: [mode === "slow" ? SLOW : "**/test/**/*.test.ts"],
    exclude: [...configDefaults.exclude, ...(mode === "slow" ? [] : [SLOW])],
    reporters: ["default", support("skip-reporter.ts")],
    setupFiles: [support("clean-up.ts")],
    // Reading these triples the start of Node, and only the slow tests download anything.
    env: mode === "slow" ? {} : { NODE_EXTRA_CA_CERTS: "" },
    // A test often waits for a program.
    maxWorkers: "150%",
    // A worker's files then share what is dear to make: the imports, the toolchains' probes, the Java shim.
    isolate: false,
    // Most tests start real programs, some of them hundreds.
    testTimeout: 300_000,
    hookTimeout: 300_000,
  },
}));
