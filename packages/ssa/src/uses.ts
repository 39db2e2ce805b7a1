import { Op, table, type HirFunction, type Instruction, type Uses } from "@rote/hir";

/** Use lists, linked through flat arrays. Few functions need them, so they are built on first use. */
export class UseLists implements Uses {
  /** By id: the value's first use, as an index into `users` and `next`; -1 for none. */
  private first: number[] | null = null;
  private readonly users: Instruction[] = [];
  private readonly next: number[] = [];

  constructor(private readonly fn: HirFunction) {}

  private build(): number[] {
    const { instructions } = this.fn;
    const first = table(instructions.length, -1);
    for (let id = instructions.length - 1; id >= 0; id--) {
      for (const operand of instructions[id]!.operands) {
        this.next.push(first[operand.id]!);
        first[operand.id] = this.users.push(instructions[id]!) - 1;
      }
    }
    return first;
  }

  of({ id }: Instruction): readonly Instruction[] {
    const found: Instruction[] = [];
    for (let use = (this.first ??= this.build())[id]!; use >= 0; use = this.next[use]!)
      found.push(this.users[use]!);
    return found;
  }

  storeOf(value: Instruction): Instruction | undefined {
    return this.of(value).find(({ op, operands }) => op === Op.Store && operands[0] === value);
  }
}
