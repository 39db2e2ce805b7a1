import { code, type Code } from "@rote/edits";
import { Op, type Frame, type Unit } from "@rote/hir";

/**
 * Unpacks parameters in the body instead, where guards can reach the cache:
 *   function A({ rows = [] }) {   becomes   function A(t) { const $ = …; let { rows = … } = t;
 * Returns the declarations, and the name that each parameter now has.
 */
export function moveParameters(
  frame: Frame,
  all: boolean,
  unit: Unit<"hir">,
): { declarations: Code[]; names: string[] } {
  const declarations: Code[] = [];
  const names = frame.params.map(({ node }) => {
    const pattern = node.type === "RestElement" ? node.argument : node;
    if (pattern.type === "Identifier" && !all) return pattern.name;
    const name = unit.localName("t");
    unit.edits.replace(pattern, (current) => {
      const value = code.identifier(name);
      if (pattern.type !== "AssignmentPattern") {
        const target = pattern.type === "Identifier" ? code.identifier(pattern.name) : current;
        declarations.push(code.declarator(target, value));
        return code.identifier(name);
      }
      const isMissing = code.strictEquals(code.identifier(name), code.literal(undefined));
      declarations.push(
        code.declarator(pattern.left, code.conditional(isMissing, pattern.right, value)),
      );
      // A default keeps the parameter out of the function's `length`.
      return code.withDefault(code.identifier(name), code.literal(undefined));
    });
    return name;
  });
  const { end } = frame.body.statements[0]!;
  const isConstant = unit
    .get("hir")
    .instructions.slice(frame.start, end)
    .every(
      ({ op, variable }) => op !== Op.Rest && (op !== Op.Store || variable!.stores.length === 1),
    );
  return { declarations: [code.declaration(isConstant ? "const" : "let", declarations)], names };
}
