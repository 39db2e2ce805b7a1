import type { Comment, File } from "@babel/types";
import { isTypeScriptFile, printText, type SourceMap } from "@rote/edits";
import type { ValueReport } from "@rote/hir";
import { resolveOptions, type PluginOptions } from "@rote/options";
import { createDiagnostic, type Diagnostic } from "@rote/pipeline";
import {
  abandonEdits,
  compileModule,
  fileTooDeep,
  importedModule,
  untouchedModule,
  type CompiledModule,
  type FunctionReport,
  type Module,
  type PassedOver,
  type Project,
} from "@rote/program";
import { describeScopes } from "@rote/reactive-scopes";
import { passOver, START_OF_FILE } from "./admit.js";
import { checkPasses, screenPasses } from "./check-passes.js";
import { parseModule, type FlowParser } from "./parse.js";
import { defaultPipeline } from "./pipeline.js";
import { withoutIgnored } from "./report/ignore.js";
import { publish } from "./report/publish.js";
import { summaryPasses } from "./summary-passes.js";

export interface TransformOptions extends PluginOptions {
  /** Chooses the syntax, and names the file in messages. Nothing is read from it. */
  filename?: string | null | undefined;
  sourceMaps?: boolean | undefined;
  /** Fills each function's `values`. */
  explain?: boolean | undefined;
  /**
   * With `noEmit`: works out what a function caches only where a diagnostic depends on that, so that
   * `slots` may be 0. A `pipeline`, a `logger` and `explain` turn it off.
   */
  diagnosticsOnly?: boolean | undefined;
  /** Where imports are followed, if there is a `filename`. */
  project?: Project | null | undefined;
  /** For `@flow` files with newer syntax than Babel's parser has. Node's entry brings one. */
  parseFlow?: FlowParser | undefined;
}

export interface TransformResult {
  /** With its JSX, types and comments as they were written. */
  code: string;
  /** Null unless `sourceMaps` is on. */
  map: SourceMap | null;
  changed: boolean;
  functions: FunctionReport[];
  /** What looks like a component or a hook and is not among `functions`, with the reason. */
  passedOver: PassedOver[];
  /** Those of the functions and those of the file, in source order. */
  diagnostics: Diagnostic[];
  /** The other files on which the result depends. */
  dependencies: string[];
}

const NO_PROGRAM = { type: "Program", body: [], directives: [] } as unknown as File["program"];

/**
 * Compiles a module's text, with no Babel traversal or generator.
 *
 * Throws an `OptionError` for a wrong option, a `SourceError` if the text does not parse, and a
 * `BuildError` for a fatal diagnostic or one that reaches `panicThreshold`.
 */
export function transform(source: string, given: TransformOptions = {}): TransformResult {
  if (typeof source !== "string") {
    throw new TypeError(`transform() takes the source as a string, not ${typeof source}.`);
  }
  const options = resolveOptions(given);
  const { filename = null, sourceMaps: sourceMap = false, explain = false } = given;
  // Editors do not count a byte order mark as a column, and a shebang must come first.
  const text = source.charCodeAt(0) === 0xfeff ? source.slice(1) : source;
  const seesPasses = explain || options.pipeline !== null || options.logger !== null;
  const screens = given.diagnosticsOnly && options.outputMode === "lint" && !seesPasses;
  let program = NO_PROGRAM;
  let comments: readonly Comment[] = [];

  const parse = (): Module => {
    // A user's pass may change nodes, and Flow's parser prepares a tree that is to be edited.
    const mayShare = options.pipeline === null && !text.includes("@flow");
    const imported = mayShare ? importedModule(text, filename, options, given.project) : null;
    if (imported !== null) return imported;
    const file = parseModule(text, filename, given.parseFlow);
    return { program: file.program, comments: file.comments ?? [], source: text, filename };
  };

  const compile = (): CompiledModule => {
    let parsed: Module;
    try {
      parsed = parse();
    } catch (error) {
      if (!isStackOverflow(error)) throw error;
      return untouchedModule(createDiagnostic(fileTooDeep, START_OF_FILE, undefined));
    }
    ({ program, comments } = parsed);
    return compileModule(parsed, options, {
      passes: (options.pipeline ?? defaultPipeline).passes,
      checkPasses,
      screenPasses: screens ? screenPasses : undefined,
      summaryPasses: summaryPasses(given.parseFlow),
      project: given.project,
      explain: explain ? (unit): ValueReport[] => describeScopes(unit, text) : undefined,
    });
  };

  let module = passOver(text, filename, options) ?? compile();
  let printed = null;
  // The guards are not typed. It is the source that has to be checked.
  const banner = options.keepTypes && isTypeScriptFile(filename) ? "// @ts-nocheck" : null;
  try {
    if (module.edits.length > 0)
      printed = printText(text, program, module.edits, { sourceMap, filename, banner });
  } catch (error) {
    module = abandonEdits(module, error);
  }
  module = withoutIgnored(module, comments, options);
  const diagnostics = publish(module, options, text, filename);
  const functions = module.outcomes.map(({ report }) => report);
  const reports = {
    functions,
    passedOver: [...module.passedOver],
    diagnostics,
    dependencies: module.dependencies(),
  };
  if (printed !== null) return { code: printed.code, map: printed.map, changed: true, ...reports };
  const map = sourceMap ? printText(text, program, [], { sourceMap, filename }).map : null;
  return { code: source, map, changed: false, ...reports };
}

/** Firefox has a class of its own for this. */
function isStackOverflow(error: unknown): boolean {
  return error instanceof RangeError || (error instanceof Error && error.name === "InternalError");
}
