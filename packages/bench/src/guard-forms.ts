// Rewrites the guards in Rote's output into other forms, so that the form is all that differs.
import { template, transformSync, types as t, type NodePath, type PluginObj } from "@babel/core";
import { repeat } from "./inputs/repeat.js";

/** A guard keeps its value in the slot `first`, and its inputs in those that follow. */
interface Guard {
  readonly cache: string;
  readonly first: number;
  readonly inputs: readonly t.Expression[];
  readonly value: t.Expression;
}

type Form = (guard: Guard) => t.Expression;

const expression = template.expression.ast;
const SENTINEL = 'Symbol.for("react.memo_cache_sentinel")';

function slotAt(cache: string, index: number): t.Expression {
  return t.memberExpression(t.identifier(cache), t.numericLiteral(index), true);
}

/** `$[1] !== a ? ($[0] = …, $[1] = a, $[0]) : $[0]` */
export const inlineComparisons: Form = ({ cache, first, inputs, value }) => {
  const slot = (offset: number): t.Expression => slotAt(cache, first + offset);
  if (inputs.length === 0) {
    return expression`${slot(0)} === ${SENTINEL} ? ${slot(0)} = ${value} : ${slot(0)}`;
  }
  const changed = inputs
    .map((input, index) => expression`${slot(index + 1)} !== ${t.cloneNode(input)}`)
    .reduce((left, right) => t.logicalExpression("||", left, right));
  const stores = inputs.map((input, index) => expression`${slot(index + 1)} = ${input}`);
  const compute = t.sequenceExpression([expression`${slot(0)} = ${value}`, ...stores, slot(0)]);
  return t.conditionalExpression(changed, compute, slot(0));
};

/** `miss1($, 0, a) ? $[0] = … : $[0]` */
export const checkPerArity: Form = ({ cache, first, inputs, value }) => {
  const operands = [t.identifier(cache), t.numericLiteral(first), ...inputs];
  const check = t.callExpression(t.identifier(`_miss${inputs.length}`), operands);
  return expression`${check} ? ${slotAt(cache, first)} = ${value} : ${slotAt(cache, first)}`;
};

function missHelper(name: string): string {
  const arity = Number(name.slice("_miss".length));
  return `function ${name}($, at${repeat(arity, (i) => `, a${i}`, "")}) {
    if ($[at] !== _EMPTY${repeat(arity, (i) => ` && Object.is($[at + ${i + 1}], a${i})`, "")}) return false;
    $[at] = _EMPTY;${repeat(arity, (i) => ` $[at + ${i + 1}] = a${i};`, "")}
    return true;
  }`;
}

/** Declares the checks that `code` calls, or imports them. */
export function withChecks(code: string, where: "inline" | "imported"): string {
  const names = [...new Set(code.match(/\b_miss\d+\b/g))];
  if (names.length === 0) return code;
  if (where === "inline")
    return [`const _EMPTY = ${SENTINEL};`, ...names.map(missHelper), code].join("\n");
  const specifiers = names.map((name) => `${name.slice(1)} as ${name}`);
  return `import { ${specifiers.join(", ")} } from "@rote/runtime";\n${code}`;
}

/** An item's cache is a parameter, or comes from a list's lookup, whose name is not a helper's. */
function isItemCache(binding: NodePath): boolean {
  if (!binding.isVariableDeclarator()) return true;
  const { init } = binding.node;
  return (
    t.isCallExpression(init) && t.isIdentifier(init.callee) && !init.callee.name.startsWith("_")
  );
}

/** Reads `$[_slotFor($, 0, a)] ??= value`, unless the cache is an item's, which has no sentinels. */
function guardAt(path: NodePath<t.AssignmentExpression>): Guard | null {
  const { left, right } = path.node;
  const call = t.isMemberExpression(left) ? left.property : null;
  if (!t.isCallExpression(call) || !t.isIdentifier(call.callee, { name: "_slotFor" })) return null;
  const [cache, , ...inputs] = call.arguments as [t.Identifier, t.Expression, ...t.Expression[]];
  if (isItemCache(path.scope.getBinding(cache.name)!.path)) return null;
  // A guard that goes by identity alone gives its slot as `~slot`.
  const slot = (path.get("left.property.arguments.1") as NodePath).evaluate().value as number;
  return { cache: cache.name, first: slot < 0 ? ~slot : slot, inputs, value: right };
}

/** `code` is JavaScript or JSX that Rote compiled with `sharedRuntime`. No `form` keeps Rote's. */
export function rewriteGuards(code: string, form?: Form): string {
  const plugin: PluginObj = {
    visitor: {
      // The other forms know an empty slot by React's sentinel, which `own` overwrites.
      CallExpression(path): void {
        if (!t.isIdentifier(path.node.callee, { name: "_own" })) return;
        const [hook, size] = path.node.arguments as [t.Expression, t.Expression];
        path.replaceWith(t.callExpression(hook, [size]));
      },
      AssignmentExpression: {
        exit(path): void {
          const guard = guardAt(path);
          if (form && guard) path.replaceWith(form(guard))[0].skip();
        },
      },
    },
  };
  const parserOpts = { plugins: ["jsx" as const] };
  const options = { configFile: false, babelrc: false, compact: false, parserOpts };
  return transformSync(code, { ...options, plugins: [plugin] })!.code!;
}
