import { CallForm, defineType, PRIMITIVE_TYPE, Result, TypeKind, Use, type Type } from "@rote/hir";
import { ARRAY_TYPE, MAP_TYPE, OUTSIDE_TYPE, SET_TYPE } from "./collections.js";
import {
  addFunctions,
  describeFunction,
  functionType,
  objectType,
  type Details,
  type Members,
} from "./describe.js";

export const OBJECT_TYPE = defineType(TypeKind.Object);

/** A built-in object: its functions by behaviour, and what calling the object itself does. */
function builtin(
  name: string,
  groups: Readonly<Record<string, Details>>,
  own?: Details,
): [string, Type] {
  const members: Members = new Map();
  for (const [names, details] of Object.entries(groups)) {
    addFunctions(members, names, details, `${name}.`);
  }
  return [name, objectType(members, own === undefined ? null : describeFunction(name, own))];
}

function fresh(returns: Type, ...params: Use[]): Details {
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

/** One of `Intl`'s objects. `formats` is what sets its `format` and `formatToParts` apart. */
function formatterType(formats: Details = {}): Type {
  const members = addFunctions(new Map(), "formatRange compare select of");
  addFunctions(members, "format", formats);
  addFunctions(members, "formatToParts", {
    ...formats,
    result: Result.Unknown,
    returns: ARRAY_TYPE,
  });
  return objectType(members);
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

const READS_CLOCK = { impure: true };

const date: Details = {
  ...fresh(dateType()),
  except: [
    [CallForm.WithoutNew, { ...READS_CLOCK, result: Result.Primitive, returns: PRIMITIVE_TYPE }],
    [CallForm.NoArgument, READS_CLOCK],
  ],
};

/** The standard library. A function that is not listed is unknown, which is always safe. */
export const GLOBALS: Members = new Map([
  builtin(
    "Array",
    {
      isArray: {},
      of: { ...fresh(ARRAY_TYPE), rest: Use.Keep },
      // The third argument is the callback's `this`.
      from: { ...fresh(ARRAY_TYPE, Use.KeepItems, Use.CallAndKeep, Use.Unknown), iterates: true },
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
    // A replacer gets the value and each of its parts.
    stringify: {
      params: [Use.Read, Use.Read],
      iterates: true,
      except: [[CallForm.SecondMayBeFunction, { params: [Use.Unknown, Use.Unknown] }]],
    },
    parse: { params: [Use.Read, Use.Unknown], result: Result.Unknown, iterates: true },
  }),
  builtin("Number", { "isFinite isInteger isNaN isSafeInteger parseFloat parseInt": {} }, {}),
  builtin("String", { "fromCharCode fromCodePoint raw": {} }, {}),
  builtin("Date", { now: READS_CLOCK, "parse UTC": {} }, date),
  builtin("Map", {}, fresh(MAP_TYPE, Use.KeepItems)),
  builtin("WeakMap", {}, fresh(MAP_TYPE, Use.KeepItems)),
  builtin("Set", {}, fresh(SET_TYPE, Use.KeepItems)),
  builtin("WeakSet", {}, fresh(SET_TYPE, Use.KeepItems)),
  builtin("Intl", {
    "NumberFormat RelativeTimeFormat Collator PluralRules DisplayNames": fresh(formatterType()),
    DateTimeFormat: fresh(formatterType({ except: [[CallForm.FirstIsUndefined, READS_CLOCK]] })),
    ListFormat: fresh(formatterType({ params: [Use.KeepItems] })),
  }),
  builtin("performance", { now: READS_CLOCK }),
  builtin("crypto", { randomUUID: { impure: true } }),
  builtin("console", { "log info warn error debug table trace assert": {} }),
  // A `SharedArrayBuffer` is not copied, and the buffers in `transfer` are emptied.
  [
    "structuredClone",
    functionType("structuredClone", {
      params: [Use.Share, Use.Unknown],
      result: Result.Unknown,
      iterates: true,
    }),
  ],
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
