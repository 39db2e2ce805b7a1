import type { CallExpression, Node } from "@babel/types";
import { code, withoutCasts } from "@rote/edits";
import { definePass, HookKind, type Instruction, type Unit } from "@rote/hir";

/** The properties that `const { a, b } = call` takes; null if it may take any other. */
function destructuredNames(call: Instruction): string[] | null {
  const { node } = call.statement;
  if (node.type !== "VariableDeclaration") return null;
  const pattern = node.declarations.find(
    ({ init }) => init && withoutCasts(init) === call.node,
  )?.id;
  if (pattern?.type !== "ObjectPattern") return null;
  const names = pattern.properties.map(nameOf);
  return names.every((name) => name !== null) ? names : null;
}

function nameOf(property: Node): string | null {
  if (property.type !== "ObjectProperty" || property.computed) return null;
  const { key } = property;
  if (key.type === "Identifier") return key.name;
  return key.type === "StringLiteral" ? key.value : null;
}

function addSelector(call: Instruction, names: readonly string[], unit: Unit<never>): void {
  const { source, importSpecifierName } = unit.environment.lowerContextAccess!;
  const hook = code.identifier(unit.module.importName(source, importSpecifierName));
  const selector = unit.module.uniqueName("select");
  const value = code.identifier("value");
  const picks = code.array(names.map((name) => code.member(value, name)));
  unit.edits.declarations.push({
    before: unit.target.topLevel,
    code: code.functionDeclaration(selector, [value], code.block([code.returnStatement(picks)])),
  });
  const [context] = (call.node as CallExpression).arguments;
  unit.edits.replace(call.node, () => code.call(hook, [context!, code.identifier(selector)]));
}

/**
 * Turns `const { a } = useContext(C)` into a call of the configured hook, with a selector that
 * returns `[value.a]`. The hook returns the context's value, so the pattern stays as written.
 *
 * Cost: O(instructions).
 */
export const lowerContextAccess = definePass({
  name: "lowerContextAccess",
  requires: ["hir", "types", "removed"],
  keepsFacts: true,
  enabled: ({ environment }) => environment.lowerContextAccess !== null,
  run(unit) {
    const types = unit.get("types");
    for (const call of unit.get("hir").instructions) {
      if (types.hookOf(call) !== HookKind.Context || call.node.type !== "CallExpression") continue;
      const [context, ...others] = call.node.arguments;
      if (context === undefined || context.type === "SpreadElement" || others.length > 0) continue;
      const names = destructuredNames(call);
      if (names !== null && !unit.module.hasCommentWithin(call.node))
        addSelector(call, names, unit);
    }
  },
});
