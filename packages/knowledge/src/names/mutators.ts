// Which methods change their receiver, where its type is not known.
import { Op, originOf, type Instruction } from "@rote/hir";
import { words } from "../words.js";

const ADDERS = words("push unshift splice fill set add");
/** Only an array has these. Routers have `push` and `pop`, and stores `set`, `add` and `delete`. */
const ARRAY_MUTATORS = words("sort reverse splice shift unshift fill copyWithin");
const STACK_MUTATORS = words("push pop");
const STORE_MUTATORS = words("set add delete clear");
const MUTATORS = new Set([...ARRAY_MUTATORS, ...STACK_MUTATORS, ...STORE_MUTATORS]);
const DATE_MUTATOR = /^set(UTC)?(Time|Date|Month|FullYear|Hours|Minutes|Seconds|Milliseconds)$/;
const COPYING_METHODS = new Map([
  ["sort", "toSorted"],
  ["reverse", "toReversed"],
]);

/** A method that changes an array, a map or a set in place. */
export function isMutatorName(method: string): boolean {
  return MUTATORS.has(method);
}

/** One of those that puts a value in. */
export function isAdderName(method: string): boolean {
  return ADDERS.has(method);
}

/** One of those that routers have too. */
export function isStackMutatorName(method: string): boolean {
  return STACK_MUTATORS.has(method);
}

export function isDateMutatorName(method: string): boolean {
  return DATE_MUTATOR.test(method);
}

/** Whether only an array or a date would be called like this. `query.sort("name")` is neither. */
export function mutatesArrayOrDate({ name, operands }: Instruction): boolean {
  if (name === "sort" && operands[1]?.op === Op.Constant) return false;
  return ARRAY_MUTATORS.has(name) || isDateMutatorName(name);
}

/** The method that gives a changed copy in the place of changing its array. */
export function copyingMethodFor(method: string): string | undefined {
  return COPYING_METHODS.get(method);
}

/** `form.append(…)`, `controller.abort()` and `pattern.test(…)`, on an object made in plain sight. */
export function changesBuiltin({ name, operands }: Instruction): boolean {
  if (name === "append" || name === "abort") return originOf(operands[0]!).op === Op.New;
  return (name === "test" || name === "exec") && originOf(operands[0]!).op === Op.RegExp;
}

/** A receiver whose `push` and `pop` are commands, which is enough to drop a report. */
export function takesPushAsCommand(receiver: string): boolean {
  return /(history|router|navigat\w+|nav|stack|dataLayer|queue)\W*$/i.test(receiver);
}

/** Form libraries hand out objects with all of an array's methods. */
export function isFieldArrayName(receiver: string): boolean {
  return /(helpers|mutators)\W*$/i.test(receiver);
}

export function isKeyedStoreName(method: string): boolean {
  return method === "set";
}

export function isEvictionName(method: string): boolean {
  return method === "delete" || method === "clear";
}

export function isFreezer(owner: string | null, method: string | null): boolean {
  return owner === "Object" && method === "freeze";
}

/** On an array they give only its length, so code that uses the result has a list that they copy. */
export function givesLength(method: string): boolean {
  return method === "push" || method === "unshift";
}

/** Setting it only rewinds a regular expression. */
export function isCursorName(property: string): boolean {
  return property === "lastIndex";
}
