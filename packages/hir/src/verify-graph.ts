import type { Instruction } from "./instruction.js";
import { Op } from "./op.js";
import { blockName, frameName, printInstruction, valueName } from "./print-values.js";
import type { Block, Frame, HirFunction } from "./structure.js";

export type Complain = (problem: string) => void;

export function about(instruction: Instruction, problem: string): string {
  return `${printInstruction(instruction)} ${problem}`;
}

function count(blocks: readonly Block[], wanted: Block): number {
  return blocks.filter((block) => block === wanted).length;
}

function verifyBlock(fn: HirFunction, block: Block, index: number, complain: Complain): void {
  const { predecessors, successors, frame, branch } = block;
  const name = blockName(block);
  if (block.id !== index) complain(`${name} is at index ${index}`);
  for (const next of successors) {
    const edge = `the edge from ${name} to ${blockName(next)}`;
    if (fn.blocks[next.id] !== next) complain(`${edge} leaves the function`);
    if (next.frame !== frame) complain(`${edge} leaves its frame`);
    if (count(next.predecessors, block) !== count(successors, next)) {
      complain(`${edge} is missing from the predecessors`);
    }
    if (next.id <= index && next.loop === null) complain(`${edge} leads back outside a loop`);
  }
  for (const previous of predecessors) {
    if (!previous.successors.includes(block)) {
      complain(`the edge from ${blockName(previous)} to ${name} is missing from the successors`);
    }
  }
  const isReachable = predecessors.length > 0 || block === frame.entry;
  if (block === frame.entry && predecessors.length > 0) complain(`the entry ${name} is jumped to`);
  if (block === frame.exit && successors.length > 0) complain(`the exit ${name} leads on`);
  if (!isReachable && successors.length > 0) complain(`the unreachable ${name} leads on`);
  if (branch !== null && isReachable && successors.length !== 2) {
    complain(`${name} branches but has ${successors.length} successors`);
  }
}

function verifyFrame(fn: HirFunction, frame: Frame, index: number, complain: Complain): void {
  const { creation, parent, start, end } = frame;
  const name = frameName(frame);
  if (frame.id !== index) complain(`${name} is at index ${index}`);
  if (parent !== null) {
    const isCreated = creation?.closure === frame && creation.frame === parent;
    if (!isCreated || creation.id !== end) complain(`${name} does not end where it is created`);
    if (start < parent.start || end > parent.end) complain(`${name} lies outside its parent`);
  }
  let next = start;
  for (const statement of frame.body.statements) {
    if (statement.start !== next) complain(`the statements of ${name} leave a gap at %${next}`);
    next = statement.end;
  }
  if (next !== end) complain(`the statements of ${name} end at %${next}`);
  if (fn.blocks[frame.exit.id] !== frame.exit) complain(`${name} has no exit`);
}

function isWithin(frame: Frame | null, outer: Frame): boolean {
  return frame !== null && (frame === outer || isWithin(frame.parent, outer));
}

/** The operands of these are definitions, which a closure or a loop may reach backwards. */
export function readsDefinitions({ op }: Instruction): boolean {
  return op === Op.Load || op === Op.Capture || op === Op.Phi;
}

function verifyInstruction(fn: HirFunction, instruction: Instruction, complain: Complain): void {
  const { id, op, block, frame, statement, parent, first, variable } = instruction;
  const fail = (problem: string): void => complain(about(instruction, problem));
  if (fn.blocks[block.id] !== block) fail("is in no block of the function");
  const isAppended = op === Op.Phi || op === Op.Cell;
  if (isAppended !== id >= fn.bodySize) fail("is on the wrong side of the body's end");
  if (!isAppended) {
    if (id < frame.start || id >= frame.end) fail("lies outside its frame");
    if (first > id) fail("starts after it ends");
    if (id < block.start) fail("comes before its block");
    if (op !== Op.Capture && (id < statement.start || id >= statement.end)) {
      fail("lies outside its statement");
    }
  }
  if (parent !== null && (parent.id <= id || parent.first > first || parent.frame !== frame)) {
    fail(`lies outside its parent ${valueName(parent)}`);
  }
  if (variable !== null && !isWithin(frame, variable.frame)) fail("cannot see its variable");
  if (op === Op.Store && !variable!.stores.includes(instruction)) fail("is not a listed store");
  for (const operand of instruction.operands) {
    const name = valueName(operand);
    const crossesFrames = op === Op.Function || op === Op.Capture;
    if (fn.instructions[operand.id] !== operand) fail(`uses ${name} of another function`);
    if (!crossesFrames && operand.frame !== frame) fail(`uses ${name} of another frame`);
    if (!readsDefinitions(instruction) && operand.op !== Op.Cell && operand.id >= id) {
      fail(`uses the later ${name}`);
    }
  }
}

/** Checks ids, edges, frames and the order of operands. */
export function verifyGraph(fn: HirFunction, complain: Complain): void {
  fn.blocks.forEach((block, index) => verifyBlock(fn, block, index, complain));
  fn.frames.forEach((frame, index) => verifyFrame(fn, frame, index, complain));
  fn.instructions.forEach((instruction, index) => {
    if (instruction.id !== index) complain(about(instruction, `is at index ${index}`));
    verifyInstruction(fn, instruction, complain);
  });
}
