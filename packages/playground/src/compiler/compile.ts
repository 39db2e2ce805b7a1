import {
  BuildError,
  definePipeline,
  Project,
  resolveOptions,
  SourceError,
  transform,
  type Diagnostic,
  type FunctionReport,
  type SourceMap,
  type TransformOptions,
} from "@rote/compiler";
import { resolveImport, type SourceFile } from "../files.js";
import type { State } from "../link.js";
import { inspect, type Inspection } from "./inspect.js";
import { FLAGS, HOST_OPTIONS, unknownOptions } from "./options.js";
import { choosePasses, type PassSwitch } from "./passes.js";
import { runnable, type Programs } from "./runnable.js";

export interface Failure {
  readonly message: string;
  /** Of a syntax error; both count from 1. */
  readonly place: { readonly line: number; readonly column: number } | null;
}

export interface FileResult extends SourceFile {
  readonly code: string;
  readonly map: SourceMap | null;
  readonly failure: Failure | null;
  readonly functions: readonly FunctionReport[];
  readonly diagnostics: readonly Diagnostic[];
}

/** What the page shows for one state. */
export interface Result {
  readonly state: State;
  readonly files: readonly FileResult[];
  readonly milliseconds: number;
  /** Whether the options ask for diagnostics and no code. */
  readonly onlyChecks: boolean;
  readonly optionError: string | null;
  readonly optionWarnings: readonly string[];
  readonly switches: readonly PassSwitch[];
  readonly flags: typeof FLAGS;
  /** Each of these is worked out only for the tab that shows it. */
  readonly inspection: Inspection | null;
  readonly programs: Programs | null;
}

function failureOf(error: unknown): Failure {
  if (error instanceof SourceError) {
    return { message: error.message, place: { line: error.line, column: error.column } };
  }
  return { message: error instanceof Error ? error.message : String(error), place: null };
}

function compileFile(file: SourceFile, options: TransformOptions): FileResult {
  try {
    const { code, map, functions, diagnostics } = transform(file.source, {
      ...options,
      filename: file.name,
    });
    return { ...file, code, map, functions, diagnostics, failure: null };
  } catch (error) {
    const diagnostics = error instanceof BuildError ? error.diagnostics : [];
    return { ...file, code: "", map: null, functions: [], diagnostics, failure: failureOf(error) };
  }
}

/** The preview shows the profile itself, so it turns off the option that brings a dev server's panel. */
function profiling(options: TransformOptions): TransformOptions {
  const environment = { ...options.environment, enableResetCacheOnSourceFileChanges: false };
  return { ...options, environment, profile: true, explain: false, sourceMaps: true };
}

function projectOf(files: readonly SourceFile[]): Project {
  return new Project({
    resolve: (specifier) => resolveImport(specifier, files)?.name ?? null,
    read: (file) => files.find(({ name }) => name === file)?.source ?? null,
  });
}

function readOptions(options: State["options"]): Pick<Result, "onlyChecks" | "optionError"> {
  try {
    return { onlyChecks: resolveOptions(options).outputMode === "lint", optionError: null };
  } catch (error) {
    return { onlyChecks: false, optionError: failureOf(error).message };
  }
}

export function compile(state: State): Result {
  const { tab } = state;
  const optionWarnings = unknownOptions(state.options);
  const { onlyChecks, optionError } = readOptions(state.options);
  const { passes, switches } = choosePasses(state.passesOff);
  const options = {
    ...HOST_OPTIONS,
    ...state.options,
    project: projectOf(state.files),
    pipeline: definePipeline(passes),
    explain: !onlyChecks && passes.some(({ provides }) => provides.includes("slots")),
  };
  const began = performance.now();
  const files = state.files.map((file) => compileFile(file, options));
  const result: Result = {
    state,
    files,
    milliseconds: performance.now() - began,
    onlyChecks,
    optionError,
    optionWarnings,
    switches,
    flags: FLAGS,
    inspection: null,
    programs: null,
  };
  if (tab === "Preview" && files.every(({ failure }) => failure === null)) {
    const uncompiled = files.map(({ name, source }) => runnable(name, source, null));
    const compiled = state.files
      .map((file) => compileFile(file, profiling(options)))
      .map(({ name, code, map }) => runnable(name, code, map));
    return { ...result, programs: { uncompiled, compiled } };
  }
  const open = files[state.fileIndex]!;
  const chosen = open.functions[state.functionIndex] ?? open.functions[0];
  if (chosen === undefined || (tab !== "IR" && tab !== "Graph")) return result;
  const subject = { start: chosen.span.start!, pass: state.pass, withGraph: tab === "Graph" };
  try {
    return {
      ...result,
      inspection: inspect(open.source, { ...options, filename: open.name }, passes, subject),
    };
  } catch (error) {
    return {
      ...result,
      files: files.with(state.fileIndex, { ...open, failure: failureOf(error) }),
    };
  }
}
