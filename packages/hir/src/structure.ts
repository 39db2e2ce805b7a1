import type { Loop, Node } from "@babel/types";
import type { Instruction } from "./instruction.js";
import { NOTHING } from "./tables.js";

/** Code nested deeper than this is left as written. */
export const MAX_NESTING = 600;

/** A half-open range of instruction ids. */
export interface Interval {
  start: number;
  end: number;
}

/** A basic block. Its instructions are those whose `block` it is, in id order. */
export class Block {
  predecessors: readonly Block[] = NOTHING;
  successors: readonly Block[] = NOTHING;
  /** The id of its first instruction. */
  start = 0;
  /** The outermost loop of its own frame that repeats it. */
  loop: Interval | null = null;
  /** Whether a `catch` or `finally` of its own frame runs if it throws. */
  inTry = false;
  /** The `Branch` that ends it, if any. */
  branch: Instruction | null = null;
  /** Blocks are numbered so that only a loop's back edge leads to a lower id. */
  id = -1;

  constructor(readonly frame: Frame) {}
}

/** The body of the compiled function, or of a function nested in it. */
export class Frame {
  entry!: Block;
  /** Where every `return`, and the end of the body, leads. */
  exit!: Block;
  body!: StatementList;
  /** The `Function` instruction that creates it; null for the compiled function. */
  creation: Instruction | null = null;
  /** The range of its instructions, those of deeper frames included. */
  start = 0;
  end = 0;
  params: readonly Instruction[] = NOTHING;
  captures: readonly Instruction[] = NOTHING;
  returns: readonly Instruction[] = NOTHING;
  /** Whether the body can end without a `return`. */
  fallsThrough = false;
  /** Whether it is `async` or a generator, so that its body runs after a call has returned. */
  suspends = false;
  /** Whether it, or an arrow function in it, names its `arguments`. */
  readsArguments = false;
  /** Whether it names its `this` or its `arguments`, or has a name that only it can see. */
  readsImplicit = false;
  /** Whether it, or a function in it, holds JSX. */
  makesElements = false;

  constructor(
    readonly id: number,
    /** A function, a method, or the class member or enum whose initializer this runs. */
    readonly node: Node,
    readonly parent: Frame | null,
  ) {}

  /** Whether it can get at the argument at `index`, or at a later one. */
  mayReadArgument(index: number): boolean {
    const { params } = this;
    return (
      params.length > index || this.readsArguments || params.at(-1)?.node.type === "RestElement"
    );
  }
}

export enum VariableKind {
  Const,
  Let,
  Var,
  Param,
  Function,
  /** `this` and `arguments`, which have no store. */
  Implicit,
}

/** A binding declared in the compiled function or in one nested in it. */
export class Variable {
  stores: readonly Instruction[] = NOTHING;
  /** The lowest and highest id of the instructions that mention it; -1 if none does. */
  firstMention = -1;
  lastMention = -1;
  /** The first closure of its own frame that captures it. */
  firstCapturer: Frame | null = null;
  /** Set by SSA construction where a closure can see the variable change. */
  cell: Instruction | null = null;

  constructor(
    readonly id: number,
    readonly name: string,
    readonly kind: VariableKind,
    readonly frame: Frame,
    /** The declaring identifier. */
    readonly node: Node,
  ) {}
}

export enum ListKind {
  /** `container` is a block or a `case`. */
  Braced,
  /** `container` is the one statement of a branch or loop written without braces. */
  Lone,
  /** `container` is the expression that an arrow function returns. */
  Concise,
}

/** Statements that follow one another. With `Statement`, these form the region tree. */
export class StatementList {
  /** In evaluation order: a function declaration comes before the first mention of its name. */
  statements: readonly Statement[] = NOTHING;
  readonly depth: number;

  constructor(
    readonly kind: ListKind,
    readonly container: Node,
    readonly parent: Statement | null,
  ) {
    this.depth = parent === null ? 0 : parent.list.depth + 1;
  }
}

/** A statement and its instructions. A frame's first one stands for its parameters. */
export class Statement implements Interval {
  end: number;
  /** The expression that it evaluates first, and exactly once. */
  head: Instruction | null = null;
  /** Where the outermost statement that a `break` or `continue` within it targets starts. */
  jumpsTo = Infinity;

  constructor(
    readonly node: Node,
    readonly list: StatementList,
    readonly index: number,
    readonly start: number,
    /** The block in which it begins. */
    readonly entry: Block,
  ) {
    this.end = start;
  }
}

/** One compiled function. Nested functions share its tables, each as a frame. */
export class HirFunction {
  readonly instructions: Instruction[] = [];
  readonly blocks: Block[] = [];
  /** The compiled function first; a frame comes before those nested in it. */
  readonly frames: Frame[] = [];
  readonly variables: Variable[] = [];

  /** The instructions in evaluation order, each phi and cell where it takes effect. */
  schedule: readonly Instruction[] = this.instructions;
  /** How many instructions lowering made. Phis and cells follow them. */
  bodySize = 0;

  get root(): Frame {
    return this.frames[0]!;
  }
}

export function isParameterList(statement: Statement): boolean {
  return statement.index === 0 && statement.list.parent === null;
}

/** Whether `inner` is `outer`, or is written in it. */
export function isWithin(inner: Frame, outer: Frame): boolean {
  let at: Frame | null = inner;
  while (at !== null && at !== outer) at = at.parent;
  return at !== null;
}

/** The loop that a statement is, past any labels. */
export function loopOf({ node }: Statement): Loop | null {
  let inner = node;
  while (inner.type === "LabeledStatement") inner = inner.body;
  return /^(For(In|Of)?|(Do)?While)Statement$/.test(inner.type) ? (inner as Loop) : null;
}
