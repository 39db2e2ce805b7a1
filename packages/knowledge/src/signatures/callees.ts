import {
  closureOf,
  isCalled,
  Op,
  TypeKind,
  type Instruction,
  type Signature,
  type Type,
  type Types,
} from "@rote/hir";
import { isHookName } from "../names/hooks.js";
import {
  ARRAY_OR_OUTSIDE_TYPE,
  OUTSIDE_TYPE,
  PRIMITIVE_MEMBERS,
  UNKNOWN_RECEIVER_MEMBERS,
} from "./collections.js";
import { CURRENT_DATE } from "./globals.js";
import { propertyOf } from "./outer-names.js";
import { CUSTOM_HOOK_TYPE } from "./react.js";

export function memberOf(object: Type, name: string): Type | undefined {
  return object.kind === TypeKind.Primitive
    ? PRIMITIVE_MEMBERS.get(name)
    : propertyOf(object, name);
}

/** A name alone does not make a call an array's: `_.map(rows, f)`, `query.filter({ id })`. */
function fitsArrayMethod(call: Instruction, signature: Signature, types: Types): boolean {
  const use = signature.params[0];
  if (!isCalled(use)) return true;
  const callback = call.operands[1];
  if (callback === undefined) return signature.name === "toSorted";
  return closureOf(callback) !== null || types.of(callback).signature !== null;
}

function methodSignature(call: Instruction, types: Types): Signature | null {
  const { name } = call;
  const receiver = types.of(call.operands[0]!);
  const isGuess = receiver === OUTSIDE_TYPE || receiver === ARRAY_OR_OUTSIDE_TYPE;
  const known = isGuess ? undefined : memberOf(receiver, name);
  if (known?.signature) return known.signature;
  if (isHookName(name)) return CUSTOM_HOOK_TYPE.signature;
  const members = isGuess ? ARRAY_OR_OUTSIDE_TYPE.properties! : UNKNOWN_RECEIVER_MEMBERS;
  const guess = members.get(name)?.signature ?? null;
  return guess !== null && fitsArrayMethod(call, guess, types) ? guess : null;
}

function functionSignature(call: Instruction, types: Types): Signature | null {
  const callee = call.operands[0]!;
  const { signature } = types.of(callee);
  if (signature === null) {
    return call.op === Op.Call && isHookName(callee.name) ? CUSTOM_HOOK_TYPE.signature : null;
  }
  if (signature.name === "Date" && (call.op === Op.Call || call.operands.length === 1)) {
    return CURRENT_DATE;
  }
  // `new String(x)` is an object.
  return call.op === Op.New && signature.returns.kind === TypeKind.Primitive ? null : signature;
}

/** What is known of the function that a call or a `new` runs. */
export function signatureOfCall(call: Instruction, types: Types): Signature | null {
  return call.op === Op.MethodCall ? methodSignature(call, types) : functionSignature(call, types);
}
