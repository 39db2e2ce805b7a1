import {
  Flag,
  HookKind,
  isStableFunction,
  Op,
  TypeKind,
  Volatile,
  type Instruction,
  type Types,
} from "@rote/hir";
import {
  isImpureImport,
  isPropsObject,
  isRefContent,
  mentionsRef,
  readsBrowser,
  REF_CONTENT,
} from "@rote/knowledge";

/** `read(ref)` reads the ref, while `mergeRefs(a, b)` and `<a ref={merge(a, b)} />` only pass it on. */
function mayReadRef(call: Instruction, types: Types): boolean {
  const { operands } = call;
  for (let index = 1; index < operands.length; index++) {
    if (types.of(operands[index]!).kind !== TypeKind.Ref) continue;
    return !mentionsRef(call.key) && !mentionsRef(call.name || operands[0]!.name);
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
  if (instruction.has(Flag.Rewritten)) return Volatile.Rewritten;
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
      if (operands[1]!.op === Op.Constant && operands[1]!.constant === REF_CONTENT)
        return Volatile.Ref;
      break;
    case Op.Property:
      if (isRefContent(name, operands[0]!, types) && !isPropsObject(operands[0]!))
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
