// How a function asks React for its cache.
import { code, isStrictByDirective, type Code } from "@rote/edits";
import type { Caching, FunctionUnit } from "@rote/pipeline";

/** An array that ends with the function's last argument, and the place in it of the second one. */
function lastArguments(unit: FunctionUnit): [list: Code, second: number] {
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

/**
 * The cache from `hook` if React is the caller, and else one that is thrown away.
 * React passes exactly two arguments. The second is `undefined`, or an empty object before 19.
 */
function ifRendered(hook: Code, unit: FunctionUnit): Code {
  const [list, second] = lastArguments(unit);
  const spare = code.array([]);
  if (unit.module.options.target !== "19") {
    const helper = code.identifier(unit.module.helperName("byReact"));
    const args = second === 0 ? [list] : [list, code.literal(second)];
    return code.conditional(code.call(helper, args), hook, spare);
  }
  // The place of the last argument if that is `undefined`, and else -1: the shortest exact test.
  const place = code.call(code.member(list, "indexOf"), [
    code.literal(undefined),
    code.literal(-1),
  ]);
  return second === 0
    ? code.conditional(place, spare, hook)
    : code.conditional(code.equals(place, code.literal(second)), hook, spare);
}

/** The expression that gives a cache of `size` slots. */
export function cacheRequest(caching: Caching, size: number, unit: FunctionUnit): Code {
  const { module, target } = unit;
  const hook = code.identifier(module.helperName("cache"));
  if (caching === "tentative") {
    const args = [hook, code.literal(size), code.identifier(target.selfName!)];
    return code.call(code.identifier(module.helperName("own")), args);
  }
  const call = code.call(hook, [code.literal(size)]);
  return caching === "if-rendered" ? ifRendered(call, unit) : call;
}

/** What a cache holds to show whose it is. A function also tells versions of its file apart. */
export function markOf(caching: Caching, { module, target, edits }: FunctionUnit): Code | null {
  if (caching !== "marked" && caching !== "tentative")
    return module.sourceHash === null ? null : code.literal(module.sourceHash);
  if (target.selfName !== null) return code.identifier(target.selfName);
  // A declared function exists before any statement of the module has run.
  const name = module.uniqueName("mark");
  const declaration = code.functionDeclaration(name, [], code.block([]));
  edits.declarations.push({ before: target.topLevel, code: declaration });
  return code.identifier(name);
}
