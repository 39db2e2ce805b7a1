import {
  Evidence,
  Flag,
  HookKind,
  isStableFunction,
  leadsTo,
  Op,
  originOf,
  REF_KEY,
  returnedElements,
  returnsValue,
  TypeKind,
  Volatile,
  type Instruction,
  type Mutation,
  type OuterName,
  type Path,
  type Signature,
  type Types,
  type Unit,
} from "@rote/hir";
import { readsBrowser } from "./names/browser.js";
import { isRenderProp, propsOf } from "./names/components.js";
import { isRefContent, REF_CONTENT } from "./names/refs.js";
import { isAssetModule } from "./names/tools.js";

/** `read(ref)` may read the ref, while `<a ref={merge(a, b)} />` has to pass it on. */
function mayReadRef({ key, operands }: Instruction, types: Types): boolean {
  return (
    key !== REF_KEY &&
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
export function intrinsicVolatility(
  instruction: Instruction,
  unit: Unit<"hir" | "types">,
): Volatile {
  const types = unit.get("types");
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
      if (isRefContent(name, operands[0]!, types) && originOf(operands[0]!) !== propsOf(unit))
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
function isModuleVariable({ binding }: Instruction): boolean {
  return binding.kind === "module" || binding.kind === "import";
}

/** Whether a change can reach what is read at `path`. A ref is the same box whatever happens to its content. */
export function isChangedBy(path: Path, mutation: Mutation): boolean {
  return (
    mutation.evidence !== Evidence.Faint &&
    leadsTo(path, mutation.path) &&
    path.length > mutation.path.indexOf(REF_CONTENT)
  );
}

/** Whether whoever gets a closure may run it while rendering, and does so again only if it is new. */
export function isRenderedClosure(closure: Instruction, types: Types): boolean {
  const { parent, key, closure: frame } = closure;
  if (closure.has(Flag.Accessor)) return true;
  if (frame.suspends || !returnsValue(frame)) return false;
  if (parent?.op === Op.Jsx && isRenderProp(key)) return true;
  const isKnownCall =
    parent !== null &&
    types.signatureOf(parent) !== null &&
    types.hookOf(parent) !== HookKind.Custom;
  return !isKnownCall && returnedElements(frame).length > 0;
}

/** An object of a package's, or one that unseen code has made: any code may assign to its properties. */
export function isForeignObject({ variable, kind, source }: OuterName): boolean {
  return variable?.isForeign ?? (kind === "import" && !isAssetModule(source!));
}
