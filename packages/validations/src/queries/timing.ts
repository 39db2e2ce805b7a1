import {
  Flag,
  Op,
  originOf,
  TAG_KEY,
  Timing,
  type Closures,
  type Frame,
  type Instruction,
} from "@rote/hir";

export function runsInRender({ frame }: Instruction, closures: Closures): boolean {
  return (closures.timingOf(frame) & Timing.Render) !== 0;
}

/** Whether the render has finished by the time that the instruction runs, at least sometimes. */
export function runsAfterRender({ frame }: Instruction, closures: Closures): boolean {
  return (closures.timingOf(frame) & Timing.Later) !== 0 && frame.parent !== null;
}

function isRenderCallback(frame: Frame, closures: Closures): boolean {
  const { key, parent } = frame.creation!;
  if (parent?.op === Op.Jsx && (key === "children" || key === TAG_KEY)) return true;
  // `each(rows, () => …);` gives no handler back, so the call is there to run the function.
  if (closures.timingOf(frame) === Timing.Unknown && parent?.has(Flag.Unused)) return true;
  return frame.returns.some(({ operands }) => originOf(operands[0]!).op === Op.Jsx);
}

/** As `runsInRender`, but also in what other code calls to render, such as a render prop. */
export function runsInAnyRender(instruction: Instruction, closures: Closures): boolean {
  if (runsInRender(instruction, closures)) return true;
  const { frame } = instruction;
  const inRender = (closures.timingOf(frame.parent!) & Timing.Render) !== 0;
  return inRender && isRenderCallback(frame, closures);
}
