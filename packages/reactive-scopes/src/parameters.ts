import { forEachVarName } from "@rote/edits";
import { Op, VariableKind, type HirFunction } from "@rote/hir";

/**
 * A guard needs the cache, which only the body can see, so cached parameters are unpacked there.
 * That is wrong if the body declares a name that the parameters use.
 */
export function canMoveParameters({ root, variables, instructions }: HirFunction): boolean {
  const { node, body } = root;
  if (
    node.type !== "FunctionDeclaration" &&
    node.type !== "FunctionExpression" &&
    node.type !== "ArrowFunctionExpression"
  )
    return false;
  const { start, end } = body.statements[0]!;
  const used = new Set<string>();
  for (let id = start; id < end; id++) {
    const { op, name } = instructions[id]!;
    if (op === Op.Global || op === Op.StoreGlobal) used.add(name);
  }
  const parameters = new Set<string>();
  for (const { frame, kind, name, stores } of variables) {
    if (frame !== root) continue;
    if (used.has(name)) return false;
    if (kind !== VariableKind.Param) continue;
    parameters.add(name);
    if (
      stores.some(
        ({ statement }) => statement.index > 0 && statement.node.type === "FunctionDeclaration",
      )
    )
      return false;
  }
  let isRedeclared = false;
  forEachVarName(node.body, (name) => (isRedeclared ||= parameters.has(name)));
  return !isRedeclared;
}
