// The export behind `lazy(() => import("./page"))`, whatever the function around the loader is called.
import type * as t from "@babel/types";
import { withoutCasts } from "@rote/edits";
import { lastName } from "../callees.js";
import { keyName } from "../scope.js";

export interface LazyImport {
  readonly source: string;
  readonly name: string;
}

/** What a function gives, if that is all it does. */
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

/** The `Page` of `(m) => m.Page`, `({ Page }) => Page` and `(m) => ({ default: m.Page })`. */
function exportPickedBy(callback: t.Node | undefined): string | null {
  let picked = resultOf(callback);
  if (picked?.type === "ObjectExpression") {
    const isDefault = (part: t.Node): part is t.ObjectProperty =>
      part.type === "ObjectProperty" && keyName(part.key, part.computed) === "default";
    picked = picked.properties.find(isDefault)?.value;
  }
  return picked === undefined ? null : lastName(withoutCasts(picked));
}

export function lazyImportOf(call: t.CallExpression): LazyImport | null {
  let load = resultOf(call.arguments[0]);
  let name = "default";
  // `then`, `catch` and their like.
  while (load?.type === "CallExpression" && load.callee.type === "MemberExpression") {
    if (lastName(load.callee) === "then") name = exportPickedBy(load.arguments[0]) ?? name;
    load = load.callee.object;
  }
  const source = specifierOf(load);
  return source === undefined ? null : { source, name };
}
