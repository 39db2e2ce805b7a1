import type { ArrowFunctionExpression, VariableDeclaration } from "@babel/types";
import {
  code,
  definePass,
  Flag,
  guardSize,
  HookKind,
  isParameterList,
  onlyExpression,
  pathCode,
  Pruned,
  ScopeKind,
  type Code,
  type Frame,
  type Instruction,
  type ItemCache,
  type Scope,
  type Unit,
} from "@rote/hir";
import { Cache } from "./cache.js";
import { inputsOf, withOptionalSteps } from "./inputs.js";
import { Layout, type Prelude } from "./layout.js";
import { moveParameters } from "./parameters.js";
import { RunGuard } from "./run-guards.js";

class Generator {
  private readonly layout = new Layout();
  private readonly caches = new Map<Frame, Cache>();
  private readonly runs = new Map<Scope | Instruction, RunGuard>();
  /** For a value that can be computed ahead of its statement: the declarations that go there. */
  private readonly preludesOf = new Map<Instruction, Prelude[]>();
  private parameterNames: readonly string[] = [];

  constructor(
    private readonly unit: Unit,
    private readonly scopes: readonly Scope[],
  ) {}

  generate(): number {
    const { unit, scopes, layout } = this;
    const { root } = unit.get("hir");
    const { itemCaches } = unit.get("scopes");
    const cache = this.cacheOf(root);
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

  private cacheOf(frame: Frame): Cache {
    let cache = this.caches.get(frame);
    if (cache === undefined) this.caches.set(frame, (cache = new Cache(this.unit)));
    return cache;
  }

  private open(frame: Frame, statements: readonly Code[]): void {
    const { temporaries } = this.cacheOf(frame);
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

  private resetAfterEdit(cache: Cache, slot: number): ReturnType<typeof code.ifStatement> {
    const hash = (): Code => code.literal(this.unit.module.sourceHash);
    const clear = code.call(code.member(code.identifier(cache.name), "fill"), []);
    const steps = [clear, code.assign(cache.slot(slot), hash())].map(code.expressionStatement);
    return code.ifStatement(
      code.unary("!", code.strictEquals(cache.slot(slot), hash())),
      code.block(steps),
    );
  }

  /** Outer scopes first: where one's lifted parts can go depends on where the scope itself goes. */
  private plan(): void {
    const { scopes, preludesOf, layout } = this;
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
      const guard = new RunGuard(run, this.cacheOf(run.frame), this.unit);
      this.runs.set(run, guard);
      for (const temporary of run.temporaries) {
        this.runs.set(temporary, guard);
        preludesOf.set(temporary, guard.early);
      }
    }
    for (const { kind, root, lifted } of scopes.toReversed()) {
      if (kind !== ScopeKind.Expression || lifted.length === 0) continue;
      const { statement } = root;
      const preludes =
        preludesOf.get(root) ??
        (statement.head === root ? layout.at(statement).preludes : undefined);
      if (preludes === undefined) continue;
      for (const part of lifted) if (!preludesOf.has(part)) preludesOf.set(part, preludes);
    }
  }

  private guard(scope: Scope): void {
    switch (scope.kind) {
      case ScopeKind.Expression:
        return this.guardExpression(scope);
      case ScopeKind.Manual:
        return this.replaceManualMemo(scope);
      case ScopeKind.Rest:
        return this.guardRest(scope);
      case ScopeKind.Run: {
        const inputs = scope.lifted.map((_, index) => code.identifier(this.parameterNames[index]!));
        return this.runs.get(scope)!.write(this.layout, inputs);
      }
    }
  }

  /** Gives a part of an expression a name, and returns what the guard compares for it. */
  private lift(part: Instruction, cache: Cache): Code {
    const run = this.runs.get(part);
    if (run !== undefined) return run.placeOf(part);
    const name = this.unit.localName("t");
    const preludes = this.preludesOf.get(part);
    let input: Code = code.identifier(name);
    this.unit.edits.replace(part.node, (value) => {
      if (preludes === undefined) {
        cache.temporaries.push(name);
        input = code.assign(input, value);
      } else {
        preludes.push({
          id: part.id,
          code: code.declaration("const", [code.declarator(code.identifier(name), value)]),
        });
      }
      return code.identifier(name);
    });
    return input;
  }

  /** `??=` takes a nullish result for a miss. Where that would cost, the result gets its own slot. */
  private remember(check: Code, value: Code, cache: Cache, mayBeNullish: boolean): Code {
    if (!mayBeNullish) return code.assign(check, value, "??=");
    const slot = cache.allocate();
    const compute = code.sequence([code.assign(cache.slot(slot), value), code.literal(1)]);
    return code.sequence([code.assign(check, compute, "??="), cache.slot(slot)]);
  }

  private guardExpression({ root, frame, lifted, dependencies }: Scope): void {
    const cache = this.cacheOf(frame);
    const inputs = lifted.map((part) => this.lift(part, cache));
    const check = cache.check(inputs.concat(inputsOf(dependencies)));
    if (!root.has(Flag.Expression))
      return this.reassign(root, (name) => code.assign(check, name, "??="));
    const isExact = this.unit.get("types").mayBeNullish(root);
    this.unit.edits.replace(root.node, (value) => this.remember(check, value, cache, isExact));
  }

  /** Swaps the value that a declaration has just made for the cached one. */
  private reassign({ id, statement }: Instruction, cached: (name: Code) => Code): void {
    const { name } = this.unit.get("hir").instructions[id + 1]!;
    const assignment = code.assign(code.identifier(name), cached(code.identifier(name)));
    this.layout.at(statement).after.push(code.expressionStatement(assignment));
  }

  private guardRest({ root, frame }: Scope): void {
    const cache = this.cacheOf(frame);
    const { node } = root.statement;
    if (node.type === "VariableDeclaration" && node.kind === "const") {
      this.layout.at(root.statement).own = [
        code.declaration("let", (node as VariableDeclaration).declarations),
      ];
    }
    this.reassign(root, (name) => cache.call("same", cache.allocate(guardSize(1)), [name]));
  }

  private replaceManualMemo({ root, frame }: Scope): void {
    const types = this.unit.get("types");
    const cache = this.cacheOf(frame);
    const [, callback, list] = root.operands as [Instruction, Instruction, Instruction];
    const check = cache.check(list.operands.map(({ node }) => node));
    const { node, returns, fallsThrough } = callback.closure;
    let value: Code = node;
    let mayBeNullish = false;
    if (types.hookOf(root) === HookKind.Memo) {
      value = onlyExpression(callback.closure, this.unit) ?? code.call(node, []);
      const isOptional =
        fallsThrough || returns.some(({ operands }) => types.mayBeNullish(operands[0]!));
      mayBeNullish = isOptional && types.mayBeNullish(root);
    }
    this.unit.edits.replace(root.node, () => this.remember(check, value, cache, mayBeNullish));
  }

  /** `rows.map(list($, 0, ($1, row) => { $1 = $1(row?.id); … }))`. */
  private cacheItems({ frame, call, key }: ItemCache): void {
    const { edits } = this.unit;
    const { name } = this.cacheOf(frame);
    const outer = this.cacheOf(call.frame);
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
    const scopes = unit.get("scopes").scopes.filter(({ pruned }) => pruned === Pruned.No);
    unit.set("slots", scopes.length === 0 ? 0 : new Generator(unit, scopes).generate());
  },
});
