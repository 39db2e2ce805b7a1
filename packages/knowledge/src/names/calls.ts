// What a call does, going by the name of its function or method.
import { words } from "../words.js";

const IMPURE_METHODS = words("now random randomUUID getState");
const CALLERS = words("map flatMap forEach from then useMemo useState");
const FORWARDERS = words("call apply");
const PROMISE_METHODS = words("then catch finally");
const ITERATOR_METHODS = words("keys values entries matchAll");
const STANDARD_CLASS =
  /^(Array|BigInt|Boolean|Date|\w*Error|Function|Intl|Number|Object|RegExp|String|Symbol)$/;

/** `Date`, `Date.now` and `Math.random`, in code of which only the names are known. */
export function isImpureName(name: string, isMethod: boolean): boolean {
  return isMethod ? IMPURE_METHODS.has(name) : name === "Date";
}

export function callsItsArguments(callee: string): boolean {
  return CALLERS.has(callee);
}

/** `f.call(…)` and `f.apply(…)`. */
export function callsItsReceiver(method: string): boolean {
  return FORWARDERS.has(method);
}

/** `f.bind(…)`, which gives a function that calls `f`. */
export function bindsItsReceiver(method: string): boolean {
  return method === "bind";
}

/** `reduce` and `reduceRight`, whose callback gets its own last result before the item. */
export function feedsResultsBack(method: string): boolean {
  return method.startsWith("reduce");
}

export function isPromiseMethod(method: string): boolean {
  return PROMISE_METHODS.has(method);
}

export function returnsIterator(method: string): boolean {
  return ITERATOR_METHODS.has(method);
}

/** A function of the language's that is named like a component. */
export function isStandardClass(name: string): boolean {
  return STANDARD_CLASS.test(name);
}

/** A global of the language's. Those of its functions that have no signature keep no state. */
export function isStandardObject(name: string): boolean {
  return isStandardClass(name) || name === "Promise" || name === "Reflect" || name === "Math";
}
