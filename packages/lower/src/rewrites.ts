import type { Node } from "@babel/types";
import { Fate, type AddedNames } from "@rote/edits";
import {
  countBefore,
  Flag,
  ListKind,
  NOTHING,
  Op,
  VariableKind,
  type Instruction,
  type Statement,
  type Variable,
} from "@rote/hir";
import { isHookName, isImpureName, isUseName, REF_CONTENT } from "@rote/knowledge";
import { GLOBAL_BINDING } from "@rote/pipeline";
import { flagged, type Builder } from "./builder.js";
import { loadName, storeName } from "./variables.js";

function isHook(name: string): boolean {
  return isHookName(name) || isUseName(name);
}

/** Keeps other code from standing in its place, or ahead of it. */
function leaveAsWritten(part: Instruction): void {
  part.flags = (part.flags & ~Flag.Expression) | Flag.Verbatim;
  if (part.statement.head === part) part.statement.head = null;
}

/** Whether the names alone say that the new code cannot be skipped. */
function mustRun({ mentioned, properties, writes }: AddedNames): boolean {
  return (
    writes ||
    [...mentioned].some((name) => isHook(name) || isImpureName(name, false)) ||
    [...properties].some((name) => isHook(name) || isImpureName(name, true) || name === REF_CONTENT)
  );
}

/**
 * Shows the analysis what passes have rewritten. The code is lowered as written, between two
 * `Opaque` instructions that stand for the new code: they get the old value and each name that is
 * added. What the old code shows is trusted only as far as the rewrite keeps that code.
 */
export class Rewrites {
  /** In source order. The innermost expression or statement around each one takes it. */
  private readonly pending: AddedNames[];
  private readonly byNode: ReadonlyMap<Node, AddedNames>;
  /** For each expression that is being lowered, what stands for the new code ahead of the old. */
  private readonly ahead = new Map<Node, Instruction>();
  /** The variables that the new code may give other values than the old code shows. */
  private readonly changed = new Set<Variable>();

  constructor(
    private readonly builder: Builder,
    private readonly all: readonly AddedNames[],
  ) {
    // Last first, so that taking one moves few others.
    this.pending = all.toSorted((a, b) => b.node.start! - a.node.start!);
    this.byNode = new Map(all.map((rewrite) => [rewrite.node, rewrite]));
    for (const { declared } of all) for (const name of declared) builder.bindings.assumeLocal(name);
  }

  private take({ start, end }: Node): AddedNames[] {
    const { pending } = this;
    const from = countBefore(pending, 1 - end!, ({ node }) => -node.start!);
    const count = countBefore(pending, 1 - start!, ({ node }) => -node.start!) - from;
    const taken = pending.splice(from, count);
    pending.splice(from, 0, ...taken.filter(({ node }) => node.end! > end!));
    return taken.filter(({ node }) => node.end! <= end!);
  }

  /** Emits an instruction for new code. `operands` gets a load of each of the names. */
  private emit(node: Node, names: Iterable<string>, operands: Instruction[]): Instruction {
    const { builder } = this;
    const first = builder.nextId;
    for (const name of names) operands.push(loadName(builder, name, node));
    return builder.adopt(builder.emit(Op.Opaque, node, operands), first);
  }

  /** Marks what may no longer hold of the old code from the id `first` on, and adds to `names`. */
  private distrust(
    node: Node,
    first: number,
    rewrites: readonly AddedNames[],
    names: Set<string>,
  ): void {
    const { builder, changed } = this;
    if (rewrites.every(({ fate }) => fate === Fate.Stays)) return;
    const dropped = rewrites.filter(({ fate }) => fate === Fate.Dropped).map(({ node }) => node);
    // A new attribute or text says nothing about the rest of its element.
    const isElement = node.type === "JSXElement" || node.type === "JSXFragment";
    const start = (isElement ? dropped.at(-1) : node)?.start ?? Infinity;
    const end = dropped.reduce((last, part) => Math.max(last, (isElement ? part : node).end!), 0);
    const dropsStatements = dropped.some(({ type }) => /Statement$|Declaration$|Case$/.test(type));
    for (const part of builder.fn.instructions.slice(first)) {
      const { op, variable } = part;
      const isDropped = part.node.start! >= start && part.node.end! <= end;
      part.flags |= Flag.Unsure;
      if (op === Op.Store && (isDropped || !part.has(Flag.Declaration))) changed.add(variable!);
      if (!isDropped) continue;
      leaveAsWritten(part);
      if (dropsStatements) part.flags |= Flag.Rewritten;
      // What remains may be put to any use: `user.name` can become `user.nick`.
      if (op === Op.Load && builder.bindings.lookup(part.name) === variable) names.add(part.name);
    }
  }

  /** Emits the instruction for the new code in `node`, whose old code starts at the id `first`. */
  private close(
    node: Node,
    first: number,
    rewrites: readonly AddedNames[],
    operands: Instruction[],
  ): Instruction {
    const names = new Set(rewrites.flatMap(({ mentioned }) => [...mentioned]));
    this.distrust(node, first, rewrites, names);
    for (const name of rewrites.flatMap(({ assigned }) => [...assigned])) {
      const variable = this.builder.bindings.lookup(name);
      if (variable !== undefined) this.changed.add(variable);
    }
    const value = this.emit(node, names, operands);
    return flagged(value, rewrites.some(mustRun) ? Flag.Rewritten : Flag.None);
  }

  /** The new code may change a variable's object before the old code reads it. */
  private open(node: Node): Instruction | null {
    const rewrite = this.byNode.get(node);
    if (rewrite === undefined) return null;
    const { bindings } = this.builder;
    const locals = [...rewrite.mentioned].filter((name) => bindings.lookup(name)?.stores.length);
    return locals.length === 0 ? null : this.emit(node, locals, []);
  }

  beforeExpression(node: Node): void {
    const opening = this.open(node);
    if (opening !== null) this.ahead.set(node, flagged(opening, Flag.Conditional | Flag.Verbatim));
  }

  /** Returns what stands for the expression. */
  afterExpression(node: Node, written: Instruction): Instruction {
    const rewrites = this.take(node);
    if (rewrites.length === 0) return written;
    // The new code may drop the old, or put it under a condition, so nothing is evaluated ahead of it.
    leaveAsWritten(flagged(written, Flag.Conditional));
    const opening = this.ahead.get(node);
    const value = this.close(
      node,
      written.first,
      rewrites,
      opening ? [opening, written] : [written],
    );
    // In `traced(useState)(0)`, nothing else shows that the outer call is a hook's.
    if (written.op !== Op.MethodCall && isHook(written.name)) value.flags |= Flag.Rewritten;
    return flagged(this.builder.adopt(value, (opening ?? written).first), Flag.Expression);
  }

  /** Declares what is added to `statements`, unless the block has the name since the mark `scope`. */
  declare(statements: readonly Node[], scope: number): void {
    const { bindings, control } = this.builder;
    for (const node of statements) {
      for (const { name } of this.byNode.get(node)?.variables ?? NOTHING)
        bindings.declare(name, VariableKind.Let, control.frame, node, scope);
    }
  }

  private initialize(node: Node, isAhead: boolean): void {
    const { builder } = this;
    for (const added of this.byNode.get(node)?.variables ?? NOTHING) {
      if (added.isAhead !== isAhead || builder.bindings.lookup(added.name)?.node !== node) continue;
      const value =
        added.callee !== null && isHook(added.callee)
          ? this.callSomeHook(node)
          : flagged(this.emit(node, this.byNode.get(node)!.mentioned, []), Flag.Rewritten);
      storeName(builder, added.name, node, value, true);
    }
  }

  /** The arguments are not lowered, so the call cannot be one of a hook that Rote knows. */
  private callSomeHook(node: Node): Instruction {
    const { builder } = this;
    const hook = builder.emit(Op.Global, node, NOTHING, "useAddedHook");
    hook.payload = GLOBAL_BINDING;
    return builder.adopt(builder.emit(Op.Call, node, [hook]), hook.id);
  }

  beforeStatement({ node, list }: Statement): void {
    // A concise body is an expression.
    if (list.kind === ListKind.Concise) return;
    this.open(node);
    this.initialize(node, true);
  }

  /** `node` is the statement, or a part of it that is no expression. */
  afterStatement(statement: Statement, node = statement.node): void {
    const rewrites = this.take(node);
    if (rewrites.length === 0) return;
    statement.head = null;
    flagged(this.close(node, statement.start, rewrites, []), Flag.Rewritten);
    this.initialize(node, false);
  }

  finish(): void {
    for (const { stores } of this.changed)
      for (const store of stores) store.flags |= Flag.Rewritten;
    // Where the graph is not that of the new code, or its whole body is new, nothing is known.
    if (this.pending.length === 0 && !this.all.some(({ redirects }) => redirects)) return;
    for (const { mentioned } of this.pending)
      for (const name of mentioned) this.builder.bindings.reserve(name);
    for (const part of this.builder.fn.instructions) leaveAsWritten(flagged(part, Flag.Rewritten));
  }
}
