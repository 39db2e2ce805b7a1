import { Flag, Op, originOf, type AccessPath, type Instruction, type Unit } from "@rote/hir";
import { propsOf } from "@rote/knowledge";

/** Whether a variable holds an object with no getter, which nothing changes once render has it. */
export function isPlainObject(definition: Instruction | null, unit: Unit<"hir">): boolean {
  if (definition === null) return false;
  const origin = originOf(definition);
  if (origin.op === Op.Object)
    return !origin.operands.some((part) => part.has(Flag.Accessor) || part.key === "__proto__");
  return origin.op === Op.Rest || origin.op === Op.Array || origin === propsOf(unit);
}

/**
 * How many steps of a path can be read where the source may not come to it. A step that has to be
 * there for the path to be safe has been read already, so only the last and the optional are in doubt.
 */
export function stepsWithoutGetter({ definition, steps }: AccessPath, unit: Unit<"hir">): number {
  const optional = steps.findIndex((step) => step.optional);
  return Math.max(
    optional < 0 ? steps.length - 1 : optional,
    isPlainObject(definition, unit) ? 1 : 0,
  );
}
