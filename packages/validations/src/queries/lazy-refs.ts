import {
  HookKind,
  isNullishConstant,
  Op,
  type Block,
  type Instruction,
  type Unit,
  type Uses,
} from "@rote/hir";
import { placeOf } from "./names.js";
import { usesOfRef } from "./ref-values.js";

function isEmptyValue(value: Instruction): boolean {
  return isNullishConstant(value) || (value.op === Op.Constant && value.constant === "undefined");
}

/** The block that runs only if the value of `read` is empty, where `read` is part of such a test. */
export function blockIfEmpty(read: Instruction, uses: Uses): Block | null {
  let test = read.parent?.name === "typeof" ? read.parent : read;
  /** What the test gives for an empty value. */
  let outcome = false;
  const comparison = test.parent;
  if (comparison?.op === Op.Binary && /^[!=]==?$/.test(comparison.name)) {
    if (!comparison.operands.some(isEmptyValue)) return null;
    outcome = comparison.name.startsWith("=");
    test = comparison;
  }
  let block: Block | null = null;
  for (;;) {
    const branch = uses.of(test).find(({ op }) => op === Op.Branch);
    if (branch !== undefined) {
      const next = branch.block.successors[outcome || branch.name === "nullish" ? 0 : 1];
      if (next?.predecessors.length === 1) block = next;
    }
    const { parent } = test;
    if (parent?.op === Op.Unary && parent.name === "!") outcome = !outcome;
    else if (parent?.op !== Op.Select || parent.name !== (outcome ? "&&" : "||")) return block;
    test = parent;
  }
}

/** Whether the instruction runs only while one of `reads` finds its place empty. */
function runsIfEmpty(
  { block }: Instruction,
  reads: readonly Instruction[],
  unit: Unit<"uses" | "dominators">,
): boolean {
  return reads.some((read) => {
    const filling = blockIfEmpty(read, unit.get("uses"));
    return filling !== null && unit.get("dominators").dominates(filling, block);
  });
}

/** The `job` of `ref.current.job`, read or assigned; "" where the content is used whole. */
function partUsed(read: Instruction, uses: Uses): string {
  const [user, other] = uses.of(read);
  const isPart = user?.op === Op.Property || user?.op === Op.SetProperty;
  return isPart && other === undefined && user.operands[0] === read ? user.name : "";
}

/**
 * The reads of a ref that can see no change: nothing assigns to the ref or gets it, and what they read
 * of its first value is left alone, or filled once as in `if (!ref.current.job) ref.current.job = start()`.
 */
export function findSettledReads(
  ref: Instruction,
  unit: Unit<"uses" | "dominators" | "types" | "writes">,
): Instruction[] {
  const initial = unit.get("types").hookOf(ref) === HookKind.Ref ? ref.operands[1] : undefined;
  // A ref that starts with a literal is there to be given another value.
  if (initial === undefined || initial.op === Op.Constant) return [];
  const { isAssigned, escapes, reads } = usesOfRef(ref, unit);
  if (isAssigned || escapes) return [];
  const uses = unit.get("uses");
  const changed = new Set<string>();
  for (const { at, target, root } of unit.get("writes")) {
    if (root !== ref) continue;
    const [, inner] = placeOf(target).names;
    const isFill = inner === undefined && at.op === Op.SetProperty;
    const tests = reads.flatMap((read) => (partUsed(read, uses) === at.name ? uses.of(read) : []));
    if (!isFill) changed.add(inner ?? "");
    else if (at.operands[1]!.op === Op.Constant || !runsIfEmpty(at, tests, unit))
      changed.add(at.name);
  }
  if (changed.has("")) return [];
  const startsAsProp = placeOf(initial).root.op === Op.Param;
  return reads.filter((read) => {
    // A reducer or an initializer that wants a prop can read the prop, and gets only its first value here.
    const receiver = read.frame.creation?.parent;
    const hook = receiver ? unit.get("types").hookOf(receiver) : HookKind.None;
    if (startsAsProp && (hook === HookKind.State || hook === HookKind.Reducer)) return false;
    const part = partUsed(read, uses);
    return part === "" ? changed.size === 0 : !changed.has(part);
  });
}
