import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const root = fileURLToPath(new URL(".", import.meta.url));

export default defineConfig({
  root,
  resolve: {
    // Tests run the sources, so they need no build.
    alias: [
      { find: /^@rote\/([^/]+)$/, replacement: `${root}packages/$1/src/index.ts` },
      { find: /^@rote\/([^/]+)\/([^.]+)$/, replacement: `${root}packages/$1/src/$2.ts` },
    ],
  },
  test: {
    include: ["test/**/*.test.ts", "e2e/quick/*.test.ts", "packages/*/test/**/*.test.{ts,tsx}"],
    testTimeout: 60_000,
    globalSetup: "test/cache-folder.ts",
  },
});
