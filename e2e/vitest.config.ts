import { defineConfig } from "vitest/config";

const TEN_MINUTES = 600_000;

export default defineConfig({
  root: import.meta.dirname,
  test: {
    include: ["{hosts,libraries}/*.test.ts"],
    globalSetup: "support/setup.ts",
    fileParallelism: false,
    reporters: "verbose",
    testTimeout: TEN_MINUTES,
    hookTimeout: TEN_MINUTES,
  },
});
