// How a function asks React for its cache.
import { code, isStrictByDirective, type Code } from "@rote/edits";
import type { Caching, FunctionUnit, Helper } from "@rote/pipeline";

/** An array that ends with the function's last argument, and the place in it of the second one. */
export function lastArguments(unit: FunctionUnit): [list: Code, second: number] {
  const { node } = unit.target;
  // A rest parameter is shorter, but rules out "use strict" and unties `arguments` from the names.
  const keepsParams = isStrictByDirective(node) || unit.names.has("arguments");
  if (keepsParams && node.type !== "ArrowFunctionExpression") {
    return [code.array([code.spread(code.identifier("arguments"))]), 1];
  }
  const name = unit.localName("args");
  unit.edits.restParams.set(node, code.identifier(name));
  return [code.identifier(name), 1 - node.params.length];
}

/** What stands for this closure of the function. It also tells versions of its file apart. */
function closureMark({ module, target, edits }: FunctionUnit): Code {
  if (target.selfName !== null) return code.identifier(target.selfName);
  // A declared function exists before any statement of the module has run.
  const name = module.uniqueName("mark");
  const declaration = code.functionDeclaration(name, [], code.block([]));
  edits.declarations.push({ before: target.topLevel, code: declaration });
  return code.identifier(name);
}

/**
 * `useMemo(() => [], [])`, which is unique to one call of a hook in one instance. Unlike a ref, it
 * exists in Server Components, and Fast Refresh renews it.
 */
function callMark({ module }: FunctionUnit): Code {
  const useMemo = code.identifier(module.importName("react", "useMemo"));
  return code.call(useMemo, [code.arrow([], code.array([])), code.array([])]);
}

/** Whether the request keeps a mark in the cache's first slot. */
export function isMarked(caching: Caching): boolean {
  return caching === "kept" || caching === "tentative";
}

/** The expression that gives a cache of `size` slots. */
export function cacheRequest(caching: Caching, size: number, unit: FunctionUnit): Code {
  const helper = (name: Helper): Code => code.identifier(unit.module.helperName(name));
  const hook = helper("cache");
  if (caching !== "tentative") {
    const cache = code.call(hook, [code.literal(size)]);
    return caching === "kept" ? code.call(helper("keep"), [cache, callMark(unit)]) : cache;
  }
  const own = code.call(helper("own"), [hook, code.literal(size), closureMark(unit)]);
  if (unit.module.options.target === "19") return own;
  const [list, second] = lastArguments(unit);
  const args = second === 0 ? [list] : [list, code.literal(second)];
  return code.conditional(code.call(helper("byReact"), args), own, code.array([]));
}
