import {
  closureOf,
  Flag,
  Handling,
  handlingOf,
  HookKind,
  NOTHING,
  Op,
  originOf,
  RESULT_KEY,
  TAG_KEY,
  type Frame,
  type Instruction,
  type Types,
  type Unit,
} from "@rote/hir";
import { itemCallbackOf, makesRecords, rendersList } from "@rote/knowledge";

/** Whether `user` runs a function while rendering: as a callee, for each item of a list, or as a render prop. */
function runs(user: Instruction, value: Instruction, types: Types): boolean {
  const { op, operands, node } = user;
  if (value.has(Flag.Verbatim) || node.type === "TaggedTemplateExpression") return false;
  if (op !== Op.Jsx)
    return operands[0] === value ? op === Op.Call : itemCallbackOf(user, types) === value;
  const conduct =
    operands[0]!.key === TAG_KEY ? types.of(operands[0]!).signature?.conduct : undefined;
  return (
    conduct !== undefined &&
    ((handlingOf(conduct, 1, [value.key, RESULT_KEY]) ?? 0) & Handling.Rendered) !== 0
  );
}

/** `useMemo(() => rows.map(…), […])`. */
function memoizesList({ creation, returns }: Frame, types: Types): boolean {
  if (types.hookOf(creation!.parent!) !== HookKind.Memo || returns.length !== 1) return false;
  const call = originOf(returns[0]!.operands[0]!);
  const callback = closureOf(itemCallbackOf(call, types));
  return callback !== null && (rendersList(call, types) || makesRecords(callback));
}

/** The calls and elements that run a closure. Null if it has another use. */
function findCalls(frame: Frame, unit: Unit<"uses" | "types">): Instruction[] | null {
  const uses = unit.get("uses");
  const types = unit.get("types");
  const creation = frame.creation!;
  const { parent } = creation;
  if (parent !== null) {
    const isRenderProp =
      frame.makesElements && parent.op === Op.Jsx && runs(parent, creation, types);
    return isRenderProp || memoizesList(frame, types) ? [parent] : null;
  }
  const [store, other] = frame.makesElements ? uses.of(creation) : NOTHING;
  if (store?.op !== Op.Store || other !== undefined || store.variable!.stores.length > 1)
    return null;
  const calls = new Set<Instruction>();
  const names = new Set([store]);
  for (const name of names) {
    for (const user of uses.of(name)) {
      if (user.op === Op.Load || user.op === Op.Capture) names.add(user);
      else if (runs(user, name, types)) calls.add(user);
      else if (user.op !== Op.Function) return null;
    }
  }
  return [...calls];
}

/** Finds the closures that make elements or lists, and that nothing but render runs, with what runs them. */
export function findRenderHelpers(
  unit: Unit<"hir" | "uses" | "types">,
  inlinedAt: (frame: Frame) => Instruction | null,
): Map<Frame, readonly Instruction[]> {
  const helpers = new Map<Frame, readonly Instruction[]>();
  for (const frame of unit.get("hir").frames) {
    const { creation, suspends, readsImplicit } = frame;
    if (creation === null || suspends || readsImplicit || creation.block.loop !== null) continue;
    const calls = findCalls(frame, unit);
    if (calls?.length) helpers.set(frame, calls);
  }
  const isPartOfRender = (frame: Frame): boolean => {
    let at = frame;
    while (at.parent !== null && (helpers.has(at) || inlinedAt(at) !== null)) at = at.parent;
    return at.parent === null;
  };
  // Helpers may call each other, so each counts as one until something else is seen to call it.
  for (let count = Infinity; helpers.size < count;) {
    count = helpers.size;
    for (const [frame, calls] of helpers)
      if (!isPartOfRender(frame) || !calls.every((call) => isPartOfRender(call.frame)))
        helpers.delete(frame);
  }
  return helpers;
}
