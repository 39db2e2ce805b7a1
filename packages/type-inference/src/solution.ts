import {
  HookKind,
  isNullishConstant,
  Op,
  table,
  TypeKind,
  UNKNOWN_TYPE,
  type Instruction,
  type Signature,
  type Type,
  type Types,
} from "@rote/hir";
import {
  ARRAY_OR_OUTSIDE_TYPE,
  ARRAY_TYPE,
  GUESSED_COPY_TYPE,
  OUTSIDE_TYPE,
} from "@rote/knowledge";

function isOwnList(type: Type): boolean {
  return type === ARRAY_TYPE || type === GUESSED_COPY_TYPE;
}

function isListLike(type: Type): boolean {
  return isOwnList(type) || type === OUTSIDE_TYPE || type === ARRAY_OR_OUTSIDE_TYPE;
}

/** The type of a value that has one of two types. */
export function join(left: Type, right: Type): Type {
  if (left === right) return left;
  if (left.incompatible !== null) return left;
  if (right.incompatible !== null) return right;
  if (isOwnList(left) && isOwnList(right)) return GUESSED_COPY_TYPE;
  // `items && items.filter(…)`: a primitive has nothing that a method could mutate.
  const a = left.kind === TypeKind.Primitive ? OUTSIDE_TYPE : left;
  const b = right.kind === TypeKind.Primitive ? OUTSIDE_TYPE : right;
  if (!isListLike(a) || !isListLike(b)) return UNKNOWN_TYPE;
  return a === OUTSIDE_TYPE && b === OUTSIDE_TYPE ? OUTSIDE_TYPE : ARRAY_OR_OUTSIDE_TYPE;
}

/**
 * The solution of the type equations so far. Values that an equation makes equal are unified into
 * one set with one type, so what a later use tells holds for the earlier ones too.
 */
export class Solution implements Types {
  /** By id: the set's representative. */
  private readonly sets: number[];
  private readonly types: Type[];
  private readonly usedAsPrimitive: boolean[];
  private readonly usedAsPresent: boolean[];
  readonly signatures: (Signature | null)[];

  constructor(size: number) {
    this.sets = new Array<number>(size);
    for (let id = 0; id < size; id++) this.sets[id] = id;
    this.types = table(size, UNKNOWN_TYPE);
    this.usedAsPrimitive = table(size, false);
    this.usedAsPresent = table(size, false);
    this.signatures = table<Signature | null>(size, null);
  }

  /** `value` has the type of `source`. */
  unify(value: Instruction, source: Instruction): void {
    this.sets[value.id] = this.sets[source.id]!;
  }

  /** Catches up with the values that were unified with a later one, as a closure's can be. */
  settle(): void {
    const { sets } = this;
    for (let id = 0; id < sets.length; id++) if (sets[id]! > id) sets[id] = sets[sets[id]!]!;
  }

  assign(value: Instruction, type: Type): void {
    this.types[this.sets[value.id]!] = type;
  }

  hintPrimitive(value: Instruction): void {
    this.usedAsPrimitive[this.sets[value.id]!] = true;
  }

  /** The code would fail, or be pointless, if the value were nullish. */
  hintPresent(value: Instruction): void {
    this.usedAsPresent[this.sets[value.id]!] = true;
  }

  mayBeNullish(value: Instruction): boolean {
    const set = this.sets[value.id]!;
    const type = this.types[set]!;
    if (this.usedAsPresent[set] || this.usedAsPrimitive[set]) return false;
    if (value.op === Op.Select || value.op === Op.Phi)
      return !isOwnList(type) && type.kind !== TypeKind.Object;
    return type.kind === TypeKind.Unknown ? value.op !== Op.New : isNullishConstant(value);
  }

  of(value: Instruction): Type {
    return this.types[this.sets[value.id]!]!;
  }

  signatureOf(call: Instruction): Signature | null {
    return this.signatures[call.id] ?? null;
  }

  hookOf(instruction: Instruction): HookKind {
    return this.signatures[instruction.id]?.hook ?? HookKind.None;
  }

  seemsPrimitive(value: Instruction): boolean {
    const set = this.sets[value.id]!;
    const { kind } = this.types[set]!;
    return kind === TypeKind.Primitive || (kind === TypeKind.Unknown && this.usedAsPrimitive[set]!);
  }
}
