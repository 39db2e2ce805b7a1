import remapping, { type SourceMapInput } from "@jridgewell/remapping";
import type { LoaderContext } from "webpack";
import { Compiler } from "./compiler.js";
import type { Options } from "./options.js";
import { runtimePathFrom } from "./runtime-file.js";

type Context = LoaderContext<Options>;
type InputMap = Parameters<Context["callback"]>[2];

/** The layers in which Next.js, Rspack and React's own plugin build server components. */
const SERVER_LAYER = /^(?:rsc|react-server(?:-components)?)$/;

/** By options, which hosts share between the files of a rule, and then by build. */
const compilers = new WeakMap<Options, Map<string, Compiler>>();

function compilerFor(context: Context): Compiler {
  const options = context.getOptions();
  const build = { root: context.rootContext, isDevelopment: context.mode === "development" };
  const name = `${context.mode} ${build.root}`;
  const known = compilers.get(options) ?? new Map<string, Compiler>();
  if (!known.has(name)) compilers.set(options, known.set(name, new Compiler(options, build)));
  return known.get(name)!;
}

/** False for a server component, and for a script that is imported as text or as an asset. */
function isClientCode({ _module: module }: Context): boolean {
  return !module?.type?.startsWith("asset") && !SERVER_LAYER.test(module?.layer ?? "");
}

/** The loader for webpack, Rspack and Turbopack. It must see a file before JSX is compiled. */
export default function loader(this: unknown, source: string, sourceMap?: unknown): void {
  const context = this as Context;
  const inputMap = sourceMap as InputMap;
  const file = context.resourcePath;
  const compiler = compilerFor(context);
  if (!isClientCode(context) || !compiler.takesFile(file) || !compiler.takesSource(source)) {
    return context.callback(null, source, inputMap);
  }
  const { edited, tally } = compiler.compile({
    source,
    file,
    runtime: runtimePathFrom(file),
    sourceMaps: context.sourceMap !== false,
    warn: (message) => context.emitWarning(new Error(message)),
  });
  if (context._module?.buildInfo) context._module.buildInfo.rote = tally;
  if (edited === null) return context.callback(null, source, inputMap);
  const { code, map } = edited;
  const chained =
    map && inputMap ? remapping([map, inputMap] as SourceMapInput[], () => null) : map;
  context.callback(null, code, (chained ?? undefined) as InputMap);
}
