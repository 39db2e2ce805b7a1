// Which methods are taken for the language's own, where the type of their object is not known.
import { Op, originOf, type Instruction } from "@rote/hir";
import { words } from "../words.js";
import { bindsItsReceiver, isPromiseMethod } from "./calls.js";
import { isMutatorName } from "./mutators.js";

const VISITORS = words(
  "map flatMap filter find findLast some every findIndex findLastIndex forEach reduce reduceRight",
);
const READERS = words(
  `flat toReversed toSorted concat toSpliced slice with at includes indexOf lastIndexOf join keys values
  entries split replace replaceAll test toString toFixed toPrecision
  toUpperCase toLowerCase toLocaleUpperCase toLocaleLowerCase trim trimStart trimEnd padStart padEnd
  startsWith endsWith charAt charCodeAt codePointAt substring substr repeat localeCompare normalize
  hasOwnProperty valueOf toJSON toISOString toUTCString toDateString toTimeString toLocaleString
  toLocaleDateString toLocaleTimeString getTime getTimezoneOffset`,
);
/** Indexes, routers and databases have these too, so only a pattern shows that they are a text's. */
const MATCHERS = words("match matchAll search exec");
const DATE_READER = /^get(UTC)?(Date|Day|Month|FullYear|Hours|Minutes|Seconds|Milliseconds)$/;

/** A method that calls its first argument with each item. */
export function takesCallback(method: string): boolean {
  return VISITORS.has(method);
}

/** A method that does not call the function that it gets before it returns. */
export function keepsCallback(method: string): boolean {
  return isPromiseMethod(method) || bindsItsReceiver(method);
}

function isWrittenPattern(value: Instruction): boolean {
  const { op, operands } = originOf(value);
  return op === Op.RegExp || (op === Op.New && operands[0]!.name === "RegExp");
}

/** Whether a method call is named, and made, as one of an array, a string, a date or a promise is. */
export function isBuiltinCall({ name, operands }: Instruction): boolean {
  if (MATCHERS.has(name)) return operands.some(isWrittenPattern);
  if (!VISITORS.has(name)) {
    return (
      READERS.has(name) || DATE_READER.test(name) || keepsCallback(name) || isMutatorName(name)
    );
  }
  const op = operands[1] && originOf(operands[1]).op;
  return (
    op !== undefined &&
    op !== Op.Constant &&
    op !== Op.Object &&
    op !== Op.Array &&
    op !== Op.Template &&
    op !== Op.Binary
  );
}

/** A method that turns a date, a URL or the like into a primitive. It costs no more than a guard. */
export function printsObject(method: string): boolean {
  return (
    method === "toString" ||
    method === "getTime" ||
    method === "toISOString" ||
    DATE_READER.test(method)
  );
}

const SEARCHES = words("includes indexOf lastIndexOf has get is");

/** A method that looks for the very object that it is given. */
export function searchesByIdentity(method: string): boolean {
  return SEARCHES.has(method);
}

/** A method that gives another text for nearly every other number or text. */
export function formatsText(method: string): boolean {
  return /^(to(Fixed|Precision|(Locale)?(Upper|Lower)Case|Locale(Date|Time)?String)|pad(Start|End))$/.test(
    method,
  );
}
