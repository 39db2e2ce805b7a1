import type { File } from "@babel/types";
import { isTypeScriptFile, printText, type SourceMap } from "@rote/edits";
import type { ValueReport } from "@rote/hir";
import { spellOptions, type ResolvedOptions } from "@rote/options";
import { createDiagnostic } from "@rote/pipeline";
import {
  abandonEdits,
  compileModule,
  fileTooDeep,
  sharedModule,
  untouchedModule,
  type CompiledModule,
  type Host,
  type Link,
  type Module,
} from "@rote/program";
import { describeScopes } from "@rote/reactive-scopes";
import { turnAway, START_OF_FILE } from "./admit.js";
import { checkPasses, screenPasses } from "./check-passes.js";
import { parseModule } from "./parse.js";
import { defaultPipeline } from "./pipeline.js";
import { withoutIgnored } from "./report/ignore.js";
import { summaryPasses } from "./summary-passes.js";
import type { TransformOptions } from "./transform.js";

/** All that becomes of a text. It is plain data, so that a later build can use it again. */
export interface Output extends Pick<CompiledModule, "outcomes" | "passedOver" | "diagnostics"> {
  /** Null if the text stays as it is. */
  readonly code: string | null;
  readonly map: SourceMap | null;
}

const NO_PROGRAM = { type: "Program", body: [], directives: [] } as unknown as File["program"];

/** Firefox has a class of its own for this. */
function isStackOverflow(error: unknown): boolean {
  return error instanceof RangeError || (error instanceof Error && error.name === "InternalError");
}

/** Takes one text to its output, or finds that output from an earlier build. */
export class TextCompiler {
  private readonly filename: string | null;
  private readonly host: Host;

  constructor(
    private readonly text: string,
    private readonly given: TransformOptions,
    private readonly options: ResolvedOptions,
  ) {
    const { filename = null, explain, diagnosticsOnly, parseFlow, project } = given;
    const seesPasses = explain || options.pipeline !== null || options.logger !== null;
    const screens = diagnosticsOnly && options.outputMode === "lint" && !seesPasses;
    this.filename = filename;
    this.host = {
      passes: (options.pipeline ?? defaultPipeline).passes,
      checkPasses,
      screenPasses: screens ? screenPasses : undefined,
      summaryPasses: summaryPasses(parseFlow),
      project,
      explain: explain ? (unit): ValueReport[] => describeScopes(unit, text) : undefined,
    };
  }

  run(): [Output, links: () => Link[]] {
    const { text, filename, options, host } = this;
    const untouched = turnAway(text, filename, options);
    if (untouched !== null) return [this.print(null, untouched), untouched.links];
    // A user's pass may change nodes, and Flow's parser prepares a tree that is to be edited. A shared
    // tree's positions leave out a byte order mark, of which the text may have had two.
    const mayShare = options.pipeline === null && !text.includes("@flow") && text[0] !== "\uFEFF";
    const shared = mayShare ? sharedModule(text, filename, options, host) : null;
    if (shared === null) {
      const [module, compiled] = this.parseAndCompile();
      return [this.print(module, compiled), compiled.links];
    }
    const settings = this.settings();
    let output = settings === null ? undefined : shared.recall<Output>(settings);
    if (output === undefined) {
      output = this.print(...shared.compile());
      if (settings !== null && output.outcomes.every(({ crash }) => crash === null))
        shared.keep(settings, output);
    }
    return [output, shared.links];
  }

  /** What bears on the output beside the files. Null where the passes have to run. */
  private settings(): string | null {
    const { options, host, given } = this;
    if (!options.cache || options.logger?.debugLogIRs != null) return null;
    const requests = [given.sourceMaps, host.explain, host.screenPasses].map(Boolean);
    return spellOptions(options) + requests.join();
  }

  private parseAndCompile(): [Module | null, CompiledModule] {
    const { text: source, filename } = this;
    let file: File;
    try {
      file = parseModule(
        source,
        filename,
        this.given.parseFlow,
        this.options.outputMode !== "lint",
      );
    } catch (error) {
      if (!isStackOverflow(error)) throw error;
      return [null, untouchedModule(createDiagnostic(fileTooDeep, START_OF_FILE, undefined))];
    }
    const module = { program: file.program, comments: file.comments ?? [], source, filename };
    return [module, compileModule(module, this.options, this.host)];
  }

  private print(module: Module | null, given: CompiledModule): Output {
    const { text, filename, options } = this;
    const { program = NO_PROGRAM, comments = [] } = module ?? {};
    const sourceMap = this.given.sourceMaps ?? false;
    // The guards are not typed. It is the source that has to be checked.
    const banner = options.keepTypes && isTypeScriptFile(filename) ? "// @ts-nocheck" : null;
    let compiled = given;
    let printed = null;
    try {
      if (compiled.edits.length > 0)
        printed = printText(text, program, compiled.edits, { sourceMap, filename, banner });
    } catch (error) {
      compiled = abandonEdits(compiled, error);
    }
    const { outcomes, passedOver, diagnostics } = withoutIgnored(compiled, comments, options);
    const map = sourceMap
      ? (printed ?? printText(text, program, [], { sourceMap, filename })).map
      : null;
    return { outcomes, passedOver, diagnostics, code: printed?.code ?? null, map };
  }
}
