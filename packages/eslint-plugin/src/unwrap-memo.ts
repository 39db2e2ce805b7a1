import type { Rule, SourceCode } from "eslint";

export type Call = Parameters<NonNullable<Rule.RuleListener["CallExpression"]>>[0];

type Argument = Call["arguments"][number];

/** Parents in which any expression but a sequence stands without parentheses. */
const ROOMY_PARENTS = new Set([
  "ArrayExpression",
  "AssignmentExpression",
  "JSXExpressionContainer",
  "Property",
  "ReturnStatement",
  "VariableDeclarator",
]);

/**
 * The text that can stand for a `useMemo` or `useCallback` call. Null where that takes judgement:
 * a body with statements, an alias of the hook, or comments or type arguments that would be lost.
 */
export function unwrapMemo(call: Call, sourceCode: SourceCode): string | null {
  const value = valueOf(call, sourceCode.getLastToken(call.callee)?.value);
  if (value === null || hasTypeArguments(call)) return null;
  if (sourceCode.getCommentsInside(call).length > sourceCode.getCommentsInside(value).length)
    return null;
  const text = sourceCode.getText(value);
  return ROOMY_PARENTS.has(call.parent.type) && value.type !== "SequenceExpression"
    ? text
    : `(${text})`;
}

function valueOf({ arguments: [callback] }: Call, hook: string | undefined): Argument | null {
  if (hook === "useCallback") return callback ?? null;
  if (hook !== "useMemo" || callback?.type !== "ArrowFunctionExpression") return null;
  if (callback.async || callback.params.length > 0 || Reflect.get(callback, "returnType"))
    return null;
  const { body } = callback;
  if (body.type !== "BlockStatement") return body;
  const [first] = body.body;
  return body.body.length === 1 && first?.type === "ReturnStatement"
    ? (first.argument ?? null)
    : null;
}

/** The field's name depends on the parser. */
function hasTypeArguments(call: Call): boolean {
  return Boolean(Reflect.get(call, "typeArguments") ?? Reflect.get(call, "typeParameters"));
}
