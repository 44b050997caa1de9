import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/**/*.test.ts"],
    setupFiles: ["test/verify-passes.ts"],
    // Importing the pipeline afresh for every file would take most of the run. So no `vi.mock` here.
    isolate: false,
    // These tests use no network, and reading certificates can triple the time Node takes to start.
    env: { NODE_EXTRA_CA_CERTS: "" },
    maxWorkers: "100%",
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
