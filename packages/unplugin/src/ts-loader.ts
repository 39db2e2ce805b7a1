import type { Compiler as Bundler } from "webpack";

interface Loader {
  readonly loader: string;
  readonly options?: unknown;
}

function checksTypes({ loader, options }: Loader): boolean {
  const { transpileOnly, happyPackMode } = Object(options) as Record<string, unknown>;
  return /[\\/]ts-loader[\\/]/.test(loader) && !transpileOnly && !happyPackMode;
}

/**
 * ts-loader checks and declares the text that it is given, which has to be the source. So Rote's
 * loader runs straight after it. Loaders run from the last to the first.
 */
export function followTypeChecker(bundler: Bundler, ownLoader: string): void {
  bundler.hooks.normalModuleFactory.tap("rote", ({ hooks }) => {
    hooks.afterResolve.tap("rote", ({ createData }) => {
      // Rspack does not show its loaders.
      const loaders = createData?.loaders ?? [];
      const checker = loaders.findIndex(checksTypes);
      if (checker < 0) return;
      const own = loaders.findIndex(({ loader }) => loader === ownLoader);
      if (own > checker) loaders.splice(checker, 0, ...loaders.splice(own, 1));
    });
  });
}
