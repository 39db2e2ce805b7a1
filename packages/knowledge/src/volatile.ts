import {
  Flag,
  HookKind,
  isStableFunction,
  Op,
  TypeKind,
  Volatile,
  type Instruction,
  type Signature,
  type Types,
  type Unit,
  type Uses,
} from "@rote/hir";
import { readsBrowser } from "./names/browser.js";
import { isPropsObject } from "./names/components.js";
import { isRefContent, REF_CONTENT } from "./names/refs.js";
import { subscribesToStore } from "./signatures/questions.js";

/** `read(ref)` may read the ref, while `<a ref={merge(a, b)} />` has to pass it on. */
function mayReadRef({ key, operands }: Instruction, types: Types): boolean {
  return (
    key !== "ref" &&
    operands.some((operand, index) => index > 0 && types.of(operand).kind === TypeKind.Ref)
  );
}

function volatilityOfCall(call: Instruction, types: Types): Volatile {
  const signature = types.signatureOf(call);
  if (signature === null) return mayReadRef(call, types) ? Volatile.Ref : Volatile.No;
  if (signature.impure) return Volatile.Impure;
  if (signature.hook !== HookKind.None)
    return call.frame.parent === null ? Volatile.No : Volatile.Hook;
  return isStableFunction(types.of(call.operands[0]!)) ? Volatile.Write : Volatile.No;
}

function mayVary(signature: Signature | null): boolean {
  if (signature === null) return false;
  return (
    signature.impure ||
    signature.conduct.reads !== null ||
    signature.overloads.some((other) => mayVary(other.signature))
  );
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
      if (instruction.binding.changes && !isModuleVariable(instruction))
        return Volatile.ModuleVariable;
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
    case Op.Opaque:
      // It may call whatever it names.
      return operands.some(
        (operand) => operand.op === Op.Global && mayVary(types.of(operand).signature),
      )
        ? Volatile.Impure
        : Volatile.No;
    case Op.Param:
    case Op.Iterate:
      break;
    default:
      return Volatile.No;
  }
  return types.of(instruction).incompatible === null ? Volatile.No : Volatile.Library;
}

/** Unlike an enclosing function's variable or a global, it is always the same one, and can be read ahead. */
export function isModuleVariable({ binding }: Instruction): boolean {
  return binding.kind === "module" || binding.kind === "import";
}

/** Whether anything reads what an item of a pattern is stored in. */
function isRead(item: Instruction, uses: Uses): boolean {
  return uses
    .of(item)
    .some(
      ({ op, variable }) => op !== Op.Store || variable!.firstMention !== variable!.lastMention,
    );
}

/** Whether a hook is there only to cause renders, since nothing reads the value that changes. */
export function forcesRenders(call: Instruction, unit: Unit<"uses" | "types">): boolean {
  const signature = unit.get("types").signatureOf(call);
  if (signature === null) return false;
  const { hook, conduct } = signature;
  if (subscribesToStore(signature)) return call.has(Flag.Unused);
  if (hook !== HookKind.State && hook !== HookKind.Reducer) return conduct.forces;
  if (call.parent?.op === Op.Index) return call.parent.operands[1]!.constant === 1;
  const uses = unit.get("uses");
  const [state, setter] = uses.of(call);
  if (state?.op !== Op.Iterate || setter === undefined) return false;
  return !isRead(state, uses) && isRead(setter, uses);
}
