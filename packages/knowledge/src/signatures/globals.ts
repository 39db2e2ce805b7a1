import {
  defineSignature,
  defineType,
  PRIMITIVE_TYPE,
  Result,
  TypeKind,
  Use,
  type Signature,
  type Type,
} from "@rote/hir";
import { ARRAY_TYPE, MAP_TYPE, OUTSIDE_TYPE, SET_TYPE } from "./collections.js";
import { addFunctions, functionType, objectType, type Members } from "./describe.js";

export const OBJECT_TYPE = defineType(TypeKind.Object);

/** A built-in object: its functions by behaviour, and what calling the object itself does. */
function builtin(
  name: string,
  groups: Readonly<Record<string, Partial<Signature>>>,
  own?: Partial<Signature>,
): [string, Type] {
  const members: Members = new Map();
  for (const [names, details] of Object.entries(groups)) {
    addFunctions(members, names, details, `${name}.`);
  }
  return [name, objectType(members, own === undefined ? null : defineSignature(name, own))];
}

function fresh(returns: Type, ...params: Use[]): Partial<Signature> {
  return { result: Result.Fresh, returns, params };
}

function dateType(): Type {
  const members: Members = new Map();
  for (const part of "FullYear Month Date Hours Minutes Seconds Milliseconds".split(" ")) {
    addFunctions(members, `get${part} getUTC${part}`);
    addFunctions(members, `set${part} setUTC${part}`, { receiver: Use.Mutate });
  }
  addFunctions(members, "setTime", { receiver: Use.Mutate });
  addFunctions(
    members,
    `getTime getDay getUTCDay getTimezoneOffset valueOf toString toJSON toISOString toUTCString
      toDateString toTimeString toLocaleString toLocaleDateString toLocaleTimeString`,
  );
  return objectType(members);
}

function formatterType(): Type {
  const members = addFunctions(new Map(), "format formatRange compare select of");
  return objectType(
    addFunctions(members, "formatToParts", { result: Result.Unknown, returns: ARRAY_TYPE }),
  );
}

/** A browser's object, of which only the primitives are known: a guard can compare those. */
function browserObject(primitives: string, others: [string, Type][] = []): Type {
  const members: Members = new Map([["*", OUTSIDE_TYPE], ...others]);
  for (const name of primitives.split(" ")) members.set(name, PRIMITIVE_TYPE);
  return objectType(members);
}

const storage = browserObject("length", [["getItem", functionType("getItem")]]);
const BROWSER_OBJECTS: [string, Type][] = [
  ["location", browserObject("href origin protocol host hostname pathname search hash")],
  ["localStorage", storage],
  ["sessionStorage", storage],
];

const date = fresh(dateType());

/** `new Date()` and `Date()`, which read the clock. */
export const CURRENT_DATE = defineSignature("Date", { ...date, impure: true });

/** The standard library. A function that is not listed is unknown, which is always safe. */
export const GLOBALS: Members = new Map([
  builtin(
    "Array",
    {
      isArray: {},
      of: { ...fresh(ARRAY_TYPE), rest: Use.Keep },
      from: { ...fresh(ARRAY_TYPE, Use.KeepItems, Use.CallAndKeep), iterates: true },
    },
    { ...fresh(ARRAY_TYPE), rest: Use.Keep },
  ),
  builtin("Object", {
    "is hasOwn isFrozen": {},
    "keys getOwnPropertyNames": { ...fresh(ARRAY_TYPE), iterates: true },
    "values entries": { ...fresh(ARRAY_TYPE, Use.KeepContents), iterates: true },
    fromEntries: { ...fresh(OBJECT_TYPE, Use.KeepItems), iterates: true },
    // The groups are new too, so render may mutate them.
    groupBy: {
      params: [Use.KeepItems, Use.Call],
      result: Result.Unknown,
      returns: OBJECT_TYPE,
      iterates: true,
    },
    assign: { params: [Use.Mutate], rest: Use.KeepContents, result: Result.Mutated },
  }),
  builtin("Math", {
    [`abs acos asin atan atan2 cbrt ceil cos exp floor fround hypot imul log log10 log2 max min pow
      round sign sin sqrt tan trunc`]: {},
    random: { impure: true },
  }),
  builtin("JSON", {
    stringify: { params: [Use.Read, Use.Unknown], iterates: true },
    parse: { params: [Use.Read, Use.Unknown], result: Result.Unknown, iterates: true },
  }),
  builtin("Number", { "isFinite isInteger isNaN isSafeInteger parseFloat parseInt": {} }, {}),
  builtin("String", { "fromCharCode fromCodePoint raw": {} }, {}),
  builtin("Date", { now: { impure: true }, "parse UTC": {} }, date),
  builtin("Map", {}, fresh(MAP_TYPE, Use.KeepItems)),
  builtin("WeakMap", {}, fresh(MAP_TYPE, Use.KeepItems)),
  builtin("Set", {}, fresh(SET_TYPE, Use.KeepItems)),
  builtin("WeakSet", {}, fresh(SET_TYPE, Use.KeepItems)),
  builtin("Intl", {
    [`NumberFormat DateTimeFormat RelativeTimeFormat ListFormat Collator PluralRules
      DisplayNames`]: fresh(formatterType()),
  }),
  builtin("performance", { now: { impure: true } }),
  builtin("crypto", { randomUUID: { impure: true } }),
  builtin("console", { "log info warn error debug table trace assert": {} }),
  ["structuredClone", functionType("structuredClone", { result: Result.Unknown, iterates: true })],
  ...BROWSER_OBJECTS,
  [
    "window",
    browserObject("innerWidth innerHeight scrollX scrollY devicePixelRatio", BROWSER_OBJECTS),
  ],
  ["NaN", PRIMITIVE_TYPE],
  ["Infinity", PRIMITIVE_TYPE],
]);
addFunctions(
  GLOBALS,
  `Boolean BigInt parseInt parseFloat isNaN isFinite encodeURI encodeURIComponent decodeURI
    decodeURIComponent`,
);
