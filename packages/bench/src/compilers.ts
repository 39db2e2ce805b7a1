import type * as Babel from "@babel/core";
import type * as Parser from "@babel/parser";
import type * as Adapter from "@rote/babel-adapter";
import { adapterFile, requireOwn, requirePeer } from "./places.js";

export interface Output {
  /** With its JSX. */
  readonly code: string;
  /** How many functions went through the whole compiler, and how many it gave up on. */
  readonly compiled: number;
  readonly skipped: number;
}

export type Compile = (source: string, filename: string) => Output;

interface Oxc {
  transformSync(
    filename: string,
    source: string,
    options: object,
  ): { code: string; compilationOutcomes?: { kind: string }[] };
}

export function loadAdapter(): typeof Adapter {
  return requireOwn(adapterFile);
}

function syntaxOf(filename: string): Parser.ParserPlugin[] {
  if (filename.endsWith(".ts")) return ["typescript"];
  return filename.endsWith(".tsx") ? ["jsx", "typescript"] : ["jsx"];
}

export function rote(options: Adapter.TransformOptions = {}): Compile {
  const { transform } = loadAdapter();
  return (source, filename) => {
    const { code, functions } = transform(source, { ...options, filename });
    const count = (wanted: string): number =>
      functions.filter(({ status }) => status === wanted).length;
    return { code, compiled: count("compiled"), skipped: count("skipped") };
  };
}

function oxc(sourcemap: boolean): Compile {
  const { transformSync } = requirePeer("oxc-transform-react") as Oxc;
  const options = {
    jsx: "preserve",
    sourcemap,
    reactCompiler: { reportCompilationOutcomes: true },
  };
  return (source, filename) => {
    const { code, compilationOutcomes: outcomes = [] } = transformSync(filename, source, options);
    const count = (wanted: string): number => outcomes.filter(({ kind }) => kind === wanted).length;
    return { code, compiled: count("compiled"), skipped: count("bailout") };
  };
}

export function inBabel(plugin: Babel.PluginTarget | null): Compile {
  const { transformSync } = requirePeer("@babel/core") as typeof Babel;
  return (source, filename) => {
    let compiled = 0;
    const skipped = new Set<number | undefined>();
    const logger: Adapter.Logger = {
      logEvent(_file, { kind, fnLoc }): void {
        if (kind === "CompileSuccess") compiled++;
        if (kind === "CompileError" || kind === "PipelineError") skipped.add(fnLoc?.start.index);
      },
    };
    const { code } = transformSync(source, {
      filename,
      babelrc: false,
      configFile: false,
      browserslistConfigFile: false,
      compact: false,
      parserOpts: { plugins: syntaxOf(filename) },
      plugins: plugin === null ? [] : [[plugin, { logger }]],
    })!;
    return { code: code!, compiled, skipped: skipped.size };
  };
}

function parserAlone(): Compile {
  const { parse } = requireOwn("@babel/parser") as typeof Parser;
  return (code, filename) => {
    parse(code, { sourceType: "module", plugins: syntaxOf(filename), attachComment: false });
    return { code, compiled: 0, skipped: 0 };
  };
}

/** Each entry loads its compiler when called, so that a cold run pays for that one alone. */
export const COMPILERS = {
  Rote: (): Compile => rote(),
  "Rote, shared runtime": (): Compile => rote({ sharedRuntime: true }),
  "Rote, source maps": (): Compile => rote({ sourceMaps: true }),
  "Rote in Babel": (): Compile => inBabel(loadAdapter().default as Babel.PluginTarget),
  oxc: (): Compile => oxc(false),
  "oxc, source maps": (): Compile => oxc(true),
  "Babel peer": (): Compile => inBabel(requirePeer("babel-plugin-react-compiler").default),
  "Babel alone": (): Compile => inBabel(null),
  "@babel/parser alone": parserAlone,
};

export type CompilerName = keyof typeof COMPILERS;
