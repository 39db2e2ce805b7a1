// The types that every description can name.
import {
  defineSignature,
  defineType,
  PRIMITIVE_TYPE,
  Result,
  TypeKind,
  UNKNOWN_TYPE,
  Use,
  type Type,
} from "@rote/hir";
import { ARRAY_TYPE, OUTSIDE_TYPE } from "../../signatures/collections.js";
import { functionType, type Members } from "../../signatures/describe.js";
import { GLOBALS } from "../../signatures/globals.js";
import { ELEMENT_TYPE, REF_TYPE } from "../../signatures/react.js";

/** A builder: each property of it is another, and so is the result of each call. */
function fluentType(): Type {
  const properties: Members = new Map();
  const signature = defineSignature("fluent", {
    receiver: Use.Reach,
    rest: Use.Reach,
    result: Result.Unknown,
    iterates: true,
    isUserCode: true,
  });
  const fluent = defineType(TypeKind.Function, { properties, signature });
  Object.assign(signature, { returns: fluent });
  properties.set("*", fluent);
  return fluent;
}

export const FLUENT_TYPE = fluentType();

const SHARED_VALUE_TYPE = defineType(TypeKind.SharedValue, {
  properties: new Map([
    ["get", functionType("get", { result: Result.Frozen, impure: true })],
    ["set", functionType("set", { result: Result.Frozen })],
  ]),
});

export const NAMED_TYPES: Readonly<Record<string, Type>> = {
  Any: UNKNOWN_TYPE,
  MixedReadonly: UNKNOWN_TYPE,
  Outside: OUTSIDE_TYPE,
  Primitive: PRIMITIVE_TYPE,
  Array: ARRAY_TYPE,
  Date: GLOBALS.get("Date")!.signature!.returns,
  Element: ELEMENT_TYPE,
  Ref: REF_TYPE,
  SharedValue: SHARED_VALUE_TYPE,
  Fluent: FLUENT_TYPE,
};
