import {
  Flag,
  HookKind,
  isCall,
  isCallOrNew,
  isResultDropped,
  NOTHING,
  Op,
  runsWithin,
  Search,
  Use,
  VariableKind,
  type Breaches,
  type Deed,
  type Frame,
  type Instruction,
  type Origin,
  type Part,
  type Types,
  type Unit,
} from "@rote/hir";
import {
  breachesOf,
  dataOriginOf,
  hookNameOf,
  isBoxContent,
  isDomNodeName,
  isDomProperty,
  isRealHook,
  isStackMutatorName,
  mutatesArrayOrDate,
  takesPushAsCommand,
  writesOfHelper,
} from "@rote/knowledge";
import { partsOf } from "./parts.js";

type Given = Unit<"hir" | "uses" | "types" | "closures" | "origins">;

const NO_BREACHES: Breaches = { hook: null, impure: null, writes: NOTHING };
/** One report needs only one of them. */
const MAX_WRITES = 8;

function deedAt({ node: { start, end, loc } }: Instruction, name: string, unit: Unit<never>): Deed {
  return { name, file: unit.module.filename, span: { start, end, loc } };
}

function hookAt(call: Instruction, unit: Unit<"types">): Deed | null {
  const types = unit.get("types");
  if (types.hookOf(call) === HookKind.None) return breachesOf(call, types)?.hook ?? null;
  return isRealHook(call, types) ? deedAt(call, hookNameOf(call), unit) : null;
}

/** `date ?? new Date()` and `if (!id) id = random()` are impure only for some callers, or only once. */
function isFallback(call: Instruction, unit: Unit<"uses">): boolean {
  let value = call;
  for (; value.parent !== null; value = value.parent) if (value.has(Flag.Conditional)) return true;
  const store = value.op === Op.Store ? value : unit.get("uses").storeOf(value);
  if (store !== undefined)
    return store.variable!.kind === VariableKind.Param || !store.has(Flag.Declaration);
  return value.op === Op.StoreGlobal || value.op === Op.SetProperty;
}

function impurityAt(call: Instruction, unit: Unit<"uses" | "types">): Deed | null {
  const types = unit.get("types");
  const signature = types.signatureOf(call);
  // A hook answers for its own render.
  if (signature === null || signature.hook !== HookKind.None) return null;
  const deed = signature.impure
    ? deedAt(call, call.op === Op.New ? `new ${signature.name}` : signature.name, unit)
    : breachesOf(call, types)?.impure;
  return deed && !isFallback(call, unit) ? deed : null;
}

/** The value that an instruction surely changes as data, rather than as a node or a library's object. */
function changedBy(at: Instruction, types: Types): Instruction | undefined {
  const { op, name, operands } = at;
  const [target] = operands;
  if (op === Op.SetProperty || op === Op.Delete)
    return isDomProperty(name) || isBoxContent(name) || isDomNodeName(target!.name)
      ? undefined
      : target;
  if (op !== Op.MethodCall) return undefined;
  const signature = types.signatureOf(at);
  if (signature?.params[0] === Use.Mutate) return operands[1];
  if (signature !== null) return signature.receiver === Use.Mutate ? target : undefined;
  const pushes =
    isStackMutatorName(name) && isResultDropped(at) && !takesPushAsCommand(target!.name);
  return pushes || mutatesArrayOrDate(at) ? target : undefined;
}

function writesAt(at: Instruction, frame: Frame, unit: Unit<"types" | "origins">): (Part & Deed)[] {
  const argumentsAt = (origin: Origin | null | undefined, deed: Deed): (Part & Deed)[] =>
    (origin ? partsOf(origin, frame) : [])
      .filter(({ operand, isRest }) => operand > 0 && !isRest)
      .map((part) => ({ ...deed, ...part }));
  if (breachesOf(at, unit.get("types"))?.writes.length)
    return writesOfHelper(at, unit).flatMap(({ origin, deed }) => argumentsAt(origin, deed));
  const target = changedBy(at, unit.get("types"));
  return target ? argumentsAt(dataOriginOf(target, NOTHING, unit), deedAt(at, at.name, unit)) : [];
}

/** Finds what a function does that no render may. Unlike the rest of its conduct, it holds only what is sure. */
export function findBreaches(frame: Frame, unit: Given): Breaches {
  const { instructions } = unit.get("hir");
  // A time that is only logged decides nothing.
  const results = new Search<Instruction, true>((value, next) => {
    if (value.op === Op.Return || value.op === Op.Branch)
      return runsWithin(value.frame, frame, unit.get("closures")) || null;
    for (const user of unit.get("uses").of(value)) if (user.op !== Op.Function) next.push(user);
    return null;
  });
  let { hook, impure } = NO_BREACHES;
  const writes: (Part & Deed)[] = [];
  for (let id = frame.start; id < frame.end; id++) {
    const at = instructions[id]!;
    if (!isCallOrNew(at) && at.op !== Op.SetProperty && at.op !== Op.Delete) continue;
    if (!runsWithin(at.frame, frame, unit.get("closures"))) continue;
    if (isCall(at)) hook ??= hookAt(at, unit);
    const impurity = impure === null && !frame.suspends ? impurityAt(at, unit) : null;
    if (impurity !== null && results.from(at)) impure = impurity;
    if (writes.length < MAX_WRITES) writes.push(...writesAt(at, frame, unit));
  }
  return hook || impure || writes.length > 0 ? { hook, impure, writes } : NO_BREACHES;
}
