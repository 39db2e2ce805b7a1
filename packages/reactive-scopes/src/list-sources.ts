import {
  HeedsCopy,
  HookKind,
  isNewObject,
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
  type Scope,
  type StatementList,
  type Types,
  type Unit,
} from "@rote/hir";
import { feedsResultsBack, itemCallbackOf, showsChildren } from "@rote/knowledge";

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

/** Follows what render has made back to a `rows` from outside that can be named at `call`. */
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

export const PICKS: ReadonlySet<Op> = new Set([Op.Index, Op.Iterate, Op.Property]);

/** Whether a value is the item of a list around it, or a part of one. */
function isOfItem(value: Instruction, unit: Unit<"closures">): boolean {
  let part = originOf(value);
  while (PICKS.has(part.op) && originOf(part.operands[0]!).id < part.id) {
    if (part.op === Op.Iterate && part.block.loop !== null) return true;
    part = originOf(part.operands[0]!);
  }
  return part.op === Op.Param && unit.get("closures").inlinedAt(part.frame) !== null;
}

/**
 * Whether a value is such, and unsettled only because its collection is:
 *   Object.values(groupBy(rows)).map((group) => group.map((row) => <Row row={row} />));
 * Either this render has made it, and a guard on it misses, or it is from outside, and render leaves it alone.
 */
export function isUntouchedItem(value: Instruction, unit: Unit<"closures" | "ranges">): boolean {
  return unit.get("ranges").groupOf[originOf(value).id] === null && isOfItem(value, unit);
}

/**
 * An app copies an array to say that something has changed in place. The arrays within its items are
 * also copied for no reason, as the rows of a grid are, and render makes groups anew each time.
 */
export function heedsCopyOf(
  { read }: AccessPath,
  body: StatementList | null,
  unit: Unit<"hir" | "types" | "closures" | "effects">,
): HeedsCopy {
  if (body === null || !isOfItem(read, unit)) return HeedsCopy.Always;
  if (unit.get("effects").ownership[read.id]! > Ownership.Frozen) return HeedsCopy.Never;
  const types = unit.get("types");
  const isUnseenTag = (tag: Instruction): boolean =>
    tag.key === TAG_KEY && types.of(tag).signature === null && !showsChildren(tag, types);
  const code = unit
    .get("hir")
    .instructions.slice(body.statements[0]!.start, body.statements.at(-1)!.end);
  return code.some(isUnseenTag) ? HeedsCopy.Always : HeedsCopy.OfObjects;
}
