import type { Node } from "@babel/types";
import { forEachVarName } from "@rote/edits";
import { Op, VariableKind, type Unit } from "@rote/hir";

/** Whether TypeScript takes a parameter's type, or a part of it, from its defaults or its `?`. */
function shapesItsType(param: Node): boolean {
  const target = param.type === "AssignmentPattern" ? param.left : param;
  if ("optional" in target && target.optional === true) return true;
  if ("typeAnnotation" in target && target.typeAnnotation != null) return false;
  return (
    target !== param ||
    param.type === "ArrayPattern" ||
    (param.type === "ObjectPattern" &&
      param.properties.every((each) => "value" in each && each.value.type === "AssignmentPattern"))
  );
}

/**
 * A guard needs the cache, which only the body can see, so cached parameters are unpacked there.
 * That is wrong if the body declares a name that the parameters use.
 */
export function canMoveParameters(unit: Unit<"hir">): boolean {
  const { root, variables, instructions } = unit.get("hir");
  const { node, body } = root;
  if (
    node.type !== "FunctionDeclaration" &&
    node.type !== "FunctionExpression" &&
    node.type !== "ArrowFunctionExpression"
  )
    return false;
  if (unit.module.options.keepTypes && node.params.some(shapesItsType)) return false;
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
