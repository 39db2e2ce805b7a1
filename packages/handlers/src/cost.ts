import { Flag, HookKind, mayRepeat, Op, originOf, type Instruction, type Unit } from "@rote/hir";
import { isEventProp, isSetterName } from "@rote/knowledge";

/** The prop, or the hook's call, that a value is a part of. */
function wholeOf(value: Instruction): Instruction {
  let whole = originOf(value);
  while (whole.has(Flag.Pattern) || whole.op === Op.Property || whole.name === "default") {
    const object = originOf(whole.operands[0]!);
    if (object.id >= whole.id) break;
    whole = object;
  }
  return whole;
}

/** `const { add } = useContext(Cart)`, where only handlers use `add`. A setter would not change anyway. */
function isSharedHandler(definition: Instruction, unit: Unit<"uses" | "types">): boolean {
  if (isSetterName(definition.variable!.name)) return false;
  const signature = unit.get("types").signatureOf(wholeOf(definition));
  const isShared =
    signature?.hook === HookKind.Context ||
    signature?.hook === HookKind.Use ||
    (signature?.conduct.shared.length ?? 0) > 0;
  const isHandled = ({ op, key }: Instruction): boolean => op === Op.Capture || isEventProp(key);
  return isShared && unit.get("uses").of(definition).every(isHandled);
}

/** A latch costs a hook, so the element or call that receives the handler has to gain more. */
export function latchPays(
  receiver: Instruction,
  definitions: readonly Instruction[],
  unit: Unit<"uses" | "types">,
): boolean {
  const isListItem = mayRepeat(receiver);
  if (isListItem) return true;
  // It is cheap to make anew, unless each change of a context does that in many components.
  const isHostElement = receiver.op === Op.Jsx && receiver.name !== "";
  if (isHostElement) return definitions.some((each) => isSharedHandler(each, unit));
  // It saves a child's render, but a changing prop is for the parent to steady.
  return definitions.some((each) => wholeOf(each).op !== Op.Param);
}
