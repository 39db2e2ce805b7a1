import {
  defineType,
  PRIMITIVE_TYPE,
  Result,
  TypeKind,
  UNKNOWN_TYPE,
  Use,
  type Signature,
} from "@rote/hir";
import { words } from "../words.js";
import { addFunctions, type Members } from "./describe.js";

const arrayMembers: Members = new Map([["length", PRIMITIVE_TYPE]]);
const mapMembers: Members = new Map([["size", PRIMITIVE_TYPE]]);
const setMembers: Members = new Map([["size", PRIMITIVE_TYPE]]);
const likelyArrayMembers: Members = new Map();

export const ARRAY_TYPE = defineType(TypeKind.Array, { properties: arrayMembers });
export const MAP_TYPE = defineType(TypeKind.Map, { properties: mapMembers });
export const SET_TYPE = defineType(TypeKind.Set, { properties: setMembers });

/**
 * A value from outside the render: a prop, state, a hook's result or a module's. Render may not
 * mutate it, so a method named like an array's cannot either, whatever the value really is.
 */
export const OUTSIDE_TYPE = defineType(TypeKind.Unknown);
/** Either an array or a value from outside. */
export const ARRAY_OR_OUTSIDE_TYPE = defineType(TypeKind.Array, { properties: likelyArrayMembers });

const receiver = Use.KeepContents;
const freshArray = { receiver, result: Result.Fresh, returns: ARRAY_TYPE };
const search = { params: [Use.Call], iterates: true };
const mutator = { receiver: Use.Mutate, rest: Use.Keep };
const iterator = { receiver: Use.Keep, result: Result.Unknown };

/** The methods that leave an array as it is. */
const READERS: Readonly<Record<string, Partial<Signature>>> = {
  "map flatMap": { ...freshArray, params: [Use.CallAndKeep], rest: Use.Unknown, iterates: true },
  "filter toSorted": { ...freshArray, ...search, rest: Use.Unknown },
  // Each keeps its arguments, since the receiver may be a library: `_.slice(rows, 1)`.
  "slice flat toReversed concat toSpliced": { ...freshArray, rest: Use.Keep },
  "find findLast": { ...search, receiver, rest: Use.Unknown, result: Result.Kept },
  "some every findIndex findLastIndex forEach": { ...search, receiver, rest: Use.Unknown },
  "reduce reduceRight": { ...search, receiver, rest: Use.Unknown, result: Result.Unknown },
  "includes indexOf lastIndexOf": {},
  at: { receiver, result: Result.Kept },
};
for (const [names, details] of Object.entries(READERS)) {
  addFunctions(arrayMembers, names, details);
  addFunctions(likelyArrayMembers, names, details);
}
addFunctions(arrayMembers, "join", { iterates: true });

addFunctions(arrayMembers, "with", { ...freshArray, rest: Use.Keep });
addFunctions(arrayMembers, "push unshift", mutator);
addFunctions(arrayMembers, "pop shift", { ...mutator, result: Result.Kept });
addFunctions(arrayMembers, "splice", { ...mutator, result: Result.Fresh, returns: ARRAY_TYPE });
const inPlace = { ...mutator, result: Result.Mutated, returns: ARRAY_TYPE };
addFunctions(arrayMembers, "reverse fill copyWithin", inPlace);
addFunctions(arrayMembers, "sort", { ...inPlace, ...search });

for (const members of [arrayMembers, mapMembers, setMembers]) {
  addFunctions(members, "keys values entries", iterator);
}
for (const members of [mapMembers, setMembers]) {
  addFunctions(members, "has");
  addFunctions(members, "delete clear", { receiver: Use.Mutate });
  members.set("forEach", arrayMembers.get("forEach")!);
}
addFunctions(mapMembers, "get", { receiver, result: Result.Kept });
addFunctions(mapMembers, "set", { ...mutator, result: Result.Mutated, returns: MAP_TYPE });
addFunctions(setMembers, "add", { ...mutator, result: Result.Mutated, returns: SET_TYPE });
addFunctions(setMembers, "isSubsetOf isSupersetOf isDisjointFrom", { iterates: true });
addFunctions(setMembers, "union intersection difference symmetricDifference", {
  receiver,
  rest: Use.KeepContents,
  result: Result.Fresh,
  returns: SET_TYPE,
});

const TEXT_METHODS = `toString toFixed toPrecision toLocaleString toUpperCase toLowerCase
  toLocaleUpperCase toLocaleLowerCase trim trimStart trimEnd padStart padEnd startsWith endsWith
  charAt charCodeAt codePointAt substring substr repeat localeCompare normalize`;

/** Methods of strings and numbers. Those that take a regular expression may move its `lastIndex`. */
export const PRIMITIVE_MEMBERS: Members = new Map([["length", PRIMITIVE_TYPE]]);
addFunctions(PRIMITIVE_MEMBERS, `${TEXT_METHODS} slice concat at includes indexOf lastIndexOf`);
addFunctions(PRIMITIVE_MEMBERS, "replace replaceAll search", { rest: Use.Unknown });
for (const members of [PRIMITIVE_MEMBERS, likelyArrayMembers]) {
  addFunctions(members, "split", { result: Result.Fresh, returns: ARRAY_TYPE });
}

// No object that render could mutate comes out of these.
addFunctions(
  likelyArrayMembers,
  `toUpperCase toLowerCase toLocaleUpperCase toLocaleLowerCase trim trimStart trimEnd padStart
    padEnd startsWith endsWith charAt charCodeAt substring substr localeCompare toFixed`,
);

const PRIMITIVE_METHOD_NAMES = words(
  `${TEXT_METHODS} join includes indexOf has hasOwnProperty test getTime toISOString`,
);

/** On a value of unknown type, whether a method's name suggests a primitive result. */
export function suggestsPrimitive(method: string): boolean {
  return PRIMITIVE_METHOD_NAMES.has(method);
}

/** `map` on a value that render made in some unknown way, and that the call may use up. */
export const UNKNOWN_RECEIVER_MEMBERS: Members = addFunctions(new Map(), "map flatMap", {
  receiver: Use.Unknown,
  params: [Use.CallAndKeep],
  result: Result.Unknown,
  returns: UNKNOWN_TYPE,
  iterates: true,
});
