import type { ArrowFunctionExpression } from "@babel/types";
import {
  code,
  definePass,
  isLive,
  isParameterList,
  pathCode,
  ScopeKind,
  type Code,
  type Frame,
  type ItemCache,
  type Scope,
  type Unit,
} from "@rote/hir";
import { Caches, type Cache } from "./cache.js";
import { withOptionalSteps } from "./inputs.js";
import { Layout } from "./layout.js";
import { moveParameters } from "./parameters.js";
import { RunGuard } from "./run-guards.js";
import { ValueGuards } from "./value-guards.js";

/** Gives each function its cache, and has each scope's guard written. */
class Generator {
  private readonly layout = new Layout();
  private readonly caches: Caches;
  private readonly values: ValueGuards;
  private readonly runs = new Map<Scope, RunGuard>();
  private parameterNames: readonly string[] = [];

  constructor(
    private readonly unit: Unit,
    private readonly scopes: readonly Scope[],
  ) {
    this.caches = new Caches(unit);
    this.values = new ValueGuards(unit, this.layout, this.caches);
  }

  generate(): number {
    const { unit, scopes, layout } = this;
    const { root } = unit.get("hir");
    const { itemCaches } = unit.get("scopes");
    const cache = this.caches.of(root);
    const hashSlot = unit.module.sourceHash === null ? -1 : cache.allocate();
    this.plan();
    for (const scope of scopes) this.guard(scope);
    for (const itemCache of itemCaches.toReversed()) this.cacheItems(itemCache);

    const create = code.call(code.identifier(unit.module.helperName("cache")), [
      code.literal(cache.size),
    ]);
    const opening = [
      code.declaration("const", [code.declarator(code.identifier(cache.name), create)]),
    ];
    if (hashSlot >= 0) opening.push(this.resetAfterEdit(cache, hashSlot));
    this.open(root, opening);
    layout.write(unit.edits);
    return cache.size;
  }

  private open(frame: Frame, statements: readonly Code[]): void {
    const { temporaries } = this.caches.of(frame);
    const opening = this.layout.opening(frame.body);
    opening.push(...statements);
    if (temporaries.length === 0) return;
    opening.push(
      code.declaration(
        "let",
        temporaries.map((name) => code.declarator(code.identifier(name))),
      ),
    );
  }

  /** Empties a cache that Fast Refresh has kept from an earlier version of the file. */
  private resetAfterEdit(cache: Cache, slot: number): ReturnType<typeof code.ifStatement> {
    const hash = (): Code => code.literal(this.unit.module.sourceHash);
    const clear = code.call(code.member(code.identifier(cache.name), "fill"), []);
    const steps = [clear, code.assign(cache.slot(slot), hash())].map(code.expressionStatement);
    return code.ifStatement(
      code.unary("!", code.strictEquals(cache.slot(slot), hash())),
      code.block(steps),
    );
  }

  /** Settles where parameters, runs and lifted parts go, before any guard is written. */
  private plan(): void {
    const { scopes, layout } = this;
    const inParameters = scopes.filter(
      ({ kind, first }) => kind !== ScopeKind.Rest && isParameterList(first),
    );
    if (inParameters.length > 0) {
      const { frame, first } = inParameters[0]!;
      const { declarations, names } = moveParameters(
        frame,
        inParameters.some(({ kind }) => kind === ScopeKind.Run),
        this.unit,
      );
      layout.at(first).own = declarations;
      this.parameterNames = names;
    }
    for (const run of scopes) {
      if (run.kind !== ScopeKind.Run) continue;
      const guard = new RunGuard(run, this.caches.of(run.frame), this.unit);
      this.runs.set(run, guard);
      for (const temporary of run.temporaries) this.values.noteEarly(temporary, guard);
    }
    this.values.plan(scopes);
  }

  private guard(scope: Scope): void {
    switch (scope.kind) {
      case ScopeKind.Expression:
        return this.values.guardExpression(scope);
      case ScopeKind.Manual:
        return this.values.replaceManualMemo(scope);
      case ScopeKind.Rest:
        return this.values.guardRest(scope);
      case ScopeKind.Run: {
        const inputs = scope.lifted.map((_, index) => code.identifier(this.parameterNames[index]!));
        return this.runs.get(scope)!.write(this.layout, inputs);
      }
    }
  }

  /** `rows.map(list($, 0, ($1, row) => { $1 = $1(row?.id); … }))`. */
  private cacheItems({ frame, call, key }: ItemCache): void {
    const { edits } = this.unit;
    const { name } = this.caches.of(frame);
    const outer = this.caches.of(call.frame);
    const lookup = code.call(
      code.identifier(name),
      key === null ? [] : [pathCode(withOptionalSteps(key, 0))],
    );
    this.open(frame, [code.expressionStatement(code.assign(code.identifier(name), lookup))]);
    edits.leadingParams.set(frame.node as ArrowFunctionExpression, code.identifier(name));
    edits.replace(frame.node, (callback) => outer.call("list", outer.allocate(), [callback]));
  }
}

/**
 * Turns the scopes that kept their guard into edits of the user's code.
 *
 * Needs: scopes with their dependencies. Cost: O(scopes + dependencies + statements around them).
 */
export const generateCode = definePass({
  name: "generateCode",
  requires: ["hir", "types", "scopes"],
  provides: ["slots"],
  run(unit) {
    const scopes = unit.get("scopes").scopes.filter(isLive);
    unit.set("slots", scopes.length === 0 ? 0 : new Generator(unit, scopes).generate());
  },
});
