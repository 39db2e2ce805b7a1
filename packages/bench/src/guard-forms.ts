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

/** Reads `_memo($, 0, a)[0] ??= value`, unless the cache is an item's, which has no sentinels. */
function guardAt({ node, scope }: NodePath<t.AssignmentExpression>): Guard | null {
  const call = t.isMemberExpression(node.left) ? node.left.object : null;
  if (!t.isCallExpression(call) || !t.isIdentifier(call.callee, { name: "_memo" })) return null;
  const [cache, slot, ...inputs] = call.arguments as [
    t.Identifier,
    t.NumericLiteral,
    ...t.Expression[],
  ];
  if (scope.getBinding(cache.name)?.kind === "param") return null;
  return { cache: cache.name, first: slot.value, inputs, value: node.right };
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
