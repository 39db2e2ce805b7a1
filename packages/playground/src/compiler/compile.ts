import {
  BuildError,
  definePipeline,
  resolveOptions,
  SourceError,
  transform,
  type Diagnostic,
  type FunctionReport,
} from "@rote/compiler";
import type { State } from "../link.js";
import { inspect, type Inspection } from "./inspect.js";
import { choosePasses, type PassSwitch } from "./passes.js";
import { runnable, type Programs } from "./runnable.js";

export interface Failure {
  readonly message: string;
  /** Of a syntax error; both count from 1. */
  readonly place: { readonly line: number; readonly column: number } | null;
}

/** What the page shows for one state. */
export interface Result {
  readonly state: State;
  readonly code: string;
  readonly failure: Failure | null;
  readonly functions: readonly FunctionReport[];
  readonly diagnostics: readonly Diagnostic[];
  readonly milliseconds: number;
  readonly switches: readonly PassSwitch[];
  /** The options of `environment` that are on or off, with their defaults. */
  readonly flags: Readonly<Record<string, boolean>>;
  /** Each of these is worked out only for the tab that shows it. */
  readonly inspection: Inspection | null;
  readonly programs: Programs | null;
}

const flags = Object.fromEntries(
  Object.entries(resolveOptions({}).environment).filter(
    (entry): entry is [string, boolean] => typeof entry[1] === "boolean",
  ),
);

function failureOf(error: unknown): Failure {
  if (error instanceof SourceError) {
    return { message: error.message, place: { line: error.line, column: error.column } };
  }
  return { message: error instanceof Error ? error.message : String(error), place: null };
}

export function compile(state: State): Result {
  const { source, filename, tab } = state;
  const { passes, switches } = choosePasses(state.passesOff);
  const options = { ...state.options, filename };
  const blank = { state, switches, flags, failure: null, inspection: null, programs: null };
  try {
    const began = performance.now();
    const { code, functions, diagnostics } = transform(source, {
      ...options,
      pipeline: definePipeline(passes),
      explain: passes.some(({ provides }) => provides.includes("slots")),
    });
    const result = {
      ...blank,
      code,
      functions,
      diagnostics,
      milliseconds: performance.now() - began,
    };
    if (tab === "Preview") {
      const [uncompiled, compiled] = [runnable(source, filename), runnable(code, filename)];
      return { ...result, programs: { uncompiled, compiled } };
    }
    const chosen = functions[state.functionIndex] ?? functions[0];
    if (chosen === undefined || (tab !== "IR" && tab !== "Graph")) return result;
    const subject = { start: chosen.span.start!, pass: state.pass, withGraph: tab === "Graph" };
    return { ...result, inspection: inspect(source, options, passes, subject) };
  } catch (error) {
    const diagnostics = error instanceof BuildError ? error.diagnostics : [];
    const failure = failureOf(error);
    return { ...blank, code: "", functions: [], diagnostics, milliseconds: 0, failure };
  }
}
