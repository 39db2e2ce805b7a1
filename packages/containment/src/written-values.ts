import {
  Flag,
  HookKind,
  MAY_OUTLIVE_RENDER,
  Op,
  originOf,
  Volatile,
  type Instruction,
  type Types,
  type Unit,
  type Write,
} from "@rote/hir";
import { isRouterName, isStoreMutatorName } from "@rote/knowledge";
import { findShownValues } from "./shown-values.js";

type Given = Unit<"hir" | "types" | "closures" | "writes" | "ranges">;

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
  if (isRouterName(target.name)) return true;

  return (
    isStoreMutatorName(at.name) &&
    root.op === Op.Global &&
    root.binding.kind !== "module" &&
    types.hookOf(root) === HookKind.None
  );
}

/** Marks each write, and the objects that it changes in place. */
export function markWrites(unit: Given, values: Volatile[]): void {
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
      if (isInRange && (closures.timingOf(at.frame) & MAY_OUTLIVE_RENDER) === 0) continue;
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
