import type * as t from "@babel/types";
import {
  createDiagnostic,
  isLive,
  type Diagnostic,
  type Span,
  type Target,
  type Unit,
  type ValueReport,
} from "@rote/hir";
import { internalError } from "./catalogue.js";
import type { CompiledModule, FunctionReport, Outcome } from "./module.js";
import { stackOf } from "./run-passes.js";
import type { Site } from "./site.js";
import { nameOf } from "./target.js";

/** A report outlives its file, and should not keep the tree alive. */
function spanOf({ start, end, loc }: t.Node): Span {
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
  site: Site,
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

export function optedOut(site: Site, kind: Target["kind"], directive: t.Directive): Outcome {
  const optOut = { directive: directive.value.value, span: spanOf(directive) };
  return uncompiled({ name: nameOf(site), kind, span: spanOf(site.node) }, [], null, optOut);
}

export function compiled(unit: Unit, values: readonly ValueReport[]): Outcome {
  const { target, diagnostics, facts } = unit;
  const { name, kind, node } = target;
  const slots = facts.has("slots") ? unit.get("slots") : 0;
  const scopes = facts.has("scopes") ? unit.get("scopes").scopes : [];
  let guards = 0;
  for (const scope of scopes) if (isLive(scope)) guards++;
  return {
    report: { name, kind, span: spanOf(node), status: "compiled", slots, diagnostics, values },
    optOut: null,
    crash: null,
    guards,
    prunedGuards: scopes.length - guards,
  };
}

export function untouchedModule(...diagnostics: Diagnostic[]): CompiledModule {
  return { outcomes: [], diagnostics, edits: [] };
}

/** What is left of a compiled module whose edits could not be applied. */
export function abandonEdits(module: CompiledModule, error: unknown): CompiledModule {
  const outcomes = module.outcomes.map((outcome) => {
    const { report } = outcome;
    if (report.status !== "compiled") return outcome;
    const failure = createDiagnostic(internalError, report.span, { step: "printing", error });
    return uncompiled(report, [...report.diagnostics, failure], stackOf(error), null);
  });
  return { outcomes, diagnostics: module.diagnostics, edits: [] };
}
