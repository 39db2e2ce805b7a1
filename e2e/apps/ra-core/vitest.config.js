import { fileURLToPath } from "node:url";
import rote from "rote-compiler/vite";
import { isCompiled, suite } from "./config.js";

/** Vitest hoists a mock only under its own name. */
const hoistMocks = {
  name: "hoist-mocks",
  enforce: "pre",
  transform: (code, id) =>
    id.includes(".spec.") ? code.replaceAll("jest.mock(", "vi.mock(") : null,
};

export default {
  plugins: [hoistMocks, isCompiled && rote({ exclude: /\.(spec|stories)\./ })],
  resolve: { alias: { "ra-core": fileURLToPath(new URL("ra-core/index.ts", import.meta.url)) } },
  test: {
    ...suite,
    include: ["ra-core/**/*.spec.{ts,tsx}", "probe.spec.js"],
    server: { deps: { inline: ["ra-data-fakerest", "ra-i18n-polyglot"] } },
  },
};
