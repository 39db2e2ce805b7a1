import {
  definePass,
  FUNCTION_TYPE,
  Flag,
  HookKind,
  isArrayRest,
  Op,
  originOf,
  PRIMITIVE_TYPE,
  Result,
  table,
  TypeKind,
  UNKNOWN_TYPE,
  type Instruction,
  type Type,
  type Unit,
} from "@rote/hir";
import {
  ARRAY_TYPE,
  asHook,
  ELEMENT_TYPE,
  feedsResultsBack,
  isAlwaysGiven,
  isHookName,
  isRefName,
  memberOf,
  OBJECT_TYPE,
  OUTSIDE_TYPE,
  REF_CONTENT,
  REF_TYPE,
  signatureOfCall,
  suggestsPrimitive,
  typeOfPattern,
} from "@rote/knowledge";
import { annotationOf, isPrimitiveAnnotation } from "./annotations.js";
import { typeOfGlobal } from "./outer-names.js";
import { join, Solution } from "./solution.js";

/** By opcode: whether the instruction needs some operand to be there. */
const DEREFERENCES = table(Op.Opaque + 1, false);
for (const op of [Op.Property, Op.Index, Op.Iterate, Op.Call, Op.MethodCall, Op.Jsx])
  DEREFERENCES[op] = true;
/** The operators that people also use on objects. */
const TAKES_OBJECTS = new Set(["===", "!==", "==", "!=", "in", "instanceof"]);

/** What using a property says about the value that has it. */
function learnFromMember(use: Instruction, types: Solution): void {
  const object = use.operands[0]!;
  const type = types.of(object);
  if (type.kind === TypeKind.Unknown && use.name === REF_CONTENT && isRefName(object.name))
    types.assign(object, REF_TYPE);
}

function typeOfPart(object: Instruction, name: string, types: Solution): Type {
  const type = types.of(object);
  const known = memberOf(type, name);
  if (isHookName(name) && known?.kind !== TypeKind.Primitive) return asHook(known ?? UNKNOWN_TYPE);
  if (known !== undefined) return known;
  return type === OUTSIDE_TYPE ? OUTSIDE_TYPE : UNKNOWN_TYPE;
}

function typeOfCall(call: Instruction, types: Solution): Type {
  const signature = (types.signatures[call.id] = signatureOfCall(call, types));
  const mayBeUnseen =
    signature === null || (signature.conduct.reads !== null && signature.hook === HookKind.None);
  if (mayBeUnseen && suggestsPrimitive(call)) types.hintPrimitive(call);
  if (signature === null) return call.op === Op.New ? typeOfPattern(call) : UNKNOWN_TYPE;
  const { result, returns } = signature;
  if (returns !== UNKNOWN_TYPE) return returns;
  if (result === Result.Frozen) return OUTSIDE_TYPE;
  return result === Result.Kept ? typeOfPart(call.operands[0]!, "", types) : UNKNOWN_TYPE;
}

function typeOfChoice({ operands, position }: Instruction, types: Solution): Type {
  let type: Type | null = null;
  for (const operand of operands) {
    // What a loop carries round has no type yet, unless an operator makes it.
    const isLater = operand.position >= position;
    const { op } = isLater ? originOf(operand) : operand;
    const next = op === Op.Binary || op === Op.Unary ? PRIMITIVE_TYPE : types.of(operand);
    type = type === null ? next : join(type, next);
  }
  return type ?? UNKNOWN_TYPE;
}

/** A list callback's item comes from outside if the list does. */
function typeOfParameter(param: Instruction, types: Solution): Type {
  const { frame } = param;
  if (frame.creation === null) return OUTSIDE_TYPE;
  const call = frame.creation.parent;
  const isCallback = call?.op === Op.MethodCall && !feedsResultsBack(call.name);
  if (!isCallback || types.of(call.operands[0]!) !== OUTSIDE_TYPE) return UNKNOWN_TYPE;
  return signatureOfCall(call, types)?.iterates ? OUTSIDE_TYPE : UNKNOWN_TYPE;
}

function learnFromAnnotation(store: Instruction, types: Solution): void {
  const annotation = annotationOf(store);
  if (annotation !== null && isPrimitiveAnnotation(annotation)) types.hintPrimitive(store);
}

function learnPresence(use: Instruction, types: Solution): void {
  const { op, operands, flags } = use;
  if (op === Op.Jsx) {
    for (const operand of operands) {
      if (isAlwaysGiven(operand, use)) types.hintPresent(operand);
      else if (operand.op === Op.Spread) types.hintPresent(operand.operands[0]!);
    }
  } else if ((flags & (Flag.Optional | Flag.OptionalCall)) === 0) types.hintPresent(operands[0]!);
}

/** Adds and solves the equations of one instruction. */
function solve(instruction: Instruction, types: Solution, unit: Unit<never>): void {
  const { operands, name } = instruction;
  if (DEREFERENCES[instruction.op]) learnPresence(instruction, types);
  switch (instruction.op) {
    case Op.Load:
    case Op.Capture:
    case Op.Sequence:
      if (operands.length > 0) types.unify(instruction, operands[0]!);
      return;
    case Op.Store:
      types.unify(instruction, operands[0]!);
      if (instruction.has(Flag.Declaration)) learnFromAnnotation(instruction, types);
      return;
    case Op.Global:
      return types.assign(instruction, typeOfGlobal(instruction, unit));
    case Op.Param:
      return types.assign(instruction, typeOfParameter(instruction, types));
    case Op.Property:
      types.assign(instruction, typeOfPart(operands[0]!, name, types));
      return learnFromMember(instruction, types);
    case Op.SetProperty:
      return learnFromMember(instruction, types);
    case Op.Index: {
      const key = operands[1]!;
      const index = key.op === Op.Constant ? String(key.constant) : "";
      return types.assign(instruction, typeOfPart(operands[0]!, index, types));
    }
    case Op.Iterate:
      return types.assign(instruction, typeOfPart(operands[0]!, name, types));
    case Op.MethodCall:
      types.assign(instruction, typeOfCall(instruction, types));
      return learnFromMember(instruction, types);
    case Op.Call:
    case Op.New:
      return types.assign(instruction, typeOfCall(instruction, types));
    case Op.Binary:
    case Op.Template:
      if (!TAKES_OBJECTS.has(name)) for (const operand of operands) types.hintPrimitive(operand);
      return types.assign(instruction, PRIMITIVE_TYPE);
    case Op.Constant:
    case Op.Unary:
    case Op.Delete:
      return types.assign(instruction, PRIMITIVE_TYPE);
    case Op.Select:
    case Op.Phi:
      return types.assign(instruction, typeOfChoice(instruction, types));
    case Op.RegExp:
      return types.assign(instruction, typeOfPattern(instruction));
    case Op.Jsx:
      return types.assign(instruction, ELEMENT_TYPE);
    case Op.Function:
      return types.assign(instruction, FUNCTION_TYPE);
    case Op.Array:
      return types.assign(instruction, ARRAY_TYPE);
    case Op.Object:
      return types.assign(instruction, OBJECT_TYPE);
    case Op.Rest:
      return types.assign(instruction, isArrayRest(instruction) ? ARRAY_TYPE : OBJECT_TYPE);
  }
}

/**
 * Infers types by unification. Each instruction's equations are solved as they are made, so
 * signatures flow forward, and uses and annotations flow back as hints.
 *
 * Needs: SSA form. Leaves the function unchanged.
 * Cost: O(instructions).
 */
export const inferTypes = definePass({
  name: "inferTypes",
  requires: ["hir", "ssa"],
  provides: ["types"],
  run(unit) {
    const { schedule } = unit.get("hir");
    const types = new Solution(schedule.length);
    for (const instruction of schedule) solve(instruction, types, unit);
    types.settle();
    return { types };
  },
});
