import type { Node } from "@babel/types";
import type { AddedNames } from "@rote/edits";
import { countBefore, Flag, Op, type Instruction, type Statement, type Variable } from "@rote/hir";
import { isHookName, isUseName } from "@rote/knowledge";
import { flagged, type Builder } from "./builder.js";
import { loadName } from "./variables.js";

/**
 * Shows the analysis what passes have rewritten. The code is lowered as written, and an `Opaque`
 * instruction then stands for the new code: it gets the old value and each name that is added.
 */
export class Rewrites {
  /** In source order. The innermost expression or statement around each one takes it. */
  private readonly pending: AddedNames[];
  /** The variables that the new code may give other values than the old code shows. */
  private readonly changed = new Set<Variable>();

  constructor(
    private readonly builder: Builder,
    rewrites: readonly AddedNames[],
  ) {
    // Last first, so that taking one moves few others.
    this.pending = rewrites.toSorted((a, b) => b.node.start! - a.node.start!);
    for (const { declared } of rewrites)
      for (const name of declared) builder.bindings.assumeLocal(name);
  }

  private take({ start, end }: Node): AddedNames[] {
    const { pending } = this;
    const from = countBefore(pending, 1 - end!, ({ node }) => -node.start!);
    const count = countBefore(pending, 1 - start!, ({ node }) => -node.start!) - from;
    const taken = pending.splice(from, count);
    pending.splice(from, 0, ...taken.filter(({ node }) => node.end! > end!));
    return taken.filter(({ node }) => node.end! <= end!);
  }

  /** Emits the instruction for the new code in `node`, whose old code starts at the id `first`. */
  private emit(
    node: Node,
    first: number,
    rewrites: readonly AddedNames[],
    operands: Instruction[],
  ): Instruction {
    const { builder, changed } = this;
    if (!rewrites.every(({ keepsNode }) => keepsNode)) {
      for (const { op, variable } of builder.fn.instructions.slice(first))
        if (op === Op.Store) changed.add(variable!);
    }
    let mustRun = false;
    for (const { mentioned, properties, assigned } of rewrites) {
      for (const name of mentioned) operands.push(loadName(builder, name, node));
      for (const name of assigned) {
        const variable = builder.bindings.lookup(name);
        if (variable !== undefined) changed.add(variable);
      }
      mustRun ||=
        assigned.size > 0 ||
        [...mentioned, ...properties].some((name) => isHookName(name) || isUseName(name));
    }
    return flagged(builder.emit(Op.Opaque, node, operands), mustRun ? Flag.Rewritten : Flag.None);
  }

  /** Returns what stands for the expression. */
  afterExpression(node: Node, written: Instruction): Instruction {
    const rewrites = this.take(node);
    if (rewrites.length === 0) return written;
    // The new code may drop the old, or put it under a condition, so nothing is evaluated ahead of it.
    written.flags = (written.flags & ~Flag.Expression) | Flag.Conditional | Flag.Verbatim;
    const value = this.emit(node, written.first, rewrites, [written]);
    return flagged(this.builder.adopt(value, written.first), Flag.Expression);
  }

  /** `node` is the statement, or a part of it that is no expression. */
  afterStatement(statement: Statement, node = statement.node): void {
    const rewrites = this.take(node);
    if (rewrites.length === 0) return;
    statement.head = null;
    flagged(this.emit(node, statement.start, rewrites, []), Flag.Rewritten);
  }

  finish(): void {
    for (const { stores } of this.changed)
      for (const store of stores) store.flags |= Flag.Rewritten;
  }
}
