import {
  CHILD_KEY,
  Flag,
  HookKind,
  isCall,
  Op,
  originOf,
  TAG_KEY,
  Timing,
  type Closures,
  type Frame,
  type Instruction,
  type Types,
  type Unit,
} from "@rote/hir";
import { namedHookKind } from "@rote/knowledge";
import { isAdditionalHook } from "./listed-calls.js";

export function runsInRender({ frame }: Instruction, closures: Closures): boolean {
  return (closures.timingOf(frame) & Timing.Render) !== 0;
}

/** Settles the commonest cases without asking for timings, which take a walk of the function. */
export function isInHandlerOrEffect({ frame }: Instruction, types: Types): boolean {
  for (let { creation } = frame; creation !== null; { creation } = creation.frame) {
    const { parent } = creation;
    if (parent?.op === Op.Jsx || (parent && types.hookOf(parent) === HookKind.Effect)) return true;
  }
  return false;
}

/** Whether it is written among the arguments of an effect or an effect event. */
export function isInEffect(value: Instruction, unit: Unit<"types">): boolean {
  for (let at: Instruction | null = value; at !== null; at = at.parent ?? at.frame.creation) {
    if (!isCall(at)) continue;
    const kind = namedHookKind(at, unit.get("types"));
    if (kind === HookKind.Effect || kind === HookKind.EffectEvent || isAdditionalHook(at, unit))
      return true;
  }
  return false;
}

/** Whether the render has finished by the time that the instruction runs, at least sometimes. */
export function runsAfterRender({ frame }: Instruction, closures: Closures): boolean {
  return (closures.timingOf(frame) & Timing.Later) !== 0 && frame.parent !== null;
}

/** The nested functions that other code calls in order to render. */
function findRenderCallbacks(unit: Unit<"hir" | "closures">): Set<Frame> {
  const closures = unit.get("closures");
  const callbacks = new Set<Frame>();
  for (const instruction of unit.get("hir").instructions) {
    const { op, key, parent, operands } = instruction;
    if (op === Op.Return && originOf(operands[0]!).op === Op.Jsx) callbacks.add(instruction.frame);
    const frame = parent === null ? null : closures.resolve(instruction);
    if (frame === null) continue;
    const isRendered = parent!.op === Op.Jsx && (key === CHILD_KEY || key === TAG_KEY);
    // `each(rows, () => …);` gives no handler back, so the call is there to run the function.
    const isRun =
      (closures.timingOf(frame) & ~Timing.Wrapped) === Timing.Unknown && parent!.has(Flag.Unused);
    if (isRendered || isRun) callbacks.add(frame);
  }
  return callbacks;
}

const renderCallbacks = new WeakMap<Unit<never>, Set<Frame>>();

/** As `runsInRender`, but also in what other code calls to render, such as a render prop. */
export function runsInAnyRender(instruction: Instruction, unit: Unit<"hir" | "closures">): boolean {
  const closures = unit.get("closures");
  if (runsInRender(instruction, closures)) return true;
  const { frame } = instruction;
  if (!runsInRender(frame.creation!, closures)) return false;
  if (!renderCallbacks.has(unit)) renderCallbacks.set(unit, findRenderCallbacks(unit));
  return renderCallbacks.get(unit)!.has(frame);
}
