import remapping, { type SourceMapInput } from "@jridgewell/remapping";
import { requireVersion } from "@rote/babel-adapter";
import type { LoaderContext } from "webpack";
import { Compiler } from "./compiler.js";
import { isServerRendering, runsOnlyOnServer } from "./layers.js";
import { isInBundler, LoaderImports } from "./loader-imports.js";
import type { Options } from "./options.js";
import { runtimePathFrom } from "./runtime-file.js";

type Context = LoaderContext<Options>;
type InputMap = Parameters<Context["callback"]>[2];

/** By options, which hosts share between the files of a rule, and then by build. */
const compilers = new WeakMap<Options, Map<string, Compiler>>();

function compilerFor(context: Context): Compiler {
  const options = context.getOptions();
  const build = {
    root: context.rootContext,
    isDevelopment: context.mode === "development",
    isServerRendering: isServerRendering(context._module),
    tracksInputs: isInBundler(context),
  };
  const name = JSON.stringify(build);
  const known = compilers.get(options) ?? new Map<string, Compiler>();
  if (!known.has(name)) compilers.set(options, known.set(name, new Compiler(options, build)));
  return known.get(name)!;
}

/** By bundler, as each has a resolver of its own. A process that only runs loaders has one entry. */
const projects = new WeakMap<object, LoaderImports>();

function importsFor(context: Context): LoaderImports {
  const owner = isInBundler(context) ? context._compiler! : process;
  if (!projects.has(owner)) projects.set(owner, new LoaderImports(context.rootContext));
  return projects.get(owner)!;
}

/** False for a server component, and for a script that is imported as text or as an asset. */
function isClientCode({ _module: module }: Context): boolean {
  return !module?.type?.startsWith("asset") && !runsOnlyOnServer(module);
}

async function compile(
  context: Context,
  compiler: Compiler,
  source: string,
  inputMap: InputMap,
): Promise<[string, InputMap]> {
  const file = context.resourcePath;
  const project = importsFor(context);
  project.enter(context);
  const { edited, tally, inputs, warning, failure } = await compiler.compile({
    source,
    file,
    runtime: runtimePathFrom(file),
    sourceMaps: context.sourceMap !== false,
    imports: project.imports,
    resolve: project.resolverOf(context),
    mayBeStale: !isInBundler(context),
  });
  project.watch(context, inputs);
  if (failure) throw failure;
  if (warning) context.emitWarning(new Error(warning));
  if (context._module?.buildInfo) context._module.buildInfo.rote = tally;
  if (edited === null) return [source, inputMap];
  const { code, map } = edited;
  const chained =
    map && inputMap ? remapping([map, inputMap] as SourceMapInput[], () => null) : map;
  return [code, (chained ?? undefined) as InputMap];
}

/** The loader for webpack, Rspack and Turbopack. It must see a file before JSX is compiled. */
export default function loader(this: unknown, source: string, sourceMap?: unknown): void {
  const context = this as Context;
  // Only the loaders of webpack 5 have `getOptions`.
  if (context.getOptions === undefined) requireVersion("webpack", undefined);
  const inputMap = sourceMap as InputMap;
  const compiler = compilerFor(context);
  const isTaken =
    isClientCode(context) &&
    compiler.takesFile(context.resourcePath) &&
    compiler.takesSource(context.resourcePath, source);
  if (!isTaken) return context.callback(null, source, inputMap);
  const done = context.async();
  compile(context, compiler, source, inputMap).then(([code, map]) => done(null, code, map), done);
}
