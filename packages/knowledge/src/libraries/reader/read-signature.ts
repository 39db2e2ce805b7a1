import {
  CallForm,
  defineSignature,
  defineType,
  HookKind,
  Result,
  Use,
  type Overload,
  type Signature,
  type Type,
} from "@rote/hir";
import { ELEMENT_TYPE } from "../../signatures/react.js";
import type { Form, ValueKind } from "../format.js";
import { fail, fieldsOf, flagOf, itemsOf, oneOf, reasonOf, type Fields } from "./fields.js";
import { readConduct } from "./read-conduct.js";
import { readUses } from "./read-uses.js";

type ReadType = (value: unknown, place: string) => Type;

const RESULTS: Readonly<Record<ValueKind, Result>> = {
  primitive: Result.Primitive,
  frozen: Result.Frozen,
  maybefrozen: Result.Frozen,
  global: Result.Frozen,
  mutable: Result.Unknown,
  context: Result.Unknown,
  fresh: Result.Fresh,
  receiver: Result.Mutated,
};

const FORMS: Readonly<Record<Form, CallForm>> = {
  withoutNew: CallForm.WithoutNew,
  noArgument: CallForm.NoArgument,
  firstIsUndefined: CallForm.FirstIsUndefined,
  secondMayBeFunction: CallForm.SecondMayBeFunction,
};

/** The type, marked as changing in place if the description says so. */
export function withIncompatibility(type: Type, fields: Fields, place: string): Type {
  const incompatible = reasonOf(fields.knownIncompatible, `${place}.knownIncompatible`);
  return incompatible ? defineType(type.kind, { ...type, incompatible }) : type;
}

function readForm(fields: Fields, name: string, place: string, readType: ReadType): Signature {
  const isHook = fields.kind === "hook";
  const isFunction = fields.kind === "function";
  const uses = readUses(fields, isFunction ? Use.Unknown : Use.Freeze, place);
  const declared =
    fields.kind === "component" ? ELEMENT_TYPE : readType(fields.returnType, `${place}.returnType`);
  const kind = fields.returnValueKind ?? (isFunction ? "mutable" : "frozen");
  const result = oneOf(RESULTS, kind, `${place}.returnValueKind`);
  if (result === Result.Mutated && uses.receiver !== Use.Mutate)
    fail(`${place}.calleeEffect`, `"store", because the function returns its receiver`);
  return defineSignature(name, {
    ...uses,
    hook: isHook ? HookKind.Custom : HookKind.None,
    result,
    returns: withIncompatibility(declared, fields, place),
    iterates: !flagOf(fields.cheap, `${place}.cheap`) && !isHook,
    isUserCode: !isHook,
    conduct: readConduct(fields, place),
  });
}

/** Reads a function, a hook or a component. An overload has the fields that it does not replace. */
export function readSignature(
  fields: Fields,
  name: string,
  place: string,
  readType: ReadType,
): Signature {
  const signature = readForm(fields, name, place, readType);
  const overloads = itemsOf(fields.overloads, `${place}.overloads`).map((item, index): Overload => {
    const at = `${place}.overloads[${index}]`;
    const changes = fieldsOf(item, at);
    const form = oneOf(FORMS, changes.when, `${at}.when`);
    const merged = { ...fields, ...changes, kind: fields.kind };
    return { form, signature: readForm(merged, name, at, readType) };
  });
  return defineSignature(name, { ...signature, overloads });
}
