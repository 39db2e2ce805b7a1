// Finds the code that render runs once for each item of something, and in which a guard would pay.
import {
  closureOf,
  Flag,
  hasDirective,
  HookKind,
  isMemoCallback,
  loopOf,
  NOTHING,
  Op,
  originOf,
  Ownership,
  ownInstructions,
  Result,
  Trait,
  Volatile,
  type Frame,
  type Instruction,
  type Interval,
  type Statement,
  type StatementList,
  type Unit,
} from "@rote/hir";
import {
  isAdderName,
  isMutatorName,
  itemCallbackOf,
  makesRecords,
  rendersList,
} from "@rote/knowledge";
import { reachesList } from "./destinations.js";

export type Given = Unit<
  | "hir"
  | "uses"
  | "types"
  | "closures"
  | "invocations"
  | "effects"
  | "ranges"
  | "dependencyLists"
  | "volatility"
  | "reruns"
  | "reactivity"
  | "removed"
  | "traits"
>;

export interface RepeatedCode {
  readonly frame: Frame;
  readonly body: StatementList;
  /** The calls that run it, or the end of its loop. */
  readonly passes: readonly Instruction[];
  readonly records: readonly Instruction[];
}

export function instructionsIn({ statements }: StatementList, unit: Unit<"hir">): Instruction[] {
  return unit.get("hir").instructions.slice(statements[0]!.start, statements.at(-1)!.end);
}

/** The body of the innermost loop around a statement, in its own function. */
export function loopBodyAround(statement: Statement): StatementList | null {
  for (let { list } = statement; list.parent !== null; { list } = list.parent)
    if (loopOf(list.parent)?.body === list.container) return list;
  return null;
}

/** Whether the results of a call's callback are elements, or objects whose identities a list or a child goes by. */
export function makesItems(call: Instruction, makesData: boolean, unit: Given): boolean {
  if (
    unit.get("removed")[call.id] ||
    !unit.get("reactivity")[call.id] ||
    unit.get("volatility")[call.id] !== Volatile.No
  )
    return false;
  return rendersList(call, unit.get("types")) || (makesData && reachesList(call, unit));
}

/** The object in `rows.push({ id })`. */
function addedRecord({ op, name, operands }: Instruction): Instruction | undefined {
  const record = op === Op.MethodCall && isAdderName(name) ? operands[1] : undefined;
  return record?.has(Flag.Expression) && originOf(record).op === Op.Object ? record : undefined;
}

/** `rows.push(<Row />)`, or `rows.push({ id })` where the rows are shown. */
function addsItem(value: Instruction, unit: Given): boolean {
  const { op, operands } = value;
  if (op === Op.Jsx) return true;
  if (op === Op.Call) return closureOf(operands[0])?.makesElements === true;
  return addedRecord(value) !== undefined && reachesList(originOf(operands[0]!), unit);
}

/** Guards in a helper take what it is given for frozen, and what it gives for final. */
function isSelfContained(helper: Frame, unit: Given): boolean {
  const types = unit.get("types");
  const closures = unit.get("closures");
  const { ownership } = unit.get("effects");
  const writes = (at: Instruction): boolean => {
    if (!closures.isPartOfRender(at.frame)) return false;
    if (
      unit
        .get("invocations")
        .of(at)
        ?.callees.some((conduct) => conduct.writes.length > 0)
    )
      return true;
    const isWrite =
      at.op === Op.SetProperty ||
      at.op === Op.Delete ||
      (at.op === Op.MethodCall && isMutatorName(at.name));
    return (
      types.hookOf(at) !== HookKind.None ||
      (isWrite && ownership[at.operands[0]!.id] === Ownership.Frozen)
    );
  };
  return (
    ownership[helper.creation!.id] === Ownership.Frozen &&
    !unit.get("hir").instructions.slice(helper.start, helper.end).some(writes) &&
    (helper.returns.every(({ operands }) => ownership[operands[0]!.id]! <= Ownership.Frozen) ||
      closures.callsOf(helper).every(({ id }) => unit.get("ranges").settledAt[id]! <= id + 1))
  );
}

/** Whether the lists in a `useMemo` can use the cache around it. A needless entry is there to renew them all. */
export function sharesCache(callback: Frame, unit: Given): boolean {
  const { list, extra, suppressed } = unit
    .get("dependencyLists")
    .find((each) => each.callback === callback)!;
  return (
    unit.get("closures").isPartOfRender(callback) &&
    list !== null &&
    extra.length === 0 &&
    !suppressed &&
    isSelfContained(callback, unit)
  );
}

/** `for (var row of rows)`: a closure that one item makes sees what a later item assigns. */
function sharesVariables({ start, end }: Interval, unit: Unit<"hir">): boolean {
  const isShared = ({ variable }: Instruction): boolean =>
    variable!.cell !== null && variable!.stores.some(({ id }) => id >= start && id < end);
  return unit
    .get("hir")
    .instructions.slice(start, end)
    .some(({ op, closure }) => op === Op.Function && closure.captures.some(isShared));
}

function passesOver(frame: Frame, unit: Given): readonly Instruction[] {
  const closures = unit.get("closures");
  const creation = frame.creation!;
  if (unit.get("removed")[creation.id] || creation.has(Flag.Verbatim) || hasDirective(frame.node))
    return NOTHING;
  const call = closures.inlinedAt(frame);
  if (isMemoCallback(frame, unit)) return NOTHING;
  if (call === null) return isSelfContained(frame, unit) ? closures.callsOf(frame) : NOTHING;
  if (itemCallbackOf(call, unit.get("types")) !== creation || !creation.has(Flag.Expression))
    return NOTHING;
  if (unit.get("traits")[creation.id]! & Trait.Hook) return NOTHING;
  const isWanted = call.has(Flag.Unused)
    ? ownInstructions(frame, unit.get("hir")).some((value) => addsItem(value, unit))
    : makesItems(call, makesRecords(frame), unit);
  return isWanted ? [call] : NOTHING;
}

/** Outer code comes before that within it. */
export function findRepeatedCode(unit: Given): RepeatedCode[] {
  const { frames, instructions, bodySize } = unit.get("hir");
  const closures = unit.get("closures");
  const found: RepeatedCode[] = [];
  for (const frame of frames.slice(1)) {
    const passes = closures.isPartOfRender(frame) ? passesOver(frame, unit) : NOTHING;
    if (passes.length === 0 || sharesVariables(frame, unit)) continue;
    const results = makesRecords(frame)
      ? frame.returns
          .map(({ operands }) => operands[0]!)
          .filter((result) => result.has(Flag.Expression))
      : [];
    const added = ownInstructions(frame, unit.get("hir")).flatMap(
      (value) => (value.block.loop === null && addedRecord(value)) || [],
    );
    found.push({ frame, body: frame.body, passes, records: [...added, ...results] });
  }
  const bodies = new Set<StatementList>();
  for (let id = 0; id < bodySize; id++) {
    const value = instructions[id]!;
    const { block, frame } = value;
    if (block.loop === null || !closures.isPartOfRender(frame) || !addsItem(value, unit)) continue;
    for (
      let body = loopBodyAround(value.statement);
      body !== null && !bodies.has(body);
      body = loopBodyAround(body.parent!)
    ) {
      bodies.add(body);
      const { start, end } = body.parent!;
      if (sharesVariables(body.parent!, unit)) continue;
      const records = instructions.slice(start, end).flatMap((each) => {
        const record = addedRecord(each);
        return record?.frame === frame && loopBodyAround(each.statement) === body ? record : [];
      });
      found.push({ frame, body, passes: [instructions[end - 1]!], records });
    }
  }
  return found.sort((a, b) => a.body.statements[0]!.start - b.body.statements[0]!.start);
}

/** `rows.map(renderRow)`, where the summary of `renderRow` shows that a row and its index decide the result. */
export function isMappedByName(call: Instruction, callback: Instruction, unit: Given): boolean {
  const signature = callback.op === Op.Global ? unit.get("types").of(callback).signature : null;
  if (signature === null || signature.conduct.arity > 2 || signature.result === Result.Primitive)
    return false;
  return (
    signature.conduct.writes.length === 0 &&
    !callback.has(Flag.Verbatim) &&
    !call.has(Flag.Unused) &&
    !(unit.get("traits")[call.id]! & Trait.Hook) &&
    !unit.get("reruns").causes.has(call) &&
    unit.get("ranges").settledAt[call.id]! <= call.id + 1 &&
    makesItems(call, true, unit)
  );
}
