import {
  comesFromOutside,
  Evidence,
  Flag,
  HookKind,
  isInitialValue,
  isPick,
  MAY_OUTLIVE_RENDER,
  Op,
  originOf,
  Volatile,
  type Instruction,
  type Unit,
  type Write,
} from "@rote/hir";

type Given = Unit<"hir" | "types" | "closures" | "invocations" | "writes" | "ranges">;

/** The prop that a write changes, or else the whole of `root`. */
function mutatedPart({ target, root }: Write): Instruction {
  let part = originOf(target);
  while (isPick(part)) {
    const object = originOf(part.operands[0]!);
    if (object === root) return part.has(Flag.Pattern) ? part : root;
    if (object.id >= part.id) break;
    part = object;
  }
  return root;
}

/** Marks each write, and the objects that it certainly changes in place. */
export function markWrites(unit: Given, values: Volatile[]): void {
  const closures = unit.get("closures");
  const types = unit.get("types");
  const mutatedGlobals = new Set<string>();
  const mutatedParts = new Set<string>();
  for (const write of unit.get("writes")) {
    const { at, root, throughRef, guessed } = write;
    const isLocal =
      root.op !== Op.Param && root.op !== Op.Global && types.hookOf(root) === HookKind.None;
    // A closure that only render calls is still building the value, if its range takes that in.
    if (isLocal && at.frame.parent !== null && write.frozenBy === null) {
      const isInRange = (unit.get("ranges").groupOf[root.id]?.end ?? 0) > at.id;
      if (isInRange && (closures.timingOf(at.frame) & MAY_OUTLIVE_RENDER) === 0) continue;
    }
    values[at.id] = Volatile.Write;
    // `api.delete(id)` may be no mutation at all, so its object is only watched.
    if (!isLocal && (throughRef || guessed)) continue;
    if (root.op === Op.Global) mutatedGlobals.add(root.name);
    else {
      const part = isLocal ? root : mutatedPart(write);
      values[part.id] = Volatile.Mutated;
      if (part !== root) mutatedParts.add(`${root.id}.${part.name}`);
    }
  }
  if (mutatedGlobals.size === 0 && mutatedParts.size === 0) return;
  for (const { op, name, id, operands } of unit.get("hir").instructions) {
    // `const { cart } = props` and `props.cart` are the same object.
    if (op === Op.Property && mutatedParts.has(`${originOf(operands[0]!).id}.${name}`))
      values[id] = Volatile.Mutated;
    if (op === Op.Global && mutatedGlobals.has(name)) values[id] = Volatile.ModuleVariable;
  }
}

/** What render makes, and other code may change later, has to be new in each render as in the source. */
export function markChangedLater(unit: Given, values: Volatile[]): boolean {
  const types = unit.get("types");

  let found = false;
  for (const { root, evidence } of unit.get("invocations").mutations) {
    if (evidence < Evidence.Command || comesFromOutside(root, types) || isInitialValue(root, types))
      continue;
    if (!unit.get("closures").isPartOfRender(root.frame)) continue;
    values[root.id] = Volatile.Mutated;
    found = true;
  }
  return found;
}
