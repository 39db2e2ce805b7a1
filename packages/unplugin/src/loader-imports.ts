import { dirname } from "node:path";
import type { LoaderContext } from "webpack";
import { Imports, type Inputs, type Resolve } from "./imports.js";

type Context = LoaderContext<unknown>;

/** The rule that demands extensions in one module need not hold in those that it imports. */
const AS_IMPORT = { dependencyType: "esm", fullySpecified: false };

/** For how long an answer is kept where nothing tells one build from the next. */
const ANSWER_LIFETIME_MS = 1000;

/** Where the resolver looked for one import. A file that appears there may change its answer. */
interface Trail {
  fileDependencies: Set<string>;
  missingDependencies: Set<string>;
}

/** False in Turbopack and `thread-loader`, which run loaders apart from the build. */
export function isInBundler(context: Context): boolean {
  return context._compilation?.resolverFactory !== undefined;
}

/** The imports of one webpack compiler, which outlive its builds. */
export class LoaderImports {
  readonly imports: Imports;
  /** By importer and specifier. */
  private readonly trails = new Map<string, Trail>();
  private compilation: WeakRef<object> | undefined;
  private refreshedAt = performance.now();

  constructor(root: string) {
    this.imports = new Imports(root);
  }

  /** Notices what has changed, if this module is the first of a build. */
  enter(context: Context): void {
    if (isInBundler(context)) {
      if (this.compilation?.deref() === context._compilation) return;
      this.compilation = new WeakRef(context._compilation!);
      this.imports.refreshTexts();
    } else {
      if (performance.now() - this.refreshedAt < ANSWER_LIFETIME_MS) return;
      this.refreshedAt = performance.now();
    }
    this.imports.forgetAnswers();
  }

  resolverOf(context: Context): Resolve {
    // An alias to `false` stands for an empty module.
    if (!isInBundler(context)) {
      return async (specifier, importer) =>
        (await context.getResolve(AS_IMPORT)(dirname(importer), specifier)) || null;
    }
    // `getResolve` would leave each trail with the first module to ask, and not with all that use it.
    return async (specifier, importer) => {
      const { resolverFactory } = context._compilation!;
      const resolver = resolverFactory.get("normal", context._module?.resolveOptions);
      const trail: Trail = { fileDependencies: new Set(), missingDependencies: new Set() };
      this.trails.set(`${importer}\0${specifier}`, trail);
      return new Promise((settle) => {
        resolver
          .withOptions(AS_IMPORT)
          .resolve({}, dirname(importer), specifier, { ...trail }, (_error, path) =>
            settle(path || null),
          );
      });
    };
  }

  /** Has the module rebuilt when one of its inputs changes. */
  watch(context: Context, { texts, links }: Inputs): void {
    const [files, missing] = [new Set(Object.keys(texts)), new Set<string>()];
    for (const { specifier, importer } of links) {
      const trail = this.trails.get(`${importer}\0${specifier}`);
      trail?.fileDependencies.forEach((file) => files.add(file));
      trail?.missingDependencies.forEach((file) => missing.add(file));
    }
    for (const file of files) context.addDependency(file);
    for (const file of missing) context.addMissingDependency(file);
  }
}
