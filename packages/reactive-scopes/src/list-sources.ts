import {
  ANY_DEPTH,
  comesFromOutside,
  HeedsCopy,
  HookKind,
  isNewObject,
  itemBehind,
  loopOf,
  Op,
  originOf,
  Ownership,
  Result,
  ScopeKind,
  startOfPath,
  TAG_KEY,
  type AccessPath,
  type ById,
  type Instruction,
  type Origin,
  type Scope,
  type StatementList,
  type Types,
  type Unit,
} from "@rote/hir";
import { feedsResultsBack, itemCallbackOf, showsChildren } from "@rote/knowledge";
import { instructionsIn } from "./repeated-code.js";

/** What a call, or the loop that ends here, goes through. */
export function collectionOf(pass: Instruction, unit: Unit<"hir" | "types">): Instruction | null {
  const { op, operands, statement } = pass;
  if (op === Op.Jsx) return null;
  if (op !== Op.Join)
    return operands[operands.indexOf(itemCallbackOf(pass, unit.get("types"))!) - 1] ?? null;
  const { instructions } = unit.get("hir");
  const loop = loopOf(statement)!;
  if (loop.type !== "ForOfStatement") return null;
  let id = statement.start;
  while (instructions[id]!.op !== Op.Iterate || instructions[id]!.node !== loop.right) id++;
  return instructions[id]!.operands[0]!;
}

/** The `rows` of `[...rows]`, `rows.filter(…)` and `Object.values(rows.reduce(…))`. */
function madeFrom(value: Instruction, types: Types): Instruction | undefined {
  const { op, name, operands } = value;
  const [first, second] = operands;
  if (op === Op.Array) return first?.op === Op.Iterate ? first.operands[0] : undefined;
  if (op !== Op.MethodCall) return undefined;
  const isMade = isNewObject(value, types) || types.signatureOf(value)?.result === Result.Mutated;
  if (!isMade) return feedsResultsBack(name) ? first : undefined;
  const isStatic = first!.op === Op.Global && first!.binding.kind === "global";
  return isStatic && second ? madeFrom(originOf(second), types) : first;
}

/** Follows what render has made back to a `rows` that can be named at `call`. */
export function sourceOf(
  collection: Instruction,
  call: Instruction,
  ownerOf: ById<Scope | null>,
  unit: Unit<"paths" | "types" | "closures" | "effects">,
): AccessPath | null {
  const types = unit.get("types");
  let value = collection;
  for (let from; (from = madeFrom(originOf(value), types)) && from.id < value.id;) value = from;
  const load = startOfPath(value);
  const path = load.op === Op.Load ? unit.get("paths").from(load) : null;
  if (path?.read !== value || path.variable.stores.length !== 1) return null;
  // What render computes may well be an equal copy by chance.
  const origin = originOf(load);
  const isComputed =
    unit.get("effects").allocates[origin.id] &&
    origin.op !== Op.Param &&
    [HookKind.None, HookKind.Memo].includes(types.hookOf(origin));
  // In another block the name may mean something else.
  const isNear = load.statement.list === call.statement.list;
  // A variable that a run declares may live on only in the guard's block.
  const isHidden =
    load.statement !== call.statement &&
    ownerOf[path.variable.stores[0]!.id]?.kind === ScopeKind.Run;
  const isArgument =
    value === load &&
    origin.op === Op.Param &&
    unit.get("closures").callsOf(origin.frame).length > 0;
  return isComputed || isArgument || isHidden || !isNear ? null : path;
}

/** Whether an array may be one that render has filled, and is not known to be a part of its inputs. */
function isGroup(array: Instruction, unit: Unit<"types" | "origins" | "effects">): boolean {
  const isInput = ({ root, path }: Origin): boolean =>
    comesFromOutside(root, unit.get("types")) && !path.includes(ANY_DEPTH);
  return (
    unit.get("effects").ownership[array.id]! > Ownership.Frozen &&
    !unit.get("origins").of(array).some(isInput)
  );
}

/**
 * An app copies an array to say that something has changed in place. The arrays within its items are
 * also copied for no reason, as the rows of a grid are, and render makes groups anew each time.
 */
export function heedsCopyOf(
  { read }: AccessPath,
  body: StatementList | null,
  unit: Unit<"hir" | "types" | "closures" | "origins" | "effects">,
): HeedsCopy {
  if (body === null || itemBehind(read, unit.get("closures")) === null) return HeedsCopy.Always;
  const types = unit.get("types");
  const isUnseenTag = (tag: Instruction): boolean =>
    tag.key === TAG_KEY && types.of(tag).signature === null && !showsChildren(tag, types);
  if (instructionsIn(body, unit).some(isUnseenTag)) return HeedsCopy.Always;
  return isGroup(read, unit) ? HeedsCopy.Never : HeedsCopy.OfObjects;
}
