// The export behind `lazy(() => import("./page"))`, whatever the function around the loader is called.
import type * as t from "@babel/types";
import { withoutCasts } from "@rote/edits";
import { lastName } from "../callees.js";
import { keyName } from "../scope.js";

export interface LazyImport {
  readonly source: string;
  readonly name: string;
}

/** What a function gives at its end. */
function resultOf(node: t.Node | undefined): t.Node | undefined {
  if (node?.type !== "ArrowFunctionExpression" && node?.type !== "FunctionExpression") return;
  const { body } = node;
  const last = body.type === "BlockStatement" ? body.body.at(-1) : undefined;
  const result = last?.type === "ReturnStatement" && last.argument ? last.argument : body;
  return withoutCasts(result.type === "AwaitExpression" ? result.argument : result);
}

function specifierOf(load: t.Node | undefined): string | undefined {
  const isCall = load?.type === "CallExpression" && load.callee.type === "Import";
  const source = isCall
    ? load.arguments[0]
    : load?.type === "ImportExpression"
      ? load.source
      : undefined;
  return source?.type === "StringLiteral" ? source.value : undefined;
}

function findProperty(
  { properties }: t.ObjectExpression | t.ObjectPattern,
  matches: (part: t.ObjectProperty) => boolean,
): t.ObjectProperty | undefined {
  const parts: readonly t.Node[] = properties;
  return parts.find(
    (part): part is t.ObjectProperty => part.type === "ObjectProperty" && matches(part),
  );
}

/** The `Page` of `(m) => m.Page`, `({ Page }) => Page` and `(m) => ({ default: m.Page })`. */
function exportPickedBy(callback: t.Node, result: t.Node): string | null {
  const [module] = (callback as t.Function).params;
  const isDefault = ({ key, computed }: t.ObjectProperty): boolean =>
    keyName(key, computed) === "default";
  const held = result.type === "ObjectExpression" ? findProperty(result, isDefault)?.value : result;
  if (held === undefined || module === undefined) return null;
  const picked = withoutCasts(held);
  if (isSameName(picked, module)) return "default";
  if (picked.type === "MemberExpression")
    return isSameName(picked.object, module) ? keyName(picked.property, picked.computed) : null;
  const part =
    module.type === "ObjectPattern"
      ? findProperty(module, ({ value }) => isSameName(value, picked))
      : undefined;
  return part ? keyName(part.key, part.computed) : null;
}

function isSameName(a: t.Node, b: t.Node): boolean {
  return a.type === "Identifier" && b.type === "Identifier" && a.name === b.name;
}

/** Null unless it is plain which export a promise gives. */
function loadedBy(load: t.Node | undefined): LazyImport | null {
  const source = specifierOf(load);
  if (source !== undefined) return { source, name: "default" };
  if (load?.type !== "CallExpression" || load.callee.type !== "MemberExpression") return null;
  const earlier = loadedBy(load.callee.object);
  if (lastName(load.callee) !== "then") return earlier;
  const [callback] = load.arguments;
  const result = resultOf(callback);
  if (result === undefined) return null;
  const name = earlier?.name === "default" ? exportPickedBy(callback!, result) : null;
  return name === null ? loadedBy(result) : { source: earlier!.source, name };
}

export function lazyImportOf(call: t.CallExpression): LazyImport | null {
  return loadedBy(resultOf(call.arguments[0]));
}
