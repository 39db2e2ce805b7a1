import { Flag, Op, type Frame, type Instruction, type Unit } from "@rote/hir";
import { itemCallbackOf } from "@rote/knowledge";

/** The calls that run a closure by its name, directly or for each item of a list. Null if it has another use. */
function findCalls({ creation }: Frame, unit: Unit<"uses" | "types">): Instruction[] | null {
  const uses = unit.get("uses");
  const [store, other] = uses.of(creation!);
  if (store?.op !== Op.Store || other !== undefined || store.variable!.stores.length > 1)
    return null;
  const calls: Instruction[] = [];
  const names = new Set([store]);
  for (const name of names) {
    for (const user of uses.of(name)) {
      const { op, operands } = user;
      const isRun =
        operands[0] === name ? op === Op.Call : itemCallbackOf(user, unit.get("types")) === name;
      if (op === Op.Load || op === Op.Capture) names.add(user);
      else if (isRun && user.node.type !== "TaggedTemplateExpression" && !name.has(Flag.Verbatim))
        calls.push(user);
      else if (op !== Op.Function) return null;
    }
  }
  return calls;
}

/** Finds the named closures that make elements, and that nothing but render runs, with their calls. */
export function findRenderHelpers(
  unit: Unit<"hir" | "uses" | "types">,
  inlinedAt: (frame: Frame) => Instruction | null,
): Map<Frame, readonly Instruction[]> {
  const helpers = new Map<Frame, readonly Instruction[]>();
  for (const frame of unit.get("hir").frames) {
    const { creation, makesElements, suspends, readsImplicit } = frame;
    if (
      creation?.parent !== null ||
      !makesElements ||
      suspends ||
      readsImplicit ||
      creation.block.loop !== null
    )
      continue;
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
