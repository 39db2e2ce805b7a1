import { types as t, type NodePath, type PluginObj } from "@babel/core";

/**
 * Hooks, the compilers' own helpers (`_slotFor`, `_hold`, `_steady`, `_latch`, `Symbol.for`), and the
 * fixtures' `tally`. The closure that a latch is given, and each read of it, do count.
 */
const UNCOUNTED_CALLS = /^(use|[_$]|(for|is|tally)$)/;

/** A loop gets each item's cache from a function that `_each` gives, as a callback does from `$1`. */
function isLookup(path: NodePath, name: string): boolean {
  const declaration = path.scope.getBinding(name)?.path.node;
  if (!t.isVariableDeclarator(declaration) || !t.isCallExpression(declaration.init)) return false;
  return t.isIdentifier(declaration.init.callee, { name: "_each" });
}

/** A Babel plugin that calls `countWork()` at each allocation and call that the source spells out. */
export function countingWork(): PluginObj {
  const counted = new WeakSet<t.Node>();

  function count(path: NodePath): void {
    if (counted.has(path.node)) return;
    counted.add(path.node);
    const probe = t.callExpression(t.identifier("countWork"), []);
    counted.add(probe);
    const both = t.sequenceExpression([probe, path.node as t.Expression]);
    const isBareJsx =
      t.isJSX(path.parent) && !t.isJSXExpressionContainer(path.parent) && t.isJSX(path.node);
    path.replaceWith(isBareJsx ? t.jsxExpressionContainer(both) : both);
  }

  function countCall(path: NodePath<t.CallExpression>): void {
    const { callee } = path.node;
    const named = t.isMemberExpression(callee) ? callee.property : callee;
    if (!t.isIdentifier(named) || UNCOUNTED_CALLS.test(named.name)) return;
    if (named !== callee || !isLookup(path, named.name)) count(path);
  }

  const allocation = { exit: count };
  return {
    visitor: {
      ObjectExpression: allocation,
      ArrayExpression: allocation,
      FunctionExpression: allocation,
      ArrowFunctionExpression: allocation,
      NewExpression: allocation,
      JSXElement: allocation,
      CallExpression: { exit: countCall },
    },
  };
}
