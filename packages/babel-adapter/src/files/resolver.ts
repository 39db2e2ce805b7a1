import { isAbsolute, resolve } from "node:path";
import type * as Oxc from "oxc-resolver";
import { library } from "../libraries.js";

const SCRIPT = /\.[cm]?[jt]sx?$/;
const DECLARATIONS = /\.d\.(?:[^./\\]+\.)?[cm]?ts$/;
const IN_PACKAGE = /[\\/]node_modules[\\/]/;

/** A resolver's answer as the compiler wants it: null unless it is a script of the project. */
export function projectScript(path: string | null | undefined): string | null {
  // A virtual module has no text on disk, and a query may turn a script into anything.
  if (path == null || !isAbsolute(path) || /[?\0]/.test(path)) return null;
  const isOwnScript = SCRIPT.test(path) && !DECLARATIONS.test(path) && !IN_PACKAGE.test(path);
  return isOwnScript ? resolve(path) : null;
}

const OPTIONS: Oxc.NapiResolveOptions = {
  tsconfig: "auto",
  extensions: [".tsx", ".ts", ".jsx", ".js", ".mts", ".mjs"],
  extensionAlias: {
    ".js": [".js", ".ts", ".tsx", ".jsx"],
    ".jsx": [".jsx", ".tsx"],
    ".mjs": [".mjs", ".mts"],
    ".cjs": [".cjs", ".cts"],
  },
  // Caches matter where components render again, which is in the browser.
  conditionNames: ["browser", "module", "import"],
  aliasFields: ["browser"],
  mainFields: ["module", "main"],
};

/** Null where its native code is not installed. */
let oxc: typeof Oxc | null | undefined;

function loadLibrary(): typeof Oxc | null {
  try {
    return library("oxc-resolver");
  } catch (error) {
    process.emitWarning(`Rote cannot follow imports, as oxc-resolver does not load: ${error}`);
    return null;
  }
}

/** Resolves as TypeScript and bundlers do by default. The library loads on the first import. */
export class Resolver {
  private factory: Oxc.ResolverFactory | undefined;

  resolve(specifier: string, importer: string): string | null {
    if (oxc === undefined) oxc = loadLibrary();
    if (oxc === null) return null;
    this.factory ??= new oxc.ResolverFactory(OPTIONS);
    return projectScript(this.factory.resolveFileSync(resolve(importer), specifier).path);
  }

  clearCache(): void {
    this.factory?.clearCache();
  }
}
