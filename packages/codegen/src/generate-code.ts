import { code, type Code } from "@rote/edits";
import type { Inspection } from "@rote/guards";
import {
  definePass,
  isParameterList,
  pathCode,
  ScopeKind,
  type Frame,
  type Guard,
  type Guards,
  type Provided,
  type Scope,
  type Unit,
} from "@rote/hir";
import { Caches } from "./caches.js";
import { Inputs } from "./inputs.js";
import { finishInspection, startInspection } from "./inspection.js";
import { keepTypes } from "./keep-types.js";
import { LatchWriter } from "./latch.js";
import { Layout } from "./layout.js";
import { ListWriter } from "./lists.js";
import { moveParameters } from "./parameters.js";
import { steadySignatures } from "./refresh-signatures.js";
import { RunGuard } from "./run-guards.js";
import { ValueGuards } from "./value-guards.js";
import { watchValues } from "./watches.js";

type Given = Unit<
  "hir" | "uses" | "types" | "reruns" | "removed" | "latches" | "scopes" | "guards"
>;

/** Gives each function its cache, and has each scope's guard written. */
class Generator {
  private readonly layout = new Layout();
  private readonly caches: Caches;
  private readonly latch: LatchWriter;
  private readonly inputs: Inputs;
  private readonly values: ValueGuards;
  private parameterNames: readonly string[] = [];
  private readonly runs = new Map<Scope, RunGuard>();

  constructor(
    private readonly unit: Given,
    private readonly guards: Guards,
    private readonly inspection: Inspection | null,
  ) {
    this.caches = new Caches(unit, this.inspection);
    this.latch = new LatchWriter(unit);
    this.inputs = new Inputs(this.caches, this.latch, unit);
    this.values = new ValueGuards(unit, this.layout, this.caches, this.inputs);
  }

  generate(): Provided<"slots" | "slotLabels"> {
    const { unit, layout, caches } = this;
    const { root } = unit.get("hir");
    const { caching } = unit.target;
    const cache = caches.of(null);
    cache.reserveMark(caching);
    const marks = cache.labels.length;
    for (const { call, inputs } of this.guards.renewals) {
      const compared = inputs.map((path) => ({ code: pathCode(path), content: path }));
      unit.edits.replace(call.node, (value) =>
        caches.of(unit.get("scopes").cacheAt(call) ?? null).renewed(call, compared, value),
      );
    }
    watchValues(unit, layout);
    this.latch.writeHandlers(layout, caches);
    if (unit.module.sourceHash !== null) steadySignatures(this.guards, unit);
    this.plan();
    for (const guard of this.guards.list) this.write(guard);
    this.values.finish();
    const lists = new ListWriter(unit, layout, caches, this.inputs);
    for (const list of this.guards.mappedLists) lists.writeMapped(list);
    const openings = this.guards.itemCaches
      .toReversed()
      .map((items) => [items.frame, lists.write(items)] as const);
    for (const [frame, statements] of openings)
      if (statements.length > 0) this.open(frame, statements);
    const latch = this.latch.declare(cache);
    const hasCache = cache.labels.length > marks;
    if (hasCache)
      this.open(root, [
        cache.declare(caching),
        ...cache.checkMark(caching, caches.labels.values()),
        ...latch,
      ]);
    if (caches.shared.length > 0) {
      // A declared function can run before the statement in front of it has.
      const declaration = code.declaration(
        "var",
        caches.shared.map((name) => code.declarator(code.identifier(name))),
      );
      unit.edits.declarations.push({ before: unit.target.topLevel, code: declaration });
    }
    layout.write(unit.edits);
    finishInspection(this.inspection, unit);
    keepTypes(unit);
    return {
      slots: (hasCache ? cache.labels.length : 0) + caches.shared.length,
      slotLabels: caches.labels,
    };
  }

  private open(frame: Frame, statements: readonly Code[]): void {
    this.layout.opening(frame.body).push(...statements, ...this.caches.declareTemporaries(frame));
  }

  /** Settles where parameters, runs and lifted parts go, before any guard is written. */
  private plan(): void {
    const { list } = this.guards;

    const inParameters = list
      .map(({ scope }) => scope)
      .filter(({ first }) => isParameterList(first));
    if (inParameters.length > 0) {
      const { frame, first } = inParameters[0]!;
      const { declarations, names } = moveParameters(
        frame,
        inParameters.some(({ kind }) => kind === ScopeKind.Run),
        this.unit,
      );
      this.layout.at(first).own = declarations;
      this.parameterNames = names;
    }
    for (const guard of list) {
      if (guard.scope.kind !== ScopeKind.Run) continue;
      const inputs = this.inputs.of(guard, this.parameterNames.map(code.identifier));
      const run = new RunGuard(guard, inputs, this.caches.of(guard.scope.items), this.unit);
      this.runs.set(guard.scope, run);
      for (const temporary of guard.scope.temporaries) this.values.noteEarly(temporary, run);
    }
    this.values.plan(list);
  }

  private write(guard: Guard): void {
    const { scope } = guard;
    switch (scope.kind) {
      case ScopeKind.Expression:
        return this.values.guardExpression(guard);
      case ScopeKind.Manual:
        return this.values.replaceManualMemo(scope);
      case ScopeKind.Rest:
        return this.values.guardRest(guard, this.parameterNames);
      case ScopeKind.Run:
        return this.runs.get(scope)!.write(this.layout);
      default:
        return scope.kind satisfies never;
    }
  }
}

/**
 * Turns the guards into edits of the user's code. No pass that keeps the facts can edit it afterwards.
 *
 * Needs: guards. Cost: O(guards + dependencies + statements around them).
 */
export const generateCode = definePass({
  name: "generateCode",
  requires: [
    "hir",
    "uses",
    "paths",
    "types",
    "closures",
    "origins",
    "invocations",
    "reruns",
    "removed",
    "latches",
    "scopes",
    "guards",
  ],
  provides: ["slots", "slotLabels"],
  invalidates: ["removed"],
  keepsFacts: true,
  run(unit) {
    const guards = unit.get("guards");
    const inspection = startInspection(unit);
    if (guards.list.length + guards.renewals.length + guards.mappedLists.length > 0)
      return new Generator(unit, guards, inspection).generate();
    const layout = new Layout();
    watchValues(unit, layout);
    layout.write(unit.edits);
    finishInspection(inspection, unit);
    keepTypes(unit);
    return { slots: 0, slotLabels: new Map() };
  },
});
