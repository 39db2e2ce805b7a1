import type { Dominators } from "./facts.js";
import type { Instruction } from "./instruction.js";
import { Op } from "./op.js";
import { blockName, valueName } from "./print-values.js";
import type { Block, Frame, HirFunction } from "./structure.js";
import { about, readsDefinitions, type Complain } from "./verify-graph.js";

const DEFINITIONS = new Set([Op.Store, Op.Phi, Op.Cell, Op.Capture]);

/** Checks that each read has a definition of its own variable, and each phi one for every edge. */
export function verifySsa(fn: HirFunction, phis: readonly Instruction[], complain: Complain): void {
  const live = new Set(phis);
  for (const instruction of fn.instructions) {
    const { op, operands, block } = instruction;
    const fail = (problem: string): void => complain(about(instruction, problem));
    if (op === Op.Store && instruction.variable!.cell !== null && operands.length !== 2) {
      fail("does not name its cell");
    }
    if (!readsDefinitions(instruction)) continue;
    const variable = instruction.variable!;
    const isOwn = variable.frame === (op === Op.Capture ? block.frame.parent : block.frame);
    let expected = isOwn && variable.stores.length === 0 ? 0 : 1;
    if (op === Op.Phi) expected = live.has(instruction) ? block.predecessors.length : 0;
    if (operands.length !== expected) return fail(`needs ${expected} definitions`);
    for (const operand of operands) {
      const name = valueName(operand);
      if (!DEFINITIONS.has(operand.op) || operand.variable !== variable) {
        fail(`reads ${name}, which does not define its variable`);
      }
      if (operand.op === Op.Phi && !live.has(operand)) fail(`reads the removed phi ${name}`);
      if (isOwn && variable.cell !== null && operand !== variable.cell) fail("passes its cell by");
    }
  }
}

/** The blocks that the frame's entry reaches without passing `avoided`. */
function reachedWithout({ entry }: Frame, avoided: Block): Set<Block> {
  const reached = new Set(entry === avoided ? [] : [entry]);
  for (const { successors } of reached) {
    for (const next of successors) if (next !== avoided) reached.add(next);
  }
  return reached;
}

/** Checks the tree against the definition of dominance, by search. */
function verifyTree({ blocks }: HirFunction, dominators: Dominators, complain: Complain): void {
  const bypassing = new Map<Block, Set<Block>>();
  for (const block of blocks) {
    const parent = dominators.parentOf(block);
    if (parent === null) {
      if (block.predecessors.length > 0) complain(`${blockName(block)} has no dominator`);
      continue;
    }
    if (block.predecessors.length === 1 && block.predecessors[0] === parent) continue;
    if (!bypassing.has(parent)) bypassing.set(parent, reachedWithout(block.frame, parent));
    if (bypassing.get(parent)!.has(block) || !dominators.dominates(parent, block)) {
      complain(`${blockName(parent)} does not dominate ${blockName(block)}`);
    }
  }
}

/** Checks the dominator tree, and that a variable's version is defined on every path to a read. */
export function verifyDominance(fn: HirFunction, dominators: Dominators, complain: Complain): void {
  verifyTree(fn, dominators, complain);
  for (const instruction of fn.instructions) {
    const { op, operands, block } = instruction;
    if (op !== Op.Load && op !== Op.Phi) continue;
    operands.forEach((definition, index) => {
      // A read in the dead zone gets the first store, which need not have run.
      if (definition.op === Op.Cell || definition === definition.variable?.stores[0]) return;
      const from = op === Op.Phi ? block.predecessors[index] : block;
      if (from === undefined || !dominators.isReachable(from)) return;
      if (!dominators.dominates(definition.block, from)) {
        complain(about(instruction, `is not dominated by ${valueName(definition)}`));
      }
    });
  }
}
