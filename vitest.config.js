import { configDefaults, defineConfig } from "vitest/config";

/** A replaced module must not be loaded already, nor stay replaced for the next file. */
const MOCKING = "test/**/*.mocked.test.ts";

export default defineConfig({
  test: {
    maxWorkers: "100%",
    testTimeout: 120_000,
    hookTimeout: 120_000,
    projects: [
      {
        extends: true,
        test: {
          name: "shared",
          include: ["test/**/*.test.ts"],
          exclude: [...configDefaults.exclude, MOCKING],
          // Importing the pipeline afresh for every file would take most of the run.
          isolate: false,
        },
      },
      { extends: true, test: { name: "isolated", include: [MOCKING] } },
    ],
  },
});
