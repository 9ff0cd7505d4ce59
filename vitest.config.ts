import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["packages/*/test/**/*.test.ts", "fixtures/test/**/*.test.ts", "grader/test/**/*.test.ts"],
    reporters: ["default", "./grader/test/support/skip-reporter.ts"],
    maxWorkers: "100%",
    // Most tests start real programs, some of them hundreds.
    testTimeout: 300_000,
    hookTimeout: 300_000,
  },
});
