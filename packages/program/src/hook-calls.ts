// Whether a function calls a hook, where the spelling of its calls leaves that open.
import type * as t from "@babel/types";
import { walk, withoutCasts } from "@rote/edits";
import { isHookName, isOrderedHookName, isUseName } from "@rote/knowledge";
import { isHookCallee, lastName, reactExportOf } from "./callees.js";
import type { Callee, FunctionSite } from "./site.js";

/** What a function does with the result of a call. */
export type Result = "dropped" | "returned" | "used";

function isFunction({ type }: t.Node): boolean {
  return type.includes("Function") || type.endsWith("Method") || type === "ClassBody";
}

function mayReturn(statement: t.Node): boolean {
  let found = false;
  walk(statement, (node) => {
    found ||= node.type === "ReturnStatement";
    return !found && !isFunction(node);
  });
  return found;
}

/** The calls that each run of a function makes exactly once, as it must those of hooks. */
export function unconditionalCalls({ body }: t.Function): ReadonlyMap<t.Node, Result> {
  const calls = new Map<t.Node, Result>();
  const collect = (expression: t.Node, own: Result): void => {
    const whole = withoutCasts(expression);
    walk(whole, (node) => {
      if (node.type === "CallExpression") calls.set(node, node === whole ? own : "used");
      else if (node.type === "LogicalExpression") collect(node.left, "used");
      else if (node.type === "ConditionalExpression") collect(node.test, "used");
      else if (node.type === "UnaryExpression" && node.operator === "void") {
        collect(node.argument, "dropped");
        return false;
      }
      return (
        !/^(?:Logical|Conditional|OptionalCall|AssignmentPattern)/.test(node.type) &&
        !isFunction(node)
      );
    });
  };
  if (body.type !== "BlockStatement") collect(body, "returned");
  for (const statement of body.type === "BlockStatement" ? body.body : []) {
    if (statement.type === "VariableDeclaration") collect(statement, "used");
    else if (statement.type === "IfStatement") collect(statement.test, "used");
    else if (statement.type === "ExpressionStatement") collect(statement.expression, "dropped");
    else if (statement.type === "ReturnStatement" && statement.argument != null)
      collect(statement.argument, "returned");
    if (mayReturn(statement)) break;
  }
  return calls;
}

/** The `a` of `a` and of `a.b.c`. */
export function rootName(callee: t.Node): string | null {
  let node = callee;
  while (node.type === "MemberExpression") node = withoutCasts(node.object);
  return node.type === "Identifier" ? node.name : null;
}

/** React's `use`, which some builds import for the module. A test runner's is a parameter. */
function isUse(callee: Callee): boolean {
  const { node, scope } = callee;
  if (isUseName(reactExportOf(callee) ?? "")) return true;
  const isGlobal = scope.lookup(rootName(node) ?? "") === undefined;
  return isGlobal && isUseName(lastName(node) ?? "") && isHookCallee(node);
}

/** Which of React's hooks is called, or "". */
function reactHookOf(callee: Callee): string {
  const isGlobal = callee.scope.lookup(rootName(callee.node) ?? "") === undefined;
  return (isGlobal ? lastName(callee.node) : reactExportOf(callee)) ?? "";
}

/** Whether it calls a hook of React's that has a place in the order, so that one more is safe. */
export function callsOrderedHook({ hooks }: FunctionSite): boolean {
  return hooks.some((callee) => isOrderedHookName(reactHookOf(callee)));
}

/** Whether all its hooks are React's and have no place in the order, so that a call in a branch works. */
export function callsOnlyUnorderedHooks({ hooks }: FunctionSite): boolean {
  return hooks.map(reactHookOf).every((name) => isHookName(name) && !isOrderedHookName(name));
}

/** A hook is the same function in each render, so its owner is declared outside the caller. */
function isOuterMethod({ node, scope }: Callee): boolean {
  const binding = scope.lookup(rootName(node) ?? "");
  return (
    isHookName(lastName(node) ?? "") && binding !== undefined && binding.scope.site !== scope.site
  );
}

/**
 * How sure it is that a function calls a hook:
 * - "certain": `useThing()` or `Thing.useThing()`.
 * - "likely": `use(Theme)`, or `const thing = api.useThing()`.
 * - "possible": `return api.useThing()`, which is also how `vi.useFakeTimers()` gets a short name.
 */
export type HookEvidence = "certain" | "likely" | "possible" | "none";

export function hookEvidence({ callsHook, possibleHooks, node }: FunctionSite): HookEvidence {
  if (callsHook) return "certain";
  if (possibleHooks.length === 0) return "none";
  if (possibleHooks.some(isUse)) return "likely";
  const calls = unconditionalCalls(node);
  const results = possibleHooks.filter(isOuterMethod).map(({ call }) => calls.get(call));
  if (results.includes("used")) return "likely";
  return results.includes("returned") ? "possible" : "none";
}
