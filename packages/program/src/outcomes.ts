import type * as t from "@babel/types";
import type { Unit, ValueReport } from "@rote/hir";
import {
  createDiagnostic,
  internalError,
  stackOf,
  type Diagnostic,
  type Span,
  type Target,
} from "@rote/pipeline";
import type { CompiledModule, FunctionReport, Outcome } from "./module.js";
import { nameOf, type FunctionSite } from "./site.js";

/** A report outlives its file, and should not keep the tree alive. */
export function spanOf({ start, end, loc }: t.Node): Span {
  return { start, end, loc };
}

function uncompiled(
  { name, kind, span }: Pick<FunctionReport, "name" | "kind" | "span">,
  diagnostics: readonly Diagnostic[],
  crash: string | null,
  optOut: Outcome["optOut"],
): Outcome {
  const status = optOut === null ? "skipped" : "opted-out";
  const report: FunctionReport = { name, kind, span, status, slots: 0, diagnostics, values: [] };
  return { report, optOut, crash, guards: 0, prunedGuards: 0 };
}

export function leftAsWritten(
  site: FunctionSite,
  kind: Target["kind"],
  diagnostics: readonly Diagnostic[],
  crash: string | null,
): Outcome {
  return uncompiled(
    { name: nameOf(site), kind, span: spanOf(site.node) },
    diagnostics,
    crash,
    null,
  );
}

export function optedOut(
  site: FunctionSite,
  kind: Target["kind"],
  directive: t.Directive,
): Outcome {
  const optOut = { directive: directive.value.value, span: spanOf(directive) };
  return uncompiled({ name: nameOf(site), kind, span: spanOf(site.node) }, [], null, optOut);
}

export function compiled(unit: Unit, values: readonly ValueReport[]): Outcome {
  const { target, diagnostics } = unit;
  const { name, kind, node } = target;
  const slots = unit.find("slots") ?? 0;
  const scopes = unit.find("scopes")?.scopes ?? [];
  const guards = unit.find("guards")?.list.length ?? 0;
  return {
    report: { name, kind, span: spanOf(node), status: "compiled", slots, diagnostics, values },
    optOut: null,
    crash: null,
    guards,
    prunedGuards: scopes.length - guards,
  };
}

export function untouchedModule(...diagnostics: Diagnostic[]): CompiledModule {
  return { outcomes: [], passedOver: [], diagnostics, edits: [], links: () => [] };
}

/** What is left of a compiled module whose edits could not be applied. */
export function abandonEdits(module: CompiledModule, error: unknown): CompiledModule {
  const outcomes = module.outcomes.map((outcome) => {
    const { report } = outcome;
    if (report.status !== "compiled") return outcome;
    const failure = createDiagnostic(internalError, report.span, { step: "printing", error });
    return uncompiled(report, [...report.diagnostics, failure], stackOf(error), null);
  });
  return { ...module, outcomes, edits: [] };
}
