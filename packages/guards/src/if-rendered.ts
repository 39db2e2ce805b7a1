import { code, isStrictByDirective, type Code } from "@rote/edits";
import type { FunctionUnit } from "@rote/pipeline";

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
export function ifRendered(hook: Code, unit: FunctionUnit): Code {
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
