import type { Node } from "@babel/types";
import { findAddedNames, type Primitive } from "@rote/edits";
import {
  appended,
  Block,
  HirFunction,
  Instruction,
  MAX_NESTING,
  NOTHING,
  Op,
  type Flag,
  type Frame,
  type Interval,
  type Statement,
  type Unit,
} from "@rote/hir";
import { Bindings } from "./bindings.js";
import { Refusal, tooDeep } from "./refusals.js";
import { Rewrites } from "./rewrites.js";

/** A statement that `break` or `continue` can leave. */
export interface JumpTarget {
  readonly labels: readonly string[];
  readonly statement: Statement;
  readonly breakTo: Block;
  readonly continueTo: Block | null;
  /** Whether a `break` without a label means this statement. */
  readonly breakable: boolean;
  readonly finalizerDepth: number;
}

/** A `finally` block, and the jumps that go on once it has run. */
export interface Finalizer {
  readonly entry: Block;
  readonly resumes: { readonly to: Block; readonly finalizerDepth: number }[];
}

/** The control-flow state of the frame being lowered. */
export class Control {
  loop: Interval | null = null;
  /** Where a throw leads. */
  handler: Block | null = null;
  readonly targets: JumpTarget[] = [];
  readonly finalizers: Finalizer[] = [];

  constructor(readonly frame: Frame) {}
}

/** Appends instructions and blocks to a function. */
export class Builder {
  readonly fn = new HirFunction();
  readonly bindings: Bindings;
  control!: Control;
  block!: Block;
  statement!: Statement;
  /** Instructions that have no parent yet. */
  readonly orphans: Instruction[] = [];
  /** The functions that are declared in a block, and not directly in a function's body. */
  readonly blockFunctions: Instruction[] = [];
  private depth = 0;

  readonly rewrites: Rewrites | null;

  constructor(unit: Unit<never>) {
    this.bindings = new Bindings(this.fn, unit);
    this.rewrites = unit.rewrites && new Rewrites(this, findAddedNames(unit.rewrites));
  }

  get nextId(): number {
    return this.fn.instructions.length;
  }

  emit(op: Op, node: Node, operands: readonly Instruction[] = NOTHING, name = ""): Instruction {
    const { instructions } = this.fn;
    const id = instructions.length;
    const instruction = new Instruction(id, op, operands, name, node, this.block, this.statement);
    instructions.push(instruction);
    this.orphans.push(instruction);
    return instruction;
  }

  constant(node: Node, value: Primitive): Instruction {
    const instruction = this.emit(Op.Constant, node);
    instruction.payload = value;
    return instruction;
  }

  /** Makes the newest instruction, `root`, the parent of those emitted since `first`. */
  adopt(root: Instruction, first: number): Instruction {
    const { orphans } = this;
    root.first = first;
    orphans.pop();
    while (orphans.length > 0 && orphans[orphans.length - 1]!.id >= first) {
      orphans.pop()!.parent = root;
    }
    orphans.push(root);
    return root;
  }

  /** Counts one level of nesting; `ascend` undoes it. */
  descend(node: Node): void {
    if (++this.depth > MAX_NESTING) throw new Refusal(tooDeep, node);
  }

  ascend(): void {
    this.depth--;
  }

  noteElement(): void {
    for (let at: Frame | null = this.control.frame; at?.makesElements === false; at = at.parent)
      at.makesElements = true;
  }

  newBlock(): Block {
    return new Block(this.control.frame);
  }

  enter(block: Block): void {
    block.id = this.fn.blocks.length;
    block.start = this.nextId;
    block.loop = this.control.loop;
    block.inTry = this.control.handler !== null;
    this.fn.blocks.push(block);
    this.block = block;
  }

  get reachable(): boolean {
    return this.block.predecessors.length > 0 || this.block === this.control.frame.entry;
  }

  edgeTo(target: Block): void {
    if (!this.reachable) return;
    this.block.successors = appended(this.block.successors, target);
    target.predecessors = appended(target.predecessors, this.block);
  }

  /** Falls into `block`. */
  continueIn(block: Block): void {
    this.edgeTo(block);
    this.enter(block);
  }

  /** Falls into a block where paths meet. The marker places its phis within the statement. */
  join(block: Block): void {
    this.continueIn(block);
    this.emit(Op.Join, this.statement.node);
  }

  branch(test: Instruction, construct: string, whenTrue: Block, whenFalse: Block): void {
    this.block.branch = this.emit(Op.Branch, test.node, [test], construct);
    this.edgeTo(whenTrue);
    this.edgeTo(whenFalse);
  }

  /** Leaves for `target` through the `finally` blocks above `finalizerDepth`. */
  leaveFor(target: Block, finalizerDepth: number): void {
    const { finalizers } = this.control;
    if (finalizers.length <= finalizerDepth) return this.edgeTo(target);
    const finalizer = finalizers[finalizers.length - 1]!;
    if (!finalizer.resumes.some(({ to }) => to === target)) {
      finalizer.resumes.push({ to: target, finalizerDepth });
    }
    this.edgeTo(finalizer.entry);
  }

  /** What follows a jump has no predecessor. */
  enterUnreachable(): void {
    this.enter(this.newBlock());
  }

  /**
   * Lets the handler see the variables as they are now. Called on entering a `try` and after each
   * store in it, which covers every state in which something can throw.
   */
  mayThrow(): void {
    const { handler } = this.control;
    if (handler === null) return;
    this.edgeTo(handler);
    this.continueIn(this.newBlock());
  }
}

export function flagged(instruction: Instruction, flag: Flag): Instruction {
  instruction.flags |= flag;
  return instruction;
}
