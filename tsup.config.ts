import { readFileSync } from "node:fs";
import { basename, extname } from "node:path";
import { defineConfig, type Options } from "tsup";
import { bundledLicenses } from "./scripts/bundled-licenses.js";

interface Manifest {
  name: string;
  exports?: Record<string, unknown>;
  bin?: Record<string, string>;
}

/**
 * The build of the package in the working directory. Each of its `exports` and `bin` entries is
 * built from the file of that name in `src`. A package that needs more passes `overrides` from a
 * config file of its own.
 */
export function packageConfig(overrides: Options = {}): ReturnType<typeof defineConfig> {
  const {
    name,
    exports = {},
    bin = {},
  } = JSON.parse(readFileSync("package.json", "utf8")) as Manifest;
  const libraries = Object.keys(exports)
    .filter((path) => path !== "./package.json")
    .map((path) => (path === "." ? "index" : path.slice(2)));
  // `pnpm build:types` writes these in one run of tsc, which is three times as fast as one each.
  const declarations = Object.fromEntries(
    libraries.map((file) => [file, `../../.types/${basename(process.cwd())}/src/${file}.d.ts`]),
  );
  const commands = Object.values(bin).map((path) => basename(path, extname(path)));
  return defineConfig(({ dts }) => {
    // `--no-dts` rebuilds the JavaScript in place and keeps the declarations.
    const isFull = dts !== false;
    return {
      entry: [...libraries, ...commands].map((file) => `src/${file}.ts`),
      format: ["esm", "cjs"],
      target: "es2022",
      tsconfig: "../../tsconfig.json",
      external: [name],
      dts: isFull && libraries.length > 0 && { entry: declarations },
      clean: isFull,
      silent: true,
      ...overrides,
      esbuildPlugins: [...(overrides.esbuildPlugins ?? []), bundledLicenses()],
    };
  });
}

export default packageConfig();
