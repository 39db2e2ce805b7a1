import { Timing } from "./facts.js";
import type { Instruction } from "./instruction.js";
import { Op } from "./op.js";
import { printFacts } from "./print-facts.js";
import { notesFor } from "./print-notes.js";
import { blockName, frameName, printInstruction, valueName } from "./print-values.js";
import type { Block, Frame, HirFunction } from "./structure.js";
import type { Unit } from "./unit.js";

export interface GraphBlock {
  readonly id: number;
  /** The id of its frame; 0 is the compiled function. */
  readonly frame: number;
  /** Such as "bb2". */
  readonly name: string;
  /** What is known of the block as a whole, such as "dominated by bb0". */
  readonly notes: readonly string[];
  /** Its instructions, each with what the facts say about it. */
  readonly lines: readonly string[];
}

export interface GraphEdge {
  readonly from: number;
  readonly to: number;
  /** The outcome of a branch, or "" for a plain jump. */
  readonly label: string;
  /** Whether it repeats a loop. */
  readonly back: boolean;
}

/** A function's control flow as plain data. Edges stay within a frame. */
export interface Graph {
  readonly frames: readonly { readonly id: number; readonly title: string }[];
  readonly blocks: readonly GraphBlock[];
  readonly edges: readonly GraphEdge[];
}

const NOTES_COLUMN = 44;

const OUTCOMES: Readonly<Record<string, readonly [string, string]>> = {
  nullish: ["nullish", "present"],
  method: ["nullish", "present"],
  default: ["undefined", "given"],
  next: ["item", "done"],
};

const TIMINGS: readonly (readonly [Timing, string])[] = [
  [Timing.Render, "runs in render"],
  [Timing.Later, "runs later"],
  [Timing.Unknown, "given to unknown code"],
  [Timing.Wrapped, "perhaps kept by it"],
];

/** By block id: the cells and phis that are in use, then the other instructions in order. */
function instructionsByBlock({ blocks, instructions, bodySize }: HirFunction): Instruction[][] {
  const table = blocks.map((): Instruction[] => []);
  for (const instruction of [...instructions.slice(bodySize), ...instructions.slice(0, bodySize)]) {
    const isRemovedPhi = instruction.op === Op.Phi && instruction.operands.length === 0;
    if (!isRemovedPhi) table[instruction.block.id]!.push(instruction);
  }
  return table;
}

function frameTitle(unit: Unit, frame: Frame): string {
  const { name, kind } = unit.target;
  if (frame.creation === null) return `${frameName(frame)} ${name ?? "(anonymous)"}, ${kind}`;
  const timing = unit.find("closures")?.timingOf(frame) ?? Timing.None;
  const timings = TIMINGS.filter(([bit]) => (timing & bit) !== 0).map(([, text]) => text);
  return [`${frameName(frame)} made by ${valueName(frame.creation)}`, ...timings].join(", ");
}

function blockNotes(unit: Unit, block: Block): string[] {
  const { frame, predecessors } = block;
  const dominator = unit.find("dominators")?.parentOf(block) ?? null;
  const from = `from ${predecessors.map(blockName).join(" ")}`;
  const notes = [
    block === frame.entry ? "entry" : predecessors.length > 0 ? from : "unreachable",
    dominator === null ? "" : `dominated by ${blockName(dominator)}`,
    block.loop === null ? "" : "in a loop",
    block.inTry ? "in a try" : "",
    block === frame.exit ? "exit" : "",
  ];
  return notes.filter((note) => note !== "");
}

function edgesFrom({ id, branch, successors }: Block): GraphEdge[] {
  const outcomes = branch === null ? [] : (OUTCOMES[branch.name] ?? ["true", "false"]);
  return successors.map((to, index) => ({
    from: id,
    to: to.id,
    label: outcomes[index] ?? "",
    back: to.id <= id,
  }));
}

/** The blocks, their text and their edges. Empty blocks that nothing reaches are left out. */
export function describeGraph(unit: Unit): Graph {
  if (!unit.facts.has("hir")) return { frames: [], blocks: [], edges: [] };
  const fn = unit.get("hir");
  const contents = instructionsByBlock(fn);
  const notesOf = notesFor(unit);
  const lineOf = (instruction: Instruction): string => {
    const text = printInstruction(instruction);
    const notes = notesOf(instruction);
    return notes.length === 0 ? text : `${text.padEnd(NOTES_COLUMN)} // ${notes.join(", ")}`;
  };
  const shown = fn.blocks.filter(
    (block) =>
      block === block.frame.entry || block.predecessors.length + contents[block.id]!.length > 0,
  );
  return {
    frames: fn.frames.map((frame) => ({ id: frame.id, title: frameTitle(unit, frame) })),
    blocks: shown.map((block) => ({
      id: block.id,
      frame: block.frame.id,
      name: blockName(block),
      notes: blockNotes(unit, block),
      lines: contents[block.id]!.map(lineOf),
    })),
    edges: shown.flatMap(edgesFrom),
  };
}

/** The function by frames and blocks, with every fact that the passes so far have provided. */
export function printUnit(unit: Unit): string {
  const { frames, blocks, edges } = describeGraph(unit);
  const jumps: string[][] = [];
  for (const { from, to, label } of edges) {
    (jumps[from] ??= []).push(label === "" ? `bb${to}` : `bb${to} if ${label}`);
  }
  const sections = frames.map(({ title }) => [title]);
  for (const { id, frame, name, notes, lines } of blocks) {
    const section = sections[frame]!;
    section.push(`  ${name}: ${notes.join(", ")}`);
    for (const line of lines) section.push(`    ${line}`);
    if (jumps[id]) section.push(`    goto ${jumps[id].join(", ")}`);
  }
  sections.push(printFacts(unit));
  sections.push(unit.diagnostics.map(({ code, message }) => `reported ${code}: ${message}`));
  if (unit.skipped) sections.push(["The function is left as written."]);
  return sections
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join("\n") + "\n")
    .join("\n");
}
