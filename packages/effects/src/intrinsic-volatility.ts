import {
  HookKind,
  isStableFunction,
  Op,
  originOf,
  TypeKind,
  Volatile,
  type Instruction,
  type Types,
} from "@rote/hir";
import { isImpureImport, readsBrowser } from "./outside-state.js";

const REF_NAME = /ref/i;

/** `read(ref)` reads the ref, while `mergeRefs(a, b)` and `<a ref={merge(a, b)} />` only pass it on. */
function mayReadRef(call: Instruction, types: Types): boolean {
  const { operands } = call;
  for (let index = 1; index < operands.length; index++) {
    if (types.of(operands[index]!).kind !== TypeKind.Ref) continue;
    return !REF_NAME.test(call.key) && !REF_NAME.test(call.name || operands[0]!.name);
  }
  return false;
}

function volatilityOfCall(call: Instruction, types: Types): Volatile {
  const signature = types.signatureOf(call);
  if (signature === null) {
    if (isImpureImport(call)) return Volatile.Impure;
    return mayReadRef(call, types) ? Volatile.Ref : Volatile.No;
  }
  if (signature.impure) return Volatile.Impure;
  if (signature.hook !== HookKind.None)
    return call.frame.parent === null ? Volatile.No : Volatile.Hook;
  return isStableFunction(types.of(call.operands[0]!)) ? Volatile.Write : Volatile.No;
}

/** Why an instruction is volatile whatever its operands are. */
export function intrinsicVolatility(instruction: Instruction, types: Types): Volatile {
  const { op, name, operands } = instruction;
  switch (op) {
    case Op.Load:
    case Op.Capture:
      return operands.length === 0 && instruction.variable!.frame.parent === null
        ? Volatile.Implicit
        : Volatile.No;
    case Op.Global:
      if (instruction.binding.changes) return Volatile.ModuleVariable;
      if (readsBrowser(instruction)) return Volatile.Browser;
      break;
    case Op.StoreGlobal:
      return Volatile.Write;
    case Op.Index:
      if (operands[1]!.op === Op.Constant && operands[1]!.constant === "current")
        return Volatile.Ref;
      break;
    case Op.Property:
      if (name === "current" && !isProps(operands[0]!)) return Volatile.Ref;
      if (name === "value" && types.of(operands[0]!).kind === TypeKind.SharedValue)
        return Volatile.Ref;
      break;
    case Op.Call:
    case Op.MethodCall:
    case Op.New: {
      const reason = volatilityOfCall(instruction, types);
      if (reason !== Volatile.No) return reason;
      break;
    }
    case Op.Param:
    case Op.Iterate:
      break;
    default:
      return Volatile.No;
  }
  return types.of(instruction).incompatible === null ? Volatile.No : Volatile.Library;
}

/** A component may well have a prop called `current`. */
function isProps(value: Instruction): boolean {
  const { op, frame, node } = originOf(value);
  if (op !== Op.Param || frame.parent !== null) return false;
  return node.type !== "Identifier" || node.name === "props";
}
