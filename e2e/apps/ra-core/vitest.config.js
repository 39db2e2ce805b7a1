import { fileURLToPath } from "node:url";
import rote from "rote-compiler/vite";

/** Vitest hoists a mock only under its own name. */
const hoistMocks = {
  name: "hoist-mocks",
  enforce: "pre",
  transform: (code, id) =>
    id.includes(".spec.") ? code.replaceAll("jest.mock(", "vi.mock(") : null,
};

export default {
  plugins: [
    hoistMocks,
    process.env.SETUP === "compiled" && rote({ exclude: /\.(spec|stories)\./ }),
  ],
  resolve: { alias: { "ra-core": fileURLToPath(new URL("ra-core/index.ts", import.meta.url)) } },
  test: {
    include: ["ra-core/**/*.spec.{ts,tsx}", "probe.spec.js"],
    environment: "jsdom",
    globals: true,
    setupFiles: "setup.js",
    pool: "forks",
    maxWorkers: "100%",
    // Many of the tests wait for a fixed time, which a busy machine overruns.
    retry: 2,
    testTimeout: 20_000,
    silent: true,
    server: { deps: { inline: ["ra-data-fakerest", "ra-i18n-polyglot"] } },
  },
};
