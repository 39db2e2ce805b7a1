import {
  Flag,
  HookKind,
  Op,
  originOf,
  TAG_KEY,
  Timing,
  TypeKind,
  Volatile,
  type Frame,
  type Instruction,
  type Types,
  type Unit,
  type Write,
} from "@rote/hir";
import { isImpureImport, markForcedInputs, readsBrowser } from "./outside-state.js";
import { findShownValues } from "./shown-values.js";

const REF_NAME = /ref/i;
const NAVIGATOR_NAME = /history|router|navigat/i;

/** `read(ref)` reads the ref, while `mergeRefs(a, b)` and `<a ref={merge(a, b)} />` only pass it on. */
function mayReadRef(call: Instruction, types: Types): boolean {
  const { operands } = call;
  for (let index = 1; index < operands.length; index++) {
    if (types.of(operands[index]!).kind !== TypeKind.Ref) continue;
    return !REF_NAME.test(call.key) && !REF_NAME.test(call.name || operands[0]!.name);
  }
  return false;
}

function volatilityOfCall(call: Instruction, types: Types): Volatile {
  const signature = types.signatureOf(call);
  if (signature === null) {
    if (isImpureImport(call)) return Volatile.Impure;
    return mayReadRef(call, types) ? Volatile.Ref : Volatile.No;
  }
  if (signature.impure) return Volatile.Impure;
  if (signature.hook !== HookKind.None)
    return call.frame.parent === null ? Volatile.No : Volatile.Hook;
  const { kind } = types.of(call.operands[0]!);
  return kind === TypeKind.SetState || kind === TypeKind.StableFunction
    ? Volatile.Write
    : Volatile.No;
}

/** Why an instruction is volatile whatever its operands are. */
export function intrinsicVolatility(instruction: Instruction, types: Types): Volatile {
  const { op, name, operands } = instruction;
  switch (op) {
    case Op.Load:
    case Op.Capture:
      return operands.length === 0 && instruction.variable!.frame.parent === null
        ? Volatile.Implicit
        : Volatile.No;
    case Op.Global:
      if (instruction.binding.changes) return Volatile.ModuleVariable;
      if (readsBrowser(instruction)) return Volatile.Browser;
      break;
    case Op.StoreGlobal:
      return Volatile.Write;
    case Op.Index:
      if (operands[1]!.op === Op.Constant && operands[1]!.constant === "current")
        return Volatile.Ref;
      break;
    case Op.Property:
      if (name === "current" && !isProps(operands[0]!)) return Volatile.Ref;
      if (name === "value" && types.of(operands[0]!).kind === TypeKind.SharedValue)
        return Volatile.Ref;
      break;
    case Op.Call:
    case Op.MethodCall:
    case Op.New: {
      const reason = volatilityOfCall(instruction, types);
      if (reason !== Volatile.No) return reason;
      break;
    }
    case Op.Param:
    case Op.Iterate:
      break;
    default:
      return Volatile.No;
  }
  return types.of(instruction).incompatible === null ? Volatile.No : Volatile.Library;
}

/** A component may well have a prop called `current`. */
function isProps(value: Instruction): boolean {
  const { op, frame, node } = originOf(value);
  if (op !== Op.Param || frame.parent !== null) return false;
  return node.type !== "Identifier" || node.name === "props";
}

/** The prop that a write changes, or else the whole of `root`. */
function mutatedPart({ target, root }: Write): Instruction {
  let part = originOf(target);
  while (part.op === Op.Property || part.op === Op.Index || part.op === Op.Iterate) {
    const object = originOf(part.operands[0]!);
    if (object === root) return part.has(Flag.Pattern) ? part : root;
    if (object.id >= part.id) break;
    part = object;
  }
  return root;
}

/** `router.push(url)` and `store.set(key, value)` in a handler tell React of the change themselves. */
function isLibraryCall({ at, target, root, guessed }: Write, types: Types): boolean {
  if (!guessed) return false;
  if (NAVIGATOR_NAME.test(target.name)) return true;
  const isStoreMethod =
    at.name === "set" || at.name === "add" || at.name === "delete" || at.name === "clear";
  return (
    isStoreMethod &&
    root.op === Op.Global &&
    root.binding.kind !== "module" &&
    types.hookOf(root) === HookKind.None
  );
}

function markWrites(unit: Unit, values: Volatile[]): void {
  const closures = unit.get("closures");
  const types = unit.get("types");
  const mutatedGlobals = new Set<string>();
  const mutatedParts = new Set<string>();
  let shown: ReadonlySet<Instruction> | undefined;
  for (const write of unit.get("writes")) {
    const { at, root, throughRef } = write;
    const isLocal =
      root.op !== Op.Param && root.op !== Op.Global && types.hookOf(root) === HookKind.None;
    // A closure that only render calls is still building the value, if its range takes that in.
    if (isLocal && at.frame.parent !== null && write.frozenBy === null) {
      const isInRange = (unit.get("ranges").groupOf[root.id]?.end ?? 0) > at.id;
      if (isInRange && (closures.timingOf(at.frame) & Timing.Later) === 0) continue;
    }
    values[at.id] = Volatile.Write;
    if ((throughRef && !isLocal) || isLibraryCall(write, types)) continue;
    if (root.op === Op.Global) mutatedGlobals.add(root.name);
    else {
      const part = isLocal ? root : mutatedPart(write);
      // `api.delete(id)` may be no mutation at all, and matters only if something reads `api`.
      if (isLocal || !write.guessed || (shown ??= findShownValues(unit)).has(part))
        values[part.id] = Volatile.Mutated;
      if (part !== root) mutatedParts.add(`${root.id}.${part.name}`);
    }
  }
  if (mutatedGlobals.size === 0 && mutatedParts.size === 0) return;
  for (const value of unit.get("hir").instructions) {
    const { op, name, id, operands } = value;
    // `const { cart } = props` and `props.cart` are the same object.
    const isPart = op === Op.Property && mutatedParts.has(`${originOf(operands[0]!).id}.${name}`);
    if (isPart && shown?.has(value) !== false) values[id] = Volatile.Mutated;
    if (op === Op.Global && mutatedGlobals.has(name)) values[id] = Volatile.ModuleVariable;
  }
}

/** A variable that a handler assigns starts afresh in each render, and so must its closures. */
function markReassignedLater(unit: Unit, values: Volatile[]): boolean {
  const { instructions, bodySize } = unit.get("hir");
  const closures = unit.get("closures");
  let found = false;
  for (let id = bodySize; id < instructions.length; id++) {
    const { op, variable, frame } = instructions[id]!;
    if (op !== Op.Cell || frame.parent !== null) continue;
    for (const store of variable!.stores) {
      if (store.frame === frame || closures.inlinedAt(store.frame)?.frame === frame) continue;
      if ((closures.timingOf(store.frame) & Timing.Later) === 0 && !store.frame.suspends) continue;
      values[id] = Volatile.Reassigned;
      found = true;
    }
  }
  return found;
}

/** No list can hold a ref's content or the clock. */
function readsVolatile(callback: Frame | null, unit: Unit): boolean {
  const { instructions } = unit.get("hir");
  const types = unit.get("types");
  for (let id = callback?.start ?? 0; id < (callback?.end ?? 0); id++) {
    const instruction = instructions[id]!;
    if (instruction.frame === callback && intrinsicVolatility(instruction, types) !== Volatile.No)
      return true;
  }
  return false;
}

/** `useMemo(() => o.a + b, [o])` works only as long as `o` is new in each render. */
function markListedValues(unit: Unit, values: Volatile[]): boolean {
  const { allocates } = unit.get("effects");
  const types = unit.get("types");
  const reached = new Set<Instruction>();
  for (const { call, callback, missing, suppressed } of unit.get("dependencyLists")) {
    // A list holds a variable's present value, and so misses a later assignment.
    const seesChange = callback?.captures.some(({ variable }) => variable!.cell !== null);
    const isComplete = missing.length === 0 && !suppressed && !seesChange;
    if (isComplete && !(types.hookOf(call) === HookKind.Memo && readsVolatile(callback, unit)))
      continue;
    for (const argument of call.operands.slice(2)) {
      const list = originOf(argument);
      if (list.op === Op.Array) for (const entry of list.operands) reached.add(originOf(entry));
    }
  }
  let found = false;
  for (const value of reached) {
    const hook = types.hookOf(value);
    let sources = value.operands;
    if (hook === HookKind.Memo || hook === HookKind.Callback) {
      sources = sources[2]?.op === Op.Array ? sources[2].operands : [];
    } else if (hook !== HookKind.None || types.of(value).kind === TypeKind.Primitive) continue;
    else if (allocates[value.id]) {
      values[value.id] = Volatile.ListedDependency;
      found = true;
      if (value.op === Op.Function || value.op === Op.Jsx) continue;
    }
    for (const source of sources) reached.add(originOf(source));
  }
  return found;
}

/** A cached component would keep the state that the source resets in each render. */
function markNewComponents(unit: Unit, values: Volatile[]): boolean {
  const { instructions, frames } = unit.get("hir");
  if (frames.length === 1) return false;
  let found = false;
  for (const tag of instructions) {
    if (tag.op !== Op.Load || tag.key !== TAG_KEY || originOf(tag).op !== Op.Function) continue;
    values[originOf(tag).id] = Volatile.NewComponent;
    found = true;
  }
  return found;
}

/** Marks the values that other code makes volatile. Returns whether there are any. */
export function findVolatileSources(unit: Unit, values: Volatile[]): boolean {
  const hasWrites = unit.get("writes").length > 0;
  if (hasWrites) markWrites(unit, values);
  const isReassigned = markReassignedLater(unit, values);
  const isListed = unit.get("dependencyLists").length > 0 && markListedValues(unit, values);
  const isForced = markForcedInputs(unit, values);
  return markNewComponents(unit, values) || hasWrites || isReassigned || isListed || isForced;
}
