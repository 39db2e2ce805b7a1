import {
  countBefore,
  definePass,
  Instruction,
  NOTHING,
  Op,
  type Block,
  type HirFunction,
  type Variable,
} from "@rote/hir";
import { headOf } from "@rote/pipeline";
import { needsCell } from "./cells.js";
import { stepsFor, TooComplex, tooComplex } from "./limit.js";
import { UseLists } from "./uses.js";

/**
 * Finds definitions on demand, after Braun et al., "Simple and Efficient Construction of Static
 * Single Assignment Form" (2013). The graph is complete, so every block is already sealed.
 */
class Definitions {
  readonly phis: Instruction[] = [];
  private readonly unfilled: Instruction[] = [];
  /** Keyed by block and variable. */
  private readonly atEntry = new Map<number, Instruction>();
  private readonly lastStore = new Map<number, Instruction>();
  private stepsLeft: number;

  constructor(private readonly fn: HirFunction) {
    this.stepsLeft = stepsFor(fn);
  }

  private key(variable: Variable, block: Block): number {
    return block.id * this.fn.variables.length + variable.id;
  }

  /** Stores must be recorded in order, and all of them before `fillPhis`. */
  record(store: Instruction): void {
    this.lastStore.set(this.key(store.variable!, store.block), store);
  }

  /** The definition after the stores of `block` that have been recorded. */
  current(variable: Variable, block: Block): Instruction {
    const passed: number[] = [];
    let at = block;
    let definition: Instruction | undefined;
    for (;;) {
      if (--this.stepsLeft < 0) throw new TooComplex();
      const key = this.key(variable, at);
      definition = this.lastStore.get(key) ?? this.atEntry.get(key);
      if (definition !== undefined) break;
      passed.push(key);
      const earlier = this.skipStatements(variable, at);
      if (earlier !== at) at = earlier;
      else if (at.predecessors.length === 1) at = at.predecessors[0]!;
      else {
        // Without predecessors the code is dead or the variable is in its dead zone.
        definition = at.predecessors.length === 0 ? variable.stores[0]! : this.addPhi(variable, at);
        break;
      }
    }
    for (const key of passed) this.atEntry.set(key, definition);
    return definition;
  }

  /**
   * Steps back over all the statements before `block` that do not assign the variable. Walking
   * their blocks instead would cost each variable the length of the function.
   */
  private skipStatements({ stores }: Variable, block: Block): Block {
    const marker = this.fn.instructions[block.start];
    if (marker?.block !== block || (marker.op !== Op.Join && marker.op !== Op.Select)) return block;
    const { start, end, list } = marker.statement;
    const store = stores[countBefore(stores, end, (store) => store.id) - 1];
    if (store !== undefined && store.id >= start) return block;
    const index = countBefore(
      list.statements,
      (store?.id ?? -1) + 1,
      (statement) => statement.start,
    );
    return list.statements[index]!.entry;
  }

  private addPhi(variable: Variable, block: Block): Instruction {
    const phi = append(this.fn, Op.Phi, variable, block, block.start);
    this.phis.push(phi);
    this.unfilled.push(phi);
    return phi;
  }

  fillPhis(): void {
    for (let phi = this.unfilled.pop(); phi !== undefined; phi = this.unfilled.pop()) {
      const variable = phi.variable!;
      phi.operands = phi.block.predecessors.map((block) => this.current(variable, block));
    }
  }
}

function append(
  fn: HirFunction,
  op: Op,
  variable: Variable,
  block: Block,
  position: number,
): Instruction {
  const { instructions } = fn;
  const { statement } = instructions[position]!;
  const { name, node } = variable;
  const instruction = new Instruction(
    instructions.length,
    op,
    NOTHING,
    name,
    node,
    block,
    statement,
  );
  instruction.first = position;
  instruction.variable = variable;
  instructions.push(instruction);
  return instruction;
}

/** Where a variable's own frame first touches it: at a store or load, or in making a closure. */
function firstTouch(fn: HirFunction, variable: Variable): Instruction {
  const mention = fn.instructions[variable.firstMention]!;
  return mention.frame === variable.frame ? mention : variable.firstCapturer!.creation!;
}

function schedule({ instructions, bodySize }: HirFunction): Instruction[] {
  const added = instructions.slice(bodySize).sort((a, b) => b.first - a.first || b.id - a.id);
  const ordered: Instruction[] = [];
  for (let id = 0; id < bodySize; id++) {
    while (added.at(-1)?.first === id) ordered.push(added.pop()!);
    ordered.push(instructions[id]!);
  }
  return ordered;
}

function construct(fn: HirFunction): Instruction[] {
  for (const variable of fn.variables) {
    if (!needsCell(variable)) continue;
    const touch = firstTouch(fn, variable);
    variable.cell = append(fn, Op.Cell, variable, touch.block, touch.id);
  }
  const definitions = new Definitions(fn);
  const resolve = (read: Instruction, block: Block): void => {
    const variable = read.variable!;
    const { cell, stores } = variable;
    if (variable.frame !== block.frame || stores.length === 0) return;
    read.operands = [
      cell ?? (stores.length === 1 ? stores[0]! : definitions.current(variable, block)),
    ];
  };
  for (let id = 0; id < fn.bodySize; id++) {
    const instruction = fn.instructions[id]!;
    if (instruction.op === Op.Load) resolve(instruction, instruction.block);
    else if (instruction.op === Op.Function) {
      for (const capture of instruction.operands) resolve(capture, instruction.block);
    } else if (instruction.op === Op.Store) {
      const { cell, stores, frame } = instruction.variable!;
      if (cell === null) {
        if (stores.length > 1) definitions.record(instruction);
      } else if (frame === instruction.frame)
        instruction.operands = [instruction.operands[0]!, cell];
    }
  }
  definitions.fillPhis();
  if (fn.instructions.length > fn.bodySize) fn.schedule = schedule(fn);
  return definitions.phis;
}

/**
 * Gives each load and capture its definition: a store, a phi or a cell. A store to a cell gets the
 * cell, or the capture of it, as a second operand.
 *
 * Cost: O(instructions), and O(blocks) more for each variable that is assigned twice, up to `stepsFor`.
 */
export const enterSsa = definePass({
  name: "enterSsa",
  requires: ["hir"],
  provides: ["ssa", "uses"],
  run(unit) {
    try {
      return { ssa: construct(unit.get("hir")), uses: new UseLists(unit.get("hir")) };
    } catch (error) {
      if (!(error instanceof TooComplex)) throw error;
      unit.report(tooComplex, headOf(unit.target.node), undefined);
      unit.skipped = true;
      return null;
    }
  },
});
