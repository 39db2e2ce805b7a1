import {
  definePass,
  HookKind,
  isCall,
  Op,
  TAG_KEY,
  Volatile,
  type Instruction,
  type Types,
  type Unit,
} from "@rote/hir";
import { libraryObjectHandedOver, mutatedValueHandedOver } from "../catalogue/index.js";
import { mutatesData } from "../queries/mutations.js";
import { calleeName, nameOf, placeKey, placeOf } from "../queries/names.js";

/** The component or custom hook that gets `value` as a prop or an argument, or within a literal. */
function receiverOf(value: Instruction, types: Types): string | null {
  let operand = value;
  while (operand.parent?.op === Op.Object) operand = operand.parent;
  const { parent } = operand;
  if (parent === null || parent.operands[0] === operand) return null;
  if (parent.op !== Op.Jsx)
    return types.hookOf(parent) === HookKind.Custom ? calleeName(parent) : null;
  const tag = parent.operands[0]!;
  return tag.key === TAG_KEY && operand.key !== "key" ? nameOf(tag) : null;
}

/** For each object that this function changes in place, and each that holds one: a write to it. */
function findChangedPlaces(
  unit: Unit<"dominators" | "types" | "closures" | "writes">,
): Map<string, Instruction> {
  const changed = new Map<string, Instruction>();
  for (const write of unit.get("writes")) {
    if (!mutatesData(write, unit)) continue;
    const { root, names } = placeOf(write.target);
    // What render itself creates is a new object each time.
    const persists =
      root.op === Op.Param ||
      root.op === Op.Global ||
      unit.get("types").hookOf(root) !== HookKind.None;
    for (let length = 0; persists && length <= names.length; length++) {
      changed.set(placeKey({ root, names: names.slice(0, length) }), write.at);
    }
  }
  return changed;
}

/** Reports an object that changes in place and goes where this function's containment ends. */
export const validateNoVolatileHandOver = definePass({
  name: "validateNoVolatileHandOver",
  requires: ["hir", "dominators", "types", "closures", "writes", "volatility"],
  run(unit) {
    const volatility = unit.get("volatility");
    const types = unit.get("types");
    let changed: Map<string, Instruction> | null = null;
    for (const value of unit.get("hir").instructions) {
      if (volatility[value.id] === Volatile.No) continue;
      if (value.op !== Op.Load && value.op !== Op.Property && value.op !== Op.Global) continue;
      const receiver = receiverOf(value, types);
      if (receiver === null) continue;
      const name = nameOf(value);
      const place = placeOf(value);
      const reason = types.of(value).incompatible;
      if (reason !== null && isCall(place.root) && types.hookOf(place.root) !== HookKind.None) {
        const related = [{ span: place.root.node, message: "It comes from here" }];
        unit.report(libraryObjectHandedOver, value.node, { name, receiver, reason }, { related });
        continue;
      }
      const write = (changed ??= findChangedPlaces(unit)).get(placeKey(place));
      if (write === undefined) continue;
      const related = [{ span: write.node, message: "It is changed here" }];
      unit.report(mutatedValueHandedOver, value.node, { name, receiver }, { related });
    }
  },
});
