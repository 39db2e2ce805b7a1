import { HookKind, Op, ScopeKind, type Instruction, type Scope, type Unit } from "@rote/hir";

/** By hook: the operand that React reads only in the first render. */
const INITIAL_OPERAND: Partial<Record<HookKind, number>> = {
  [HookKind.State]: 1,
  [HookKind.Ref]: 1,
  [HookKind.Reducer]: 2,
};

/** What computes its value from its operands, and keeps them nowhere else. */
const CARRIERS = new Set([
  ...[Op.Load, Op.Store, Op.Select, Op.Sequence, Op.Property, Op.Index, Op.Spread],
  ...[Op.Iterate, Op.Array, Op.Object, Op.Template, Op.Binary, Op.Call, Op.MethodCall, Op.New],
  ...[Op.Capture, Op.Function],
]);

/**
 * The guarded scopes whose results only give state or a ref its first value, as in
 * `useState({ id: newId() })`. No later render can show what they would give.
 */
export function findInitialScopes(unit: Unit<"hir" | "uses" | "types" | "guards">): Scope[] {
  const { instructions, bodySize } = unit.get("hir");
  const [uses, types] = [unit.get("uses"), unit.get("types")];
  const initial = new Set<Instruction>();

  function isOnlyInitial(value: Instruction, from = 0): boolean {
    // What a closure does with a variable counts only when the closure runs.
    const users = uses
      .of(value)
      .filter(({ id, op }) => id >= from && (value.op !== Op.Capture || op === Op.Function));
    return (
      users.length > 0 &&
      users.every((user) => {
        const hook = types.hookOf(user);
        if (hook === HookKind.None) return CARRIERS.has(user.op) && initial.has(user);
        return user.operands.indexOf(value) === INITIAL_OPERAND[hook];
      })
    );
  }

  // A value's users come after it.
  for (const value of instructions.slice(0, bodySize).reverse())
    if (isOnlyInitial(value)) initial.add(value);
  return unit
    .get("guards")
    .list.map(({ scope }) => scope)
    .filter(({ kind, root, outputs, temporaries, returns, end }) => {
      if (kind !== ScopeKind.Run) return initial.has(root);
      const results = [...outputs.flatMap(({ stores }) => stores), ...temporaries];
      return returns.length === 0 && results.every((result) => isOnlyInitial(result, end));
    });
}
