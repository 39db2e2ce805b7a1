import {
  CallForm,
  defineType,
  Op,
  PRIMITIVE_TYPE,
  Result,
  TypeKind,
  UNKNOWN_TYPE,
  Use,
  type Instruction,
  type Type,
} from "@rote/hir";
import { words } from "../words.js";
import { addFunctions, type Details, type Members } from "./describe.js";

const arrayMembers: Members = new Map([["length", PRIMITIVE_TYPE]]);
const mapMembers: Members = new Map([["size", PRIMITIVE_TYPE]]);
const setMembers: Members = new Map([["size", PRIMITIVE_TYPE]]);
const likelyArrayMembers: Members = new Map();
const copyMembers: Members = new Map([["length", PRIMITIVE_TYPE]]);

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
/**
 * What a method that is named like an array's makes of a value from outside. It may also be a string,
 * a typed array, a `Buffer`, a persistent collection or an iterator.
 */
export const GUESSED_COPY_TYPE = defineType(TypeKind.Array, { properties: copyMembers });

const receiver = Use.KeepContents;
const compares: Details = { params: [Use.Call], iterates: true };
/** The argument after the callback becomes its `this`. */
const visits: Details = { ...compares, receiver, rest: Use.Unknown, lendsReceiver: true };
const mutator = { receiver: Use.Mutate, rest: Use.Keep };
const iterator = { receiver: Use.Keep, result: Result.Unknown };

/** The methods that leave an array as it is. Its copies have the type `returns`. */
function addReaders(members: Members, returns: Type): void {
  const copy = { receiver, result: Result.Fresh, returns };
  const readers: Readonly<Record<string, Details>> = {
    "map flatMap": { ...visits, ...copy, params: [Use.CallAndKeep] },
    filter: { ...visits, ...copy },
    toSorted: {
      ...compares,
      ...copy,
      rest: Use.Unknown,
      except: [[CallForm.NoArgument, { params: [] }]],
    },
    // Each keeps its arguments, since the receiver may be a library: `_.slice(rows, 1)`.
    "flat toReversed concat toSpliced": { ...copy, rest: Use.Keep },
    // A `Buffer`'s is a view of the same bytes.
    slice: { ...copy, receiver: returns === ARRAY_TYPE ? receiver : Use.Share, rest: Use.Keep },
    "find findLast": { ...visits, result: Result.Kept },
    "some every findIndex findLastIndex forEach": visits,
    "reduce reduceRight": { ...visits, params: [Use.Call, Use.Unknown], result: Result.Unknown },
    "includes indexOf lastIndexOf": {},
    at: { receiver, params: [Use.Read], rest: Use.Unknown, result: Result.Kept },
  };
  for (const [names, details] of Object.entries(readers)) addFunctions(members, names, details);
}

/** The methods that are trusted only on an array that render has made. */
function addOwnMethods(members: Members, returns: Type): void {
  const inPlace = { ...mutator, result: Result.Mutated, returns };
  addFunctions(members, "join", { iterates: true });
  addFunctions(members, "with", { receiver, rest: Use.Keep, result: Result.Fresh, returns });
  addFunctions(members, "pop shift", { ...mutator, result: Result.Kept });
  addFunctions(members, "splice", { ...mutator, result: Result.Fresh, returns });
  addFunctions(members, "reverse fill copyWithin", inPlace);
  addFunctions(members, "sort", { ...inPlace, ...compares });
}

addReaders(likelyArrayMembers, GUESSED_COPY_TYPE);
addReaders(arrayMembers, ARRAY_TYPE);
addReaders(copyMembers, GUESSED_COPY_TYPE);
addOwnMethods(arrayMembers, ARRAY_TYPE);
addOwnMethods(copyMembers, GUESSED_COPY_TYPE);
addFunctions(arrayMembers, "push unshift", mutator);
// A persistent list gives a longer list, where an array gives its length.
addFunctions(copyMembers, "push unshift", { ...mutator, result: Result.Mutated });

for (const members of [arrayMembers, copyMembers, mapMembers, setMembers]) {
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
// The argument need not be a set: these call its own `has` and `keys`.
addFunctions(setMembers, "isSubsetOf isSupersetOf isDisjointFrom", {
  rest: Use.KeepItems,
  iterates: true,
});
addFunctions(setMembers, "union intersection difference symmetricDifference", {
  receiver,
  rest: Use.KeepItems,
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
  addFunctions(members, "split", { result: Result.Fresh, returns: ARRAY_TYPE, iterates: true });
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

const TEXT_OR_TEST =
  /^(t|string|(translate|format|is|has)([A-Z]\w*)?|\w*(Label|Title|Text|Name|Message|Path|Url))$/;

/** Whether the name of an unknown function or method suggests a primitive result. */
export function suggestsPrimitive({ op, name, operands }: Instruction): boolean {
  if (op === Op.MethodCall) return PRIMITIVE_METHOD_NAMES.has(name) || TEXT_OR_TEST.test(name);
  return op === Op.Call && TEXT_OR_TEST.test(operands[0]!.name);
}

const TEXT_READERS = words(
  "includes startsWith endsWith indexOf localeCompare toLowerCase toUpperCase trim",
);

/** A method with which a `filter` or a `sort` looks at a text. */
export function readsText(method: string): boolean {
  return TEXT_READERS.has(method);
}

/** `map` on a value that render made in some unknown way, and that the call may use up. */
export const UNKNOWN_RECEIVER_MEMBERS: Members = addFunctions(new Map(), "map flatMap", {
  receiver: Use.Unknown,
  params: [Use.CallAndKeep],
  rest: Use.Unknown,
  lendsReceiver: true,
  result: Result.Unknown,
  returns: UNKNOWN_TYPE,
  iterates: true,
});
