import type * as t from "@babel/types";
import { Edits } from "@rote/edits";
import { printUnit, type Facts, type Unit } from "@rote/hir";
import type { CompilationMode, Logger, ResolvedOptions } from "@rote/options";
import {
  createDiagnostic,
  enabledPasses,
  FunctionUnit,
  headOf,
  runPipeline,
  type Diagnostic,
  type ExternalFunction,
  type HookBar,
  type Pass,
  type Target,
} from "@rote/pipeline";
import { Additions } from "./additions.js";
import { Callers, selfNameOf } from "./callers.js";
import {
  fileTooDeep,
  observerComponent,
  suppressedRule,
  suspendingFunction,
  ungatableFunction,
} from "./catalogue.js";
import { Context } from "./context.js";
import { readDirectives, type Directives } from "./directives.js";
import { addGate, canGate } from "./gating.js";
import { hookBarOf } from "./hook-bars.js";
import { findLeftoverMarkers } from "./markers.js";
import { firstStatementToRun, isCompiled } from "./module-format.js";
import type { CompiledModule, Host, Module, Outcome } from "./module.js";
import { compiled, leftAsWritten, optedOut, untouchedModule } from "./outcomes.js";
import { findPassedOver } from "./passed-over.js";
import { openFile } from "./project/project.js";
import type { SourceFile } from "./project/source-file.js";
import { isObserved, needlessCache, selectKind } from "./selection.js";
import type { FunctionSite } from "./site.js";
import { TooDeep, type Survey } from "./survey.js";
import { CheckedTarget, SiteTarget } from "./target.js";
import { UncompiledChecker } from "./uncompiled.js";

/**
 * Chooses the functions of a module, runs the host's passes on each, and returns the edits.
 * It changes no node, and reports nothing: see `publish`.
 */
export function compileModule(
  module: Module,
  options: ResolvedOptions,
  host: Host,
): CompiledModule {
  let file: SourceFile;
  try {
    file = openFile(module, options, host);
  } catch (error) {
    if (!(error instanceof TooDeep)) throw error;
    return untouchedModule(createDiagnostic(fileTooDeep, error.node, undefined));
  }
  return compileFile(file, options, host);
}

export function compileFile(
  file: SourceFile,
  options: ResolvedOptions,
  host: Host,
): CompiledModule {
  if (isCompiled(file.survey.root, options)) return untouchedModule();
  return new ModuleCompiler(file, options, host).compile();
}

/** Shows the logger the IR after each pass, if it asks. */
function passLogger(unit: Unit, logger: Logger | null): ((pass: Pass) => void) | null {
  if (logger?.debugLogIRs == null) return null;
  const functionName = unit.target.name;
  return ({ name }) =>
    logger.debugLogIRs!({ kind: "debug", name, value: printUnit(unit), functionName, unit });
}

class ModuleCompiler {
  private readonly additions: Additions;
  private readonly context: Context;
  private readonly module: Module;
  private readonly survey: Survey;
  private readonly callers: Callers;
  private readonly directives: Directives;
  private readonly passes: readonly Pass[];
  private readonly outcomes: Outcome[] = [];
  /** The functions that have an outcome, and whether that is to be compiled. */
  private readonly chosen = new Map<t.Node, boolean>();
  /** The functions that have entered the pipeline. */
  private readonly analysed = new Set<t.Node>();
  private readonly edits: Edits[] = [];
  private readonly gates = new Edits();
  /** The functions of which only the compiled form is left. */
  private readonly rewritten = new Set<t.Node>();

  constructor(
    private readonly file: SourceFile,
    private readonly options: ResolvedOptions,
    private readonly host: Host,
  ) {
    const module = (this.module = file.module);
    const survey = (this.survey = file.survey);
    this.additions = new Additions(module, survey, host);
    this.context = new Context(module, options, this.additions);

    this.callers = new Callers(file.exportedKeys, survey, options);
    this.directives = readDirectives(module.program, options);
    this.passes = enabledPasses(host.passes, options);
  }

  compile(): CompiledModule {
    const { module, survey, outcomes } = this;
    for (const site of survey.sites) this.visit(site, this.directives.optOut);
    const { environment } = this.options;
    const diagnostics = findLeftoverMarkers(module.program, survey, this.rewritten, environment);
    if (environment.validateUncompiledFunctions) {
      const passes = enabledPasses(this.host.checkPasses ?? [], this.options);
      const isAdmitted = (site: FunctionSite): boolean => this.admits(site);
      const checker = new UncompiledChecker(
        this.file,
        this.context,
        passes,
        this.analysed,
        isAdmitted,
      );
      for (const found of checker.check()) diagnostics.push(found);
    }
    const passedOver = findPassedOver(survey, this.chosen, module.filename);
    const links = this.file.owner.questions.linkFinder();
    if (this.edits.length === 0) return { outcomes, passedOver, diagnostics, edits: [], links };
    const header = new Edits();
    const before = firstStatementToRun(module.program);
    for (const code of this.additions.declarations()) header.declarations.push({ before, code });
    return {
      outcomes,
      passedOver,
      diagnostics,
      edits: [header, this.gates, ...this.edits],
      links,
    };
  }

  private visit(site: FunctionSite, outerOptOut: t.Directive | null): void {
    if (site.isSealed) return;
    const directives = readDirectives(site.node.body, this.options);
    const optOut = directives.optOut ?? outerOptOut;
    const kind = site.node.type === "ObjectMethod" ? null : this.kindOf(site, directives);
    if (kind !== null) {
      const outcome =
        optOut === null ? this.compileSite(site, kind, directives) : optedOut(site, kind, optOut);
      this.outcomes.push(outcome);
      const hasSucceeded = outcome.report.status === "compiled";
      this.chosen.set(site.node, hasSucceeded);
      if (hasSucceeded) return;
    }
    for (const child of site.children) this.visit(child, optOut);
  }

  private get mode(): CompilationMode {
    const { compilationMode } = this.options;
    return this.directives.optIn && compilationMode !== "all" ? "infer" : compilationMode;
  }

  private kindOf(site: FunctionSite, { optIn }: Directives): Target["kind"] | null {
    // A server has no cache hook, whatever a directive asks for.
    if (this.survey.isServerOnly) return null;
    const kind = selectKind(site, this.mode, optIn, this.module.filename);
    return kind !== null && !optIn && needlessCache(site, kind, this.survey) ? null : kind;
  }

  /** Whether `compilationMode` leaves the function to Rote. */
  private admits(site: FunctionSite): boolean {
    return this.mode === "infer" || this.mode === "all" || this.chosen.has(site.node);
  }

  private compileSite(site: FunctionSite, kind: Target["kind"], directives: Directives): Outcome {
    const { context, options } = this;
    const gate = directives.gate ?? this.directives.gate ?? options.gating;
    const refusal = directives.problem ?? this.directives.problem ?? this.refusalOf(site, gate);
    if (refusal !== null) return leftAsWritten(site, kind, [refusal], null);

    this.analysed.add(site.node);
    const isBarred = options.environment.validateUncompiledFunctions && kind === "other";
    const hookBar = isBarred ? hookBarOf(site, this.module.filename) : undefined;
    const screened = this.screen(site, kind, hookBar);
    if (screened !== null) return screened;

    const caching = this.callers.cachingOf(site, kind, directives.optIn);
    const target = new SiteTarget(
      site,
      kind,
      caching,
      selfNameOf(site, this.survey),
      this.file.names,
      this.file.surroundings,
      hookBar,
    );
    const unit = new FunctionUnit<Facts>(target, context);
    const crash = runPipeline(unit, this.passes, passLogger(unit, options.logger));
    const emits = !unit.skipped && options.outputMode !== "lint";
    const keepsEdits = emits && unit.edits.revision > 0;
    if (keepsEdits) this.edits.push(unit.edits);
    if (keepsEdits && gate !== null) {
      const flagName = context.importName(gate.source, gate.importSpecifierName);
      addGate(site, flagName, unit.edits, this.gates);
    }
    this.additions.settle(keepsEdits);
    if (unit.skipped) return leftAsWritten(site, kind, unit.diagnostics, crash);
    if (gate === null) this.rewritten.add(site.node);
    return compiled(unit, this.host.explain?.(unit) ?? []);
  }

  /** The outcome, if the host wants only diagnostics and none of them depends on what is cached. */
  private screen(site: FunctionSite, kind: Target["kind"], hookBar?: HookBar): Outcome | null {
    const { screenPasses } = this.host;
    if (screenPasses === undefined) return null;
    const target = new CheckedTarget(site, kind, this.file, hookBar);
    const unit = new FunctionUnit<Facts>(target, this.context);
    runPipeline(unit, enabledPasses(screenPasses, this.options));
    return unit.skipped ? null : compiled(unit, []);
  }

  /** Why a function does not enter the pipeline at all. */
  private refusalOf(site: FunctionSite, gate: ExternalFunction | null): Diagnostic | null {
    const { node } = site;
    if (node.async || node.generator) {
      return createDiagnostic(
        suspendingFunction,
        headOf(node),
        node.async ? "async" : "a generator",
      );
    }
    if (isObserved(site, this.survey)) {
      return createDiagnostic(observerComponent, headOf(node), undefined);
    }
    if (gate !== null && !canGate(site)) {
      return createDiagnostic(ungatableFunction, headOf(node), undefined);
    }
    for (const { comment, start, end, skips } of this.context.suppressions) {
      if (!skips || start >= node.end! || end <= node.start!) continue;
      return createDiagnostic(suppressedRule, comment, undefined);
    }
    return null;
  }
}
