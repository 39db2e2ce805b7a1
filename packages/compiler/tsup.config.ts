import { indexedLoops } from "../../scripts/indexed-loops.js";
import { packageConfig } from "../../tsup.config.js";

const CODE_FRAME = /^@babel\/code-frame$/;

export default packageConfig({
  // One file loads faster than a dozen, and esbuild inlines the enums that it sees in source.
  noExternal: [/^@rote\/(?!compiler)/, CODE_FRAME],
  esbuildPlugins: [
    indexedLoops("src/index.ts", "../../tsconfig.json"),
    {
      // Most runs draw no code frame, so the CommonJS build loads the library on first use.
      name: "lazy-code-frame",
      setup(build) {
        const isCommonJs = build.initialOptions.format === "cjs";
        build.onResolve({ filter: CODE_FRAME }, ({ path, namespace }) =>
          isCommonJs && namespace !== "lazy"
            ? { path, namespace: "lazy" }
            : { path, external: true },
        );
        build.onLoad({ filter: CODE_FRAME, namespace: "lazy" }, ({ path }) => ({
          contents: `export const codeFrameColumns = (...args) => require("${path}").codeFrameColumns(...args);`,
        }));
      },
    },
  ],
});
