import { code, type Code } from "@rote/edits";
import {
  Flag,
  HookKind,
  isNeverNullish,
  isReplaceable,
  onlyExpression,
  Op,
  originOf,
  ScopeKind,
  TypeKind,
  type Guard,
  type Instruction,
  type Scope,
  type Unit,
} from "@rote/hir";
import type { Caches } from "./caches.js";
import type { Inputs } from "./inputs.js";
import type { Layout, Prelude } from "./layout.js";
import type { RunGuard } from "./run-guards.js";

/** Writes the guards that stand in the place of one value. */
export class ValueGuards {
  /** For a value that can be computed ahead of its statement: the declarations that go there. */
  private readonly preludesOf = new Map<Instruction, Prelude[]>();
  private readonly methods = new Set<Instruction>();
  private readonly evaluatedBy = new Map<Instruction, RunGuard>();

  constructor(
    private readonly unit: Unit<"uses" | "types">,
    private readonly layout: Layout,
    private readonly caches: Caches,
    private readonly inputs: Inputs,
  ) {}

  /** Records that a run evaluates this operand of its last statement. */
  noteEarly(value: Instruction, run: RunGuard): void {
    this.evaluatedBy.set(value, run);
    this.preludesOf.set(value, run.early);
  }

  /** Outer scopes first: where one's lifted parts can go depends on where the scope itself goes. */
  plan(guards: readonly Guard[]): void {
    const { preludesOf, layout } = this;
    for (const { scope, lifted } of guards.toReversed()) {
      const { kind, root } = scope;
      if (kind !== ScopeKind.Expression || lifted.length === 0) continue;
      const { statement } = root;
      const preludes =
        preludesOf.get(root) ??
        (statement.head === root ? layout.at(statement).preludes : undefined);
      if (preludes === undefined) continue;
      for (const part of lifted) if (!preludesOf.has(part)) preludesOf.set(part, preludes);
    }
  }

  /** Makes an expression of a method, `{ close() {} }.close`, which keeps its name and all else about it. */
  private loosen(value: Instruction): void {
    const { node, key } = value;
    if (node.type !== "ObjectMethod" || this.methods.has(value)) return;
    this.methods.add(value);
    this.unit.edits.replace(node, (method) => code.member(code.object([method]), key));
  }

  /** Puts each of those back in its object, once all guards are written. */
  finish(): void {
    for (const { node, key } of this.methods)
      this.unit.edits.replace(node, (value) => code.property(key, value));
  }

  /** Gives a part of an expression a name. Returns what the guard compares for it, and how code within reads it. */
  private lift(part: Instruction): { input: Code; read: Code } {
    const run = this.evaluatedBy.get(part);
    if (run !== undefined) return { input: run.placeOf(part), read: run.placeOf(part) };
    this.loosen(part);
    const name = this.unit.localName("t");
    const preludes = this.preludesOf.get(part);
    let input: Code = code.identifier(name);
    this.unit.edits.replace(part.node, (value) => {
      if (preludes === undefined) {
        this.caches.addTemporary(part.frame, name);
        input = code.assign(input, value);
      } else {
        preludes.push({
          id: part.id,
          code: code.declaration("const", [code.declarator(code.identifier(name), value)]),
        });
      }
      return code.identifier(name);
    });
    return { input, read: code.identifier(name) };
  }

  guardExpression(guard: Guard): void {
    const { root, items, isSteady } = guard.scope;
    if (guard.isShared)
      return this.unit.edits.replace(root.node, (element) =>
        this.caches.of(null).shared(this.caches.addShared(), element),
      );
    const cache = this.caches.of(items);
    const lifted = guard.lifted.map((part) => this.lift(part));
    const inputs = this.inputs.of(
      guard,
      lifted.map(({ input }) => input),
    );
    this.loosen(root);
    if (!isReplaceable(root))
      return this.reassign(root, (name) => cache.value(root, inputs, name, false));
    // A nullish result is taken for a miss, unless computing it again is costly.
    const mayBeNullish = guard.scope.costly && this.unit.get("types").mayBeNullish(root);
    if (isSteady)
      this.unit.edits.replace(root.node, (copy) =>
        cache.steadied(
          root,
          copy,
          this.inputs.sourcesOf(
            guard,
            lifted.map(({ read }) => read),
          ),
        ),
      );
    this.unit.edits.replace(root.node, (value) =>
      cache.value(root, inputs, this.named(root, value), mayBeNullish),
    );
  }

  /**
   * A function takes its name from the variable or property that it is written in, and a guard stands
   * in between. In development it gets the name back, for stack traces: `{ "save": () => … }.save`.
   */
  private named(root: Instruction, value: Code): Code {
    const takesName =
      (root.op === Op.Function && root.has(Flag.Expression)) ||
      root.node.type === "ClassExpression";
    if (!takesName || this.unit.module.sourceHash === null) return value;
    const written =
      root.parent?.op === Op.Select && root.parent.name === "default" ? root.parent : root;
    const name = this.unit.get("uses").storeOf(written)?.name ?? root.key;
    return name === "" || name === "__proto__"
      ? value
      : code.member(code.objectWith(name, value), name);
  }

  /** Swaps the value that a declaration has just made for the cached one. */
  private reassign(value: Instruction, cached: (name: Code) => Code): void {
    const { name } = this.unit.get("uses").storeOf(value)!;
    const assignment = code.assign(code.identifier(name), cached(code.identifier(name)));
    this.layout.at(value.statement).after.push(code.expressionStatement(assignment));
  }

  /** `rest = $[_slotFor($, 0, props)] ??= rest`. */
  guardRest(guard: Guard, parameterNames: readonly string[]): void {
    const { root, items } = guard.scope;
    const { node } = root.statement;
    if (node.type === "VariableDeclaration" && node.kind === "const") {
      this.layout.at(root.statement).own = [code.declaration("let", node.declarations)];
    }
    const source = guard.lifted[0]!;
    const name =
      source.op === Op.Param
        ? parameterNames[source.constant as number]!
        : this.caches.nameOf(source);
    const inputs = this.inputs.of(guard, [code.identifier(name)]);
    this.reassign(root, (rest) => this.caches.of(items).value(root, inputs, rest, false));
  }

  replaceManualMemo({ root, items }: Scope): void {
    const types = this.unit.get("types");
    const cache = this.caches.of(items);
    const [, callback, list] = root.operands as [Instruction, Instruction, Instruction];
    const inputs = list.operands.map((entry) => ({ code: entry.node, content: entry }));
    const { node, returns, fallsThrough } = callback.closure;
    let value: Code = node;
    let mayBeNullish = false;
    if (types.hookOf(root) === HookKind.Memo) {
      value = onlyExpression(callback.closure, this.unit) ?? code.call(node, []);
      // React runs the callback once for each list, so no hint will do here.
      mayBeNullish =
        fallsThrough || !returns.every(({ operands }) => isNeverNullish(originOf(operands[0]!)));
    }
    this.unit.edits.replace(root.node, () =>
      cache.value(
        root,
        inputs,
        value,
        mayBeNullish,
        inputs.some(({ content }) => types.of(content).kind !== TypeKind.Primitive),
      ),
    );
  }
}
