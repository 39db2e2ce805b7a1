import {
  DependencyKind,
  Flag,
  NOTHING,
  Op,
  VariableKind,
  type AccessPath,
  type Instruction,
  type ItemCache,
  type Unit,
} from "@rote/hir";
import { isItemKey } from "@rote/knowledge";
import { instructionsIn, loopBodyAround, type RepeatedCode } from "./repeated-code.js";

/** Whether a variable has its value for one item before the repeated code makes anything of it. */
function tellsItem({ variable, definition }: AccessPath, { frame, body }: RepeatedCode): boolean {
  if (body.parent === null) return variable.frame === frame && variable.kind === VariableKind.Param;
  const { statement } = variable.stores[0] ?? {};
  return (
    definition?.op !== Op.Cell &&
    (statement === body.parent ||
      (statement?.list === body && variable.kind === VariableKind.Const))
  );
}

/** The store of the item, or of its first part. */
function itemOf({ frame, body }: RepeatedCode, unit: Unit<"hir">): Instruction | undefined {
  const { instructions } = unit.get("hir");
  const head = body.parent ?? frame.body.statements[0]!;
  const end = body.parent === null ? head.end : body.statements[0]!.start;
  return instructions
    .slice(head.start, end)
    .find(
      ({ op, variable, block }) =>
        op === Op.Store &&
        variable!.frame === frame &&
        (body.parent === null || block.loop !== null),
    );
}

/** The `key` of an element, or the `id` of an object, if that is one path from the item. */
function keyPathOf(
  code: RepeatedCode,
  item: Instruction | undefined,
  unit: Unit<"hir" | "paths">,
): AccessPath | null {
  const { instructions } = unit.get("hir");
  const { frame, body } = code;
  const isOwn = (key: Instruction): boolean =>
    key.frame === frame && (key.block.loop === null || loopBodyAround(key.statement) === body);
  const keys = instructionsIn(body, unit).filter((value) => isItemKey(value) && isOwn(value));
  // A heading that only some items get has a key that the others share.
  const isForAll = ({ statement, block }: Instruction): boolean =>
    statement.list === body && block === statement.entry;
  const key = keys.find(isForAll) ?? keys[0];
  const paths = (key === undefined ? [] : instructions.slice(key.first, key.id + 1))
    .filter(({ op }) => op === Op.Load)
    .map((load) => unit.get("paths").from(load))
    .filter((path) => tellsItem(path, code));
  // Any one part of `${row.kind}-${row.id}` may repeat, and the item itself seldom does.
  return paths.length === 1 || item?.operands[0]!.has(Flag.Pattern) ? (paths.at(-1) ?? null) : null;
}

/** What tells the items apart: their `key`, or else the item. It can be read ahead of `first`. */
export function keyOf(
  code: RepeatedCode,
  unit: Unit<"hir" | "uses" | "dominators" | "paths">,
): Pick<ItemCache, "key" | "first" | "item"> {
  const { statements, parent } = code.body;
  const item = itemOf(code, unit);
  const whole = item && { variable: item.variable!, definition: item, steps: NOTHING, read: item };
  const path = keyPathOf(code, item, unit) ?? whole;
  const declaration = path?.variable.stores[0]!.statement;
  const first =
    (parent !== null && declaration?.list === code.body && statements[declaration.index + 1]) ||
    statements[0]!;
  if (path === undefined || (parent !== null && declaration === statements.at(-1)))
    return { key: null, first, item: null };
  const { block } = path.read;
  // In a counted loop, the item is whatever has the key.
  const store = path.steps.length > 0 ? path.variable.stores[0]! : item;
  const isWhole = (use: Instruction): boolean =>
    use.op !== Op.Load || use.parent?.op !== Op.Property;
  const isTakenWhole =
    store !== undefined &&
    store.variable!.stores.length === 1 &&
    unit.get("uses").of(store).some(isWhole);
  const isReached =
    parent === null ? unit.get("dominators").isUnconditional(block) : block === first.entry;
  return {
    key: {
      path,
      kind: DependencyKind.Identity,
      proven: 0,
      reached: isReached ? path.steps.length : 0,
    },
    first,
    item: isTakenWhole ? store.variable : null,
  };
}
