// The options of tsup that a package's build shares with that of `rote-compiler`.
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync } from "node:fs";

/** Whether esbuild's output becomes CommonJS. Its own `format` does not say, as it splits only ES modules. */
export const isCommonJs = (build) => build.initialOptions.outExtension[".js"] === ".cjs";

const CODE_FRAME = /^@babel\/code-frame$/;

/** Most runs draw no code frame, so the CommonJS build loads the library on first use. */
const lazyCodeFrame = {
  name: "lazy-code-frame",
  setup(build) {
    build.onResolve({ filter: CODE_FRAME }, ({ path, namespace }) =>
      isCommonJs(build) && namespace !== "lazy"
        ? { path, namespace: "lazy" }
        : { path, external: true },
    );
    build.onLoad({ filter: CODE_FRAME, namespace: "lazy" }, ({ path }) => ({
      contents: `export const codeFrameColumns = (...args) => require("${path}").codeFrameColumns(...args);`,
    }));
  },
};

/**
 * Lets `createRequire(import.meta.url)` work in CommonJS. tsup's own shim goes wrong where a test
 * environment defines `document`.
 */
export const ownLocation = {
  esbuildOptions(options, { format }) {
    if (format === "cjs") options.define = { ...options.define, "import.meta.url": "__filename" };
  },
};

/** A digest of every package's sources, and of the versions of their libraries. */
function digestSources() {
  const packages = new URL("../packages/", import.meta.url);
  const hash = createHash("sha256").update(readFileSync(new URL("../pnpm-lock.yaml", packages)));
  for (const name of readdirSync(packages).sort()) {
    const folder = new URL(`${name}/src/`, packages);
    const files = existsSync(folder) ? readdirSync(folder, { recursive: true }) : [];
    for (const file of files.filter((each) => each.endsWith(".ts")).sort())
      hash.update(readFileSync(new URL(file, folder)));
  }
  return hash.digest("base64url");
}

/** The entries share chunks, so a process holds one copy of each pass. */
export const compilerOptions = {
  // A few files load faster than dozens, and esbuild inlines the enums that it sees in source.
  noExternal: [/^@rote\//, /^empathic/, "valibot", CODE_FRAME],
  splitting: true,
  get define() {
    return { ROTE_BUILD: JSON.stringify(digestSources()) };
  },
  // This has Rollup turn the chunks into CommonJS. Sucrase would, and makes each `?.` a call.
  treeshake: true,
  esbuildPlugins: [lazyCodeFrame],
};

export const cliOptions = {
  // CommonJS starts sooner: Node neither sets up its ES module loader nor scans the parser for exports.
  format: ["cjs"],
  // Finding a small package takes longer than running it, and every command needs these two.
  noExternal: [/^empathic/, "picocolors"],
  ...ownLocation,
};

/**
 * `require` gives each plugin itself. A bundler's config expects that, and ESLint sees two plugins
 * unless it is the very object that `recommended` registers.
 */
export const pluginOptions = { cjsInterop: true, splitting: true, ...ownLocation };
