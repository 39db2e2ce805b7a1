import {
  definePass,
  HookKind,
  IDENTITY_KEY,
  isCall,
  Op,
  TAG_KEY,
  Volatile,
  type Instruction,
  type Part,
  type Types,
  type Unit,
} from "@rote/hir";
import { libraryObjectHandedOver, mutatedValueHandedOver } from "../catalogue/index.js";
import { ownConductOf } from "../queries/deeds.js";
import { mutatesData } from "../queries/mutations.js";
import { calleeName, nameOf, placeKey, placeOf } from "../queries/names.js";

type Given = Unit<"hir" | "uses" | "dominators" | "types" | "closures" | "writes">;

/** Rote does not compile packages, so theirs read what they are given anew. */
function isFromPackage({ op, binding }: Instruction): boolean {
  if (op !== Op.Global || binding.variable !== undefined) return false;
  return binding.source !== null && !binding.source.startsWith(".");
}

/** Whether the component cannot show an old state of this prop. */
function isSafeWith(tag: Instruction, prop: string, isLibrarys: boolean, types: Types): boolean {
  const conduct = ownConductOf(types.of(tag).signature);
  if (conduct === null) return isFromPackage(placeOf(tag).root);
  const isProp = ({ operand, path }: Part): boolean => operand === 1 && path[0] === prop;
  if (conduct.shows?.reason === Volatile.OptedOut || conduct.unshown.some(isProp)) return true;
  // The receiver calls the object's methods in each render.
  return isLibrarys && conduct.runs.some(isProp);
}

/** The component or custom hook that gets `value` as a prop or an argument, or within a literal, and may cache it. */
function receiverOf(value: Instruction, types: Types): string | null {
  let operand = value;
  while (operand.parent?.op === Op.Object) operand = operand.parent;
  const { parent } = operand;
  if (parent === null || parent.operands[0] === operand) return null;
  const head = parent.operands[0]!;
  if (parent.op !== Op.Jsx) {
    const isOwnHook = types.hookOf(parent) === HookKind.Custom && !isFromPackage(head);
    return isOwnHook ? calleeName(parent) : null;
  }
  if (head.key !== TAG_KEY || operand.key === IDENTITY_KEY) return null;
  const isLibrarys = types.of(value).incompatible !== null;
  return isSafeWith(head, operand.key, isLibrarys, types) ? null : nameOf(head);
}

/** For each object that this function changes in place, and each that holds one: a write to it. */
function findChangedPlaces(unit: Given): Map<string, Instruction> {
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
  requires: ["hir", "uses", "dominators", "types", "closures", "writes", "volatility"],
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
