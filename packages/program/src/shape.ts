// Whether a function takes and returns what a component does.
import type * as t from "@babel/types";
import { withoutCasts } from "@rote/edits";
import { isPropsName, mentionsRef } from "@rote/knowledge";
import type { FunctionSite } from "./site.js";

/** Annotations that no component's props have. */
const NOT_PROPS =
  /^(?:TS(?:Array|Constructor|Function|Literal|Tuple)Type|TS(?:BigInt|Boolean|Never|Number|String|Symbol)Keyword|(?:Array|Empty|Function|Symbol|Tuple|(?:BigInt|Boolean|Number|String)(?:Literal)?)TypeAnnotation)$/;

/** Expressions that React cannot render. */
const NOT_RENDERABLE = new Set([
  "ObjectExpression",
  "ArrowFunctionExpression",
  "FunctionExpression",
  "ClassExpression",
  "NewExpression",
  "BigIntLiteral",
]);

function withoutDefault(param: t.Node | undefined): t.Node | undefined {
  return param?.type === "AssignmentPattern" ? param.left : param;
}

export function takesProps({ params }: t.Function): boolean {
  const [props, ref] = [withoutDefault(params[0]), params[1]];
  if (props === undefined) return true;
  if (params.length > 2 || props.type === "RestElement") return false;
  const annotation = (props as t.Identifier).typeAnnotation as t.TSTypeAnnotation | undefined;
  if (annotation?.typeAnnotation && NOT_PROPS.test(annotation.typeAnnotation.type)) return false;
  return ref === undefined || (ref.type === "Identifier" && mentionsRef(ref.name));
}

/** What its last `return` gives: null for nothing, and undefined if it has none. */
export function resultOf({ node, lastReturn }: FunctionSite): t.Node | null | undefined {
  if (node.body.type !== "BlockStatement") return withoutCasts(node.body);
  if (lastReturn === null) return undefined;
  return lastReturn.argument == null ? null : withoutCasts(lastReturn.argument);
}

export function hasComponentShape(site: FunctionSite): boolean {
  return takesProps(site.node) && mayReturnNode(site);
}

/** Whether React may be able to render its result. */
export function mayReturnNode(site: FunctionSite): boolean {
  const result = resultOf(site);
  return result === undefined || (result !== null && !NOT_RENDERABLE.has(result.type));
}

/** The name of its first parameter, unless it has none or takes that apart. */
function firstParamName({ params }: t.Function): string | null {
  const first = withoutDefault(params[0]);
  return first?.type === "Identifier" ? first.name : null;
}

export function namesProps(node: t.Function): boolean {
  return isPropsName(firstParamName(node) ?? "");
}

/** `(row) => <tr />` says that its argument is something else. */
export function mayTakeProps(node: t.Function): boolean {
  return firstParamName(node) === null || namesProps(node);
}
