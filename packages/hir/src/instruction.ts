import type { Node } from "@babel/types";
import type { Primitive } from "@rote/edits";
import type { OuterBinding } from "@rote/pipeline";
import { Flag, Op } from "./op.js";
import type { Block, Frame, Statement, Variable } from "./structure.js";
import type { OuterName } from "./surroundings.js";

/** The `key` of the operand that is an element's component. */
export const TAG_KEY = "<tag>";
/** The keys of an element's operands to which React gives a meaning. */
export const CHILD_KEY = "children";
export const IDENTITY_KEY = "key";
export const REF_KEY = "ref";

/** One operation and the value that it yields. Every opcode shares this one shape. */
export class Instruction {
  /** Dense, and in evaluation order, except that phis and cells come last. */
  readonly id: number;
  readonly op: Op;
  flags: Flag;
  operands: readonly Instruction[];
  /** The variable, property, operator or host tag, where the opcode has one. */
  readonly name: string;
  /** The attribute or property under which `parent` holds this value; `CHILD_KEY` for a child. */
  key: string;
  readonly node: Node;
  readonly block: Block;
  readonly statement: Statement;
  /** The expression that this is written in, or null directly under a statement. */
  parent: Instruction | null;
  /** The lowest id within this expression. For a phi or a cell, where it takes effect. */
  first: number;
  variable: Variable | null;
  payload: Primitive | Frame | OuterBinding;

  constructor(
    id: number,
    op: Op,
    operands: readonly Instruction[],
    name: string,
    node: Node,
    block: Block,
    statement: Statement,
  ) {
    this.id = id;
    this.op = op;
    this.flags = Flag.None;
    this.operands = operands;
    this.name = name;
    this.key = "";
    this.node = node;
    this.block = block;
    this.statement = statement;
    this.parent = null;
    this.first = id;
    this.variable = null;
    this.payload = null;
  }

  /** The function whose body holds this instruction. */
  get frame(): Frame {
    return this.block.frame;
  }

  /** Its place in evaluation order. */
  get position(): number {
    return this.op === Op.Phi || this.op === Op.Cell ? this.first : this.id;
  }

  /** Of a `Constant` or a `Param`. */
  get constant(): Primitive {
    return this.payload as Primitive;
  }

  /** Of a `Function`. */
  get closure(): Frame {
    return this.payload as Frame;
  }

  /** Of a `Global` or a `StoreGlobal`. */
  get binding(): OuterName {
    return this.payload as OuterName;
  }

  has(flag: Flag): boolean {
    return (this.flags & flag) !== 0;
  }
}

/** The instruction that computed a value, looking through the variables that only pass it on. */
export function originOf(value: Instruction): Instruction {
  let origin = value;
  for (;;) {
    if (!passesOn(origin)) return origin;
    const source = origin.operands[0];
    if (source === undefined || source.op === Op.Cell) return origin;
    // Only a closure can look ahead; stopping elsewhere ends the cycle in `const a = a`.
    if (origin.op === Op.Load && source.op === Op.Store && source.id > origin.id) return origin;
    origin = source;
  }
}

/** Whether it only hands on the value of its first operand. */
export function passesOn({ op }: Instruction): boolean {
  return op === Op.Load || op === Op.Store || op === Op.Capture || op === Op.Sequence;
}

/** The instructions that are written directly in an expression, in evaluation order. */
export function childrenOf(
  expression: Instruction,
  instructions: readonly Instruction[],
): Instruction[] {
  const children: Instruction[] = [];
  if (expression.op === Op.Function) return children;
  for (let id = expression.id - 1; id >= expression.first; id = instructions[id]!.first - 1) {
    if (instructions[id]!.op !== Op.Capture) children.push(instructions[id]!);
  }
  return children.reverse();
}

export function isCall({ op }: Instruction): boolean {
  return op === Op.Call || op === Op.MethodCall;
}

export function isCallOrNew({ op }: Instruction): boolean {
  return op === Op.Call || op === Op.MethodCall || op === Op.New;
}

export function isNullishConstant({ op, constant }: Instruction): boolean {
  return op === Op.Constant && constant == null;
}

/** The operands of a `Phi` or `Select` that can be objects. The left of `&&` is chosen only if falsy. */
export function objectChoices({ name, operands }: Instruction): readonly Instruction[] {
  return name === "&&" ? operands.slice(1) : operands;
}

/** Whether an instruction reads a part of its first operand. */
export function isPick({ op }: Instruction): boolean {
  return op === Op.Property || op === Op.Index || op === Op.Iterate;
}

/** Whether one run of the compiled function can come to an instruction more than once: in a closure or a loop. */
export function mayRepeat({ frame, block }: Instruction): boolean {
  return frame.parent !== null || block.loop !== null;
}

/** The argument at `index` of a call or a `new`. */
export function argumentOf(call: Instruction, index: number): Instruction | undefined {
  return call.operands[index + 1];
}

/** The nested function that a value certainly is. */
export function closureOf(value: Instruction | undefined): Frame | null {
  if (value === undefined) return null;
  const origin = originOf(value);
  return origin.op === Op.Function ? origin.closure : null;
}

/** The definition in a variable's own function that a closure's definition of it stands for. */
export function outerDefinitionOf(definition: Instruction): Instruction {
  let outer = definition;
  while (outer.op === Op.Capture && outer.operands.length > 0) outer = outer.operands[0]!;
  return outer;
}

/** The `a` of `a.b.c`. */
export function startOfPath(value: Instruction): Instruction {
  let start = value;
  while (start.op === Op.Property) start = start.operands[0]!;
  return start;
}
