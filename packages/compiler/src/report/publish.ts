import type { LoggerEvent, ResolvedOptions } from "@rote/options";
import { internalError, type Diagnostic } from "@rote/pipeline";
import type { CompiledModule, Outcome } from "@rote/program";
import { DiagnosticDetail } from "./event-detail.js";
import { formatDiagnostic } from "./format.js";

/** Diagnostics that stop the build: fatal ones, and those that reach `panicThreshold`. */
export class BuildError extends Error {
  override name = "BuildError";

  constructor(
    readonly diagnostics: readonly Diagnostic[],
    source: string,
    filename: string | null,
  ) {
    super(diagnostics.map((found) => formatDiagnostic(found, source, filename)).join("\n\n"));
  }
}

/** Tells the logger, and throws if the build must stop. Returns all diagnostics, in source order. */
export function publish(
  { outcomes, diagnostics: ownDiagnostics }: Pick<CompiledModule, "outcomes" | "diagnostics">,
  { logger, panicThreshold, outputMode }: ResolvedOptions,
  source: string,
  filename: string | null,
): Diagnostic[] {
  if (logger?.logEvent != null) {
    for (const outcome of outcomes) {
      for (const event of eventsOf(outcome, filename)) logger.logEvent(filename, event);
    }
    for (const diagnostic of ownDiagnostics) {
      const detail = new DiagnosticDetail(diagnostic, filename);
      logger.logEvent(filename, { kind: "CompileError", fnLoc: detail.loc, detail });
    }
  }
  const diagnostics = [...ownDiagnostics];
  for (const { report } of outcomes)
    for (const found of report.diagnostics) diagnostics.push(found);
  if (diagnostics.length === 0) return diagnostics;
  diagnostics.sort((a, b) => (a.span.start ?? 0) - (b.span.start ?? 0));
  const stoppers = diagnostics.filter(
    ({ fatal, harmless, severity }) =>
      (fatal && outputMode !== "lint") ||
      (panicThreshold === "all_errors" && !harmless) ||
      (panicThreshold === "critical_errors" && severity === "error"),
  );
  if (stoppers.length > 0) throw new BuildError(stoppers, source, filename);
  return diagnostics;
}

function eventsOf(outcome: Outcome, filename: string | null): LoggerEvent[] {
  const { report, optOut, crash, guards, prunedGuards } = outcome;
  const fnLoc = report.span.loc ?? null;
  if (optOut !== null) {
    const reason = `The directive ${JSON.stringify(optOut.directive)} leaves it as written`;
    return [{ kind: "CompileSkip", fnLoc, reason, loc: optOut.span.loc ?? null }];
  }
  const kind = report.status === "compiled" ? "CompileDiagnostic" : "CompileError";
  const events = report.diagnostics.map((diagnostic): LoggerEvent => {
    if (diagnostic.code !== internalError.code) {
      return { kind, fnLoc, detail: new DiagnosticDetail(diagnostic, filename) };
    }
    return { kind: "PipelineError", fnLoc, data: `${diagnostic.message}\n${crash}` };
  });
  if (report.status !== "compiled") return events;
  events.push({
    kind: "CompileSuccess",
    fnLoc,
    fnName: report.name,
    memoSlots: report.slots,
    // Each guard keeps one entry.
    memoBlocks: guards,
    memoValues: guards,
    prunedMemoBlocks: prunedGuards,
    prunedMemoValues: prunedGuards,
  });
  return events;
}
