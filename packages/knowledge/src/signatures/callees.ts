import {
  CallForm,
  closureOf,
  defineSignature,
  isCalled,
  isResultDropped,
  Op,
  originOf,
  TypeKind,
  UNKNOWN_TYPE,
  Use,
  useOfOperand,
  type Instruction,
  type Signature,
  type Type,
  type Types,
} from "@rote/hir";
import { isHookName } from "../names/hooks.js";
import {
  ARRAY_OR_OUTSIDE_TYPE,
  ARRAY_TYPE,
  OUTSIDE_TYPE,
  PRIMITIVE_MEMBERS,
  readsText,
  UNKNOWN_RECEIVER_MEMBERS,
} from "./collections.js";
import { propertyOf } from "./outer-names.js";
import { CUSTOM_HOOK_TYPE } from "./react.js";
import { asHook } from "./summarised.js";

export function memberOf(object: Type, name: string): Type | undefined {
  return object.kind === TypeKind.Primitive
    ? PRIMITIVE_MEMBERS.get(name)
    : propertyOf(object, name);
}

function hasForm({ op, operands }: Instruction, form: CallForm, types: Types): boolean {
  const [, first, second] = operands;
  switch (form) {
    case CallForm.WithoutNew:
      return op !== Op.New;
    case CallForm.NoArgument:
      return first === undefined;
    case CallForm.FirstIsUndefined: {
      const origin = first && originOf(first);
      return origin === undefined || (origin.op === Op.Constant && origin.constant === undefined);
    }
    case CallForm.SecondMayBeFunction: {
      if (second === undefined) return false;
      const type = types.of(second);
      return type.kind !== TypeKind.Primitive && type !== ARRAY_TYPE;
    }
  }
}

function overloadFor(call: Instruction, signature: Signature, types: Types): Signature {
  for (const overload of signature.overloads) {
    if (hasForm(call, overload.form, types)) return overload.signature;
  }
  return signature;
}

/**
 * A name alone does not make a call an array's: `_.map(rows, f)`, `query.filter({ id })`. Nor is a
 * further argument likely to be `thisArg`: `R.filter(f, rows)`, `ray.at(distance, target)`.
 */
function fitsArrayMethod({ operands }: Instruction, signature: Signature, types: Types): boolean {
  const { params, rest } = signature;
  if (rest === Use.Unknown && operands.length > params.length + 1) return false;
  if (!isCalled(params[0])) return true;
  const callback = operands[1];
  if (callback === undefined) return false;
  return closureOf(callback) !== null || types.of(callback).signature !== null;
}

/** `rows.filter((row) => row.name.includes(search))` changes no row, whoever has made the rows. */
function readsTextOfItem(call: Instruction): boolean {
  if (!readsText(call.name) || call.frame.parent === null || isResultDropped(call)) return false;
  let item = originOf(call.operands[0]!);
  while (item.op === Op.Property) item = originOf(item.operands[0]!);
  return item.op === Op.Param && item.frame === call.frame;
}

function methodSignature(call: Instruction, types: Types): Signature | null {
  const { name } = call;
  const receiver = types.of(call.operands[0]!);
  const isGuess = receiver === OUTSIDE_TYPE || receiver === ARRAY_OR_OUTSIDE_TYPE;
  const known = isGuess ? undefined : memberOf(receiver, name);
  if (known?.signature)
    return overloadFor(call, (isHookName(name) ? asHook(known) : known).signature!, types);
  if (isHookName(name)) return CUSTOM_HOOK_TYPE.signature;
  if (receiver === UNKNOWN_TYPE && readsTextOfItem(call))
    return PRIMITIVE_MEMBERS.get(name)!.signature;
  const members = isGuess ? ARRAY_OR_OUTSIDE_TYPE.properties! : UNKNOWN_RECEIVER_MEMBERS;
  const named = members.get(name)?.signature ?? null;
  if (named === null) return null;
  const guess = overloadFor(call, named, types);
  return fitsArrayMethod(call, guess, types) ? guess : null;
}

function functionSignature(call: Instruction, types: Types): Signature | null {
  const callee = call.operands[0]!;
  const { signature } = types.of(callee);
  if (signature === null) {
    return call.op === Op.Call && isHookName(callee.name) ? CUSTOM_HOOK_TYPE.signature : null;
  }
  // `new String(x)` is an object.
  if (call.op === Op.New && signature.returns.kind === TypeKind.Primitive) return null;
  return overloadFor(call, signature, types);
}

/** `Array.from(slots, Math.random)`. */
function runsImpureCallback(
  { operands }: Instruction,
  signature: Signature,
  types: Types,
): boolean {
  for (let index = 1; index < operands.length; index++) {
    const isRun = isCalled(useOfOperand(signature, index));
    if (isRun && types.of(operands[index]!).signature?.impure) return true;
  }
  return false;
}

/** What is known of the function that a call or a `new` runs. */
export function signatureOfCall(call: Instruction, types: Types): Signature | null {
  const signature =
    call.op === Op.MethodCall ? methodSignature(call, types) : functionSignature(call, types);
  const inheritsImpurity = signature !== null && runsImpureCallback(call, signature, types);
  return inheritsImpurity
    ? defineSignature(signature.name, { ...signature, impure: true })
    : signature;
}
