import {
  HookKind,
  isMemoHook,
  Op,
  passesOn,
  TypeKind,
  type Instruction,
  type Types,
  type Unit,
} from "@rote/hir";
import { readsPage, REF_CONTENT } from "@rote/knowledge";

/** By id, whether a value is computed from a ref or from the page. */
export function findRefValues(unit: Unit<"hir" | "types">): readonly boolean[] {
  const { instructions, bodySize } = unit.get("hir");
  const types = unit.get("types");
  const fromRef = new Array<boolean>(instructions.length).fill(false);
  const isMarked = ({ id }: Instruction): boolean => fromRef[id]!;
  const isFromRef = (value: Instruction): boolean =>
    isMarked(value) || (value.op === Op.Phi && value.operands.some(isMarked));
  for (let id = 0; id < bodySize; id++) {
    const instruction = instructions[id]!;
    const { op, name, operands } = instruction;
    fromRef[id] =
      types.of(instruction).kind === TypeKind.Ref ||
      (op === Op.Property && name === REF_CONTENT) ||
      readsPage(instruction) ||
      operands.some(isFromRef);
  }
  return fromRef;
}

/** Whether a path leads through a ref's `current`. */
export function readsRef(entry: Instruction, types: Types): boolean {
  for (let read = entry; read.op === Op.Property; read = read.operands[0]!) {
    if (read.name === REF_CONTENT && types.of(read.operands[0]!).kind === TypeKind.Ref) return true;
  }
  return false;
}

export interface RefUses {
  /** Whether this function assigns to its `current`. */
  readonly isAssigned: boolean;
  /** Whether other code gets the ref, and so may assign to it. */
  readonly escapes: boolean;
  /** The reads of its `current`. */
  readonly reads: readonly Instruction[];
}

const knownUses = new WeakMap<Instruction, RefUses>();

/** What a function does with a ref, under any of its names. */
export function usesOfRef(ref: Instruction, unit: Unit<"uses" | "types">): RefUses {
  const known = knownUses.get(ref);
  if (known !== undefined) return known;
  const found = { isAssigned: false, escapes: false, reads: [] as Instruction[] };
  const names = new Set([ref]);
  for (const name of names) {
    const cell = name.op === Op.Store ? name.variable!.cell : null;
    if (cell !== null) names.add(cell);
    for (const user of unit.get("uses").of(name)) {
      const isAccess = user.name === REF_CONTENT && user.operands[0] === name;
      if (passesOn(user)) names.add(user);
      else if (isAccess && user.op === Op.Property) found.reads.push(user);
      else if (isAccess) found.isAssigned ||= user.op !== Op.MethodCall;
      else if (user.op !== Op.Function) found.escapes ||= !isDependencyList(user, unit);
    }
  }
  knownUses.set(ref, found);
  return found;
}

function isDependencyList({ op, parent }: Instruction, unit: Unit<"types">): boolean {
  const hook = op === Op.Array && parent ? unit.get("types").hookOf(parent) : HookKind.None;
  return hook === HookKind.Effect || isMemoHook(hook);
}
