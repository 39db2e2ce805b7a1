import type * as t from "@babel/types";
import { withoutCasts } from "@rote/edits";
import {
  isComponentName,
  isHookFileName,
  isHookName,
  isPropsName,
  mentionsRef,
} from "@rote/knowledge";
import type { CompilationMode } from "@rote/options";
import type { Target } from "@rote/pipeline";
import { Role, type FunctionSite } from "./site.js";

type Kind = Target["kind"];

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

function takesProps({ params }: t.Function): boolean {
  const [props, ref] = [withoutDefault(params[0]), params[1]];
  if (props === undefined) return true;
  if (params.length > 2 || props.type === "RestElement") return false;
  const annotation = (props as t.Identifier).typeAnnotation as t.TSTypeAnnotation | undefined;
  if (annotation?.typeAnnotation && NOT_PROPS.test(annotation.typeAnnotation.type)) return false;
  return ref === undefined || (ref.type === "Identifier" && mentionsRef(ref.name));
}

function hasComponentShape({ node, lastReturn }: FunctionSite): boolean {
  if (!takesProps(node)) return false;
  const isBlock = node.body.type === "BlockStatement";
  if (isBlock && lastReturn === null) return true;
  const result = isBlock ? lastReturn!.argument : node.body;
  return result != null && !NOT_RENDERABLE.has(withoutCasts(result).type);
}

/** An anonymous default export goes by its file's name, and by how it takes its argument. */
function kindOfDefaultExport(site: FunctionSite, filename: string | null): Kind {
  const file = /([^\\/]+?)(?:[\\/]index)?\.[^\\/.]+$/.exec(filename ?? "")?.[1] ?? "";
  if (site.callsHook) {
    const isHook = isHookFileName(file) || !hasComponentShape(site);
    return isHook ? "hook" : "component";
  }
  // `export default (row) => <tr />` may be a helper that other modules call.
  const props = withoutDefault(site.node.params[0]);
  const namesProps = props?.type !== "Identifier" || isPropsName(props.name);
  return hasComponentShape(site) && (namesProps || isComponentName(file)) ? "component" : "other";
}

/** What Flow's `component` and `hook` keywords declared, as hermes-parser marks it. */
function declaredKind(node: t.Node): Kind | null {
  if ("__componentDeclaration" in node) return "component";
  return "__hookDeclaration" in node ? "hook" : null;
}

/** What a function is, by its name, its place and its signature. */
function apparentKind(site: FunctionSite, filename: string | null): Kind {
  const { role, name } = site;
  if (role === Role.Wrapped || role === Role.Observed) return "component";
  if (role === Role.DefaultExport) return kindOfDefaultExport(site, filename);
  if (name === null) return "other";
  if (isHookName(name)) return "hook";
  return isComponentName(name) && hasComponentShape(site) ? "component" : "other";
}

/** The kind as which a function is compiled, or null if the mode passes it over. */
export function selectKind(
  site: FunctionSite,
  mode: CompilationMode,
  isOptedIn: boolean,
  filename: string | null,
): Kind | null {
  const declared = declaredKind(site.node);
  const rendersSomething = site.hasJsx || site.callsHook;
  if (isOptedIn || (mode === "all" && site.scope.site === null)) {
    return declared ?? (rendersSomething ? apparentKind(site, filename) : "other");
  }
  if (mode === "annotation") return null;
  if (declared !== null || mode === "syntax" || !rendersSomething) return declared;
  const kind = apparentKind(site, filename);
  return kind === "other" ? null : kind;
}
