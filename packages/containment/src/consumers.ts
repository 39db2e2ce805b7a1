// What the code that takes a value does with it.
import {
  Flag,
  HookKind,
  IDENTITY_KEY,
  isCall,
  isCallOrNew,
  Op,
  passesOn,
  REF_KEY,
  TAG_KEY,
  TypeKind,
  type Instruction,
  type Unit,
} from "@rote/hir";

export enum Consumption {
  /** It is passed on, or only its identity counts. */
  None,
  /** It is turned into a primitive, or shown as one. */
  Shallow,
  /** Code that a guard may skip looks into it. */
  Deep,
}

function consumptionByCall(
  value: Instruction,
  call: Instruction,
  unit: Unit<"types" | "invocations">,
): Consumption {
  const hook = unit.get("types").hookOf(call);
  if (hook !== HookKind.None)
    return hook === HookKind.Custom && call.operands[0] !== value
      ? Consumption.Deep
      : Consumption.None;
  if (call.operands[0] === value && call.op !== Op.MethodCall) return Consumption.None;
  return (unit.get("invocations").of(call)?.unseen.length ?? 0) > 0 && call.operands[0] === value
    ? Consumption.None
    : Consumption.Deep;
}

export function consumptionBy(
  value: Instruction,
  user: Instruction,
  unit: Unit<"types" | "invocations">,
): Consumption {
  switch (user.op) {
    case Op.Store:
    case Op.Load:
    case Op.Capture:
    case Op.Phi:
    case Op.Sequence:
    case Op.Property:
    case Op.SetProperty:
    case Op.Delete:
      return user.op === Op.SetProperty && user.operands[1] === value
        ? Consumption.Deep
        : Consumption.None;
    case Op.Branch:
    case Op.Unary:
    case Op.Binary:
    case Op.Template:
      return Consumption.Shallow;
    case Op.Index:
      return user.operands[0] === value ? Consumption.Deep : Consumption.Shallow;
    case Op.Return:
      // React takes what a component returns as it is.
      return user.frame.parent === null && unit.target.kind === "component"
        ? Consumption.Shallow
        : Consumption.Deep;
    case Op.Iterate:
      return user.has(Flag.Pattern) && isCall(value) ? Consumption.None : Consumption.Deep;
    case Op.Select:
      return user.name === "&&" && user.operands[0] === value
        ? Consumption.Shallow
        : Consumption.Deep;
    case Op.Jsx:
      if (value.key === TAG_KEY || value.key === REF_KEY) return Consumption.None;
      return value.key === IDENTITY_KEY || user.name !== ""
        ? Consumption.Shallow
        : Consumption.Deep;
    case Op.Array: {
      const hook = user.parent === null ? HookKind.None : unit.get("types").hookOf(user.parent);
      return hook === HookKind.None || hook === HookKind.Custom
        ? Consumption.Deep
        : Consumption.Shallow;
    }
    default:
      return isCallOrNew(user) ? consumptionByCall(value, user, unit) : Consumption.Deep;
  }
}

/** Only so many uses are followed, after which a value is taken to be looked into. */
const MAX_FOLLOWED = 64;

/** Whether any code looks into a value or a part of it, through any variables and choices. */
export function isLookedInto(
  start: Instruction,
  unit: Unit<"uses" | "types" | "invocations">,
): boolean {
  const values = new Set([start]);
  for (const value of values) {
    if (values.size > MAX_FOLLOWED || value.variable?.cell != null) return true;
    if (unit.get("types").of(value).kind === TypeKind.Primitive) continue;
    for (const user of unit.get("uses").of(value)) {
      const { op } = user;
      const leadsOn =
        passesOn(user) ||
        op === Op.Property ||
        op === Op.Select ||
        op === Op.Phi ||
        user.has(Flag.Pattern);
      if (leadsOn) values.add(user);
      else if (op !== Op.Function && consumptionBy(value, user, unit) === Consumption.Deep)
        return true;
    }
  }
  return false;
}
