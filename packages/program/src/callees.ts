// What a call or an assignment means, judged by its spelling or its import.
import type * as t from "@babel/types";
import { withoutCasts } from "@rote/edits";
import {
  isComponentName,
  isHoistedMethod,
  isJsxFactory,
  isReactModule,
  isTestRunner,
  mayNameJsxFactory,
} from "@rote/knowledge";
import { holdsExports, keyName, type LexicalScope } from "./scope.js";
import type { Callee } from "./site.js";

/** The `b` of `b` or `a.b`. */
export function lastName(node: t.Node): string | null {
  if (node.type === "Identifier") return node.name;
  return node.type === "MemberExpression" || node.type === "OptionalMemberExpression"
    ? keyName(node.property, node.computed)
    : null;
}

/** `useThing` and `React.useThing` are hooks; `jest.useFakeTimers` is not. */
export function isHookCallee(callee: t.Node): boolean {
  if (callee.type === "Identifier") return true;
  const { object } = callee as t.MemberExpression;
  return object.type === "Identifier" && isComponentName(object.name);
}

/** The export of React's that is called, going by the module's imports. */
export function reactExportOf({ node, scope }: Callee): string | null {
  const isMember = node.type === "MemberExpression";
  const root = isMember ? withoutCasts(node.object) : node;
  const binding = root.type === "Identifier" ? scope.lookup(root.name) : undefined;
  if (
    binding === undefined ||
    binding.isReassigned ||
    !isReactModule(binding.source, scope.provider)
  )
    return null;
  if (!isMember) return binding.imported;
  return holdsExports(binding) ? lastName(node) : null;
}

/** `createElement(…)`, and the `_jsx(…)` that is left where another tool has compiled JSX first. */
export function makesElement(callee: t.Node, name: string, scope: LexicalScope): boolean {
  if (!mayNameJsxFactory(name)) return false;
  const root = callee.type === "MemberExpression" ? callee.object : callee;
  const binding = root.type === "Identifier" ? scope.lookup(root.name) : undefined;
  if (binding === undefined) return false;
  return isJsxFactory(binding.source, root === callee ? binding.imported : name, scope.provider);
}

/** Also `jest.unmock(…).mock(…)`, and where the import has another name. */
export function isMockCall(callee: t.Node, name: string, scope: LexicalScope): boolean {
  if (callee.type !== "MemberExpression" || !isHoistedMethod(name)) return false;
  let { object } = callee;
  while (object.type === "CallExpression" && object.callee.type === "MemberExpression")
    object = object.callee.object;
  const imported = object.type === "Identifier" ? scope.lookup(object.name)?.imported : null;
  return [lastName(object), imported].some((each) => isTestRunner(each ?? ""));
}

export function isCommonJsDefault(target: t.Node): boolean {
  if (target.type !== "MemberExpression") return false;
  const [object, property] = [lastName(target.object), lastName(target)];
  return (
    (object === "module" && property === "exports") ||
    (object === "exports" && property === "default")
  );
}

/** `Row = memo(Row)`. At the top level it is a part of the declaration, and no change. */
export function wrapsComponent(target: t.Node, value: t.Node): boolean {
  if (target.type !== "Identifier" || !isComponentName(target.name)) return false;
  const call = withoutCasts(value);
  return (
    call.type === "CallExpression" && call.arguments.some((arg) => lastName(arg) === target.name)
  );
}
