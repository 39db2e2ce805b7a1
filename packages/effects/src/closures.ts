import {
  argumentOf,
  closureOf,
  definePass,
  HookKind,
  isCall,
  isCallOrNew,
  NOTHING,
  Op,
  originOf,
  Result,
  Timing,
  Use,
  useOfOperand,
  type Closures,
  type Frame,
  type HirFunction,
  type Instruction,
  type Types,
  type Unit,
} from "@rote/hir";
import { InvocationFinder } from "./invocations.js";
import { OriginFinder } from "./origins.js";
import { findRenderHelpers } from "./render-helpers.js";
import { callsOperand, TimingFinder } from "./timings.js";

class ClosureFacts implements Closures {
  private readonly inlined: (Instruction | null)[];
  /** Only rules and odd functions ask, so timings are found on demand. */
  private timings: Timing[] | null = null;

  private readonly fn: HirFunction;
  private readonly types: Types;
  private readonly helpers: ReadonlyMap<Frame, readonly Instruction[]>;
  private readonly inRender = [true];

  constructor(unit: Unit<"hir" | "uses" | "types">) {
    const { frames } = (this.fn = unit.get("hir"));
    this.types = unit.get("types");
    this.inlined = frames.map((frame) => this.findInliningCall(frame));
    this.helpers = findRenderHelpers(unit, (frame) => this.inlinedAt(frame));
    for (const frame of frames.slice(1))
      this.inRender.push(
        this.inRender[frame.parent!.id]! &&
          (this.inlinedAt(frame) !== null || this.helpers.has(frame)),
      );
  }

  private findInliningCall({
    creation,
    suspends,
    params,
    node,
    readsImplicit,
  }: Frame): Instruction | null {
    const call = creation?.parent ?? null;
    if (call === null || suspends) return null;
    const index = isCall(call) ? call.operands.indexOf(creation!) : -1;
    if (index === 0 && call.op === Op.Call) {
      const isNamed = node.type === "FunctionExpression" && Boolean(node.id);
      return call.operands.length === 1 && params.length === 0 && !isNamed ? call : null;
    }
    // A third parameter is the collection itself, and `reduce` feeds results back in.
    if (index < 1 || readsImplicit || params.length > 2) return null;
    if (params.at(-1)?.node.type === "RestElement") return null;
    const signature = this.types.signatureOf(call);
    if (signature === null) return null;
    const use = useOfOperand(signature, index);
    const runsInPlace =
      use === Use.CallAndKeep || (use === Use.Call && signature.result !== Result.Unknown);
    return runsInPlace ? call : null;
  }

  inlinedAt(frame: Frame): Instruction | null {
    return this.inlined[frame.id] ?? null;
  }

  callsOf(frame: Frame): readonly Instruction[] {
    return this.helpers.get(frame) ?? NOTHING;
  }

  isPartOfRender(frame: Frame): boolean {
    return this.inRender[frame.id]!;
  }

  resolve(value: Instruction | undefined): Frame | null {
    if (value === undefined) return null;
    const origin = originOf(value);
    if (origin.op === Op.Function) return origin.closure;
    const hook = this.types.hookOf(origin);
    const wraps = hook === HookKind.Callback || hook === HookKind.EffectEvent;
    return wraps ? closureOf(argumentOf(origin, 0)) : null;
  }

  calledBy(instruction: Instruction): readonly Frame[] {
    if (!isCallOrNew(instruction)) return NOTHING;
    const { operands } = instruction;
    let frames: readonly Frame[] = NOTHING;
    for (let index = 0; index < operands.length; index++) {
      const frame = callsOperand(instruction, index, this.types)
        ? this.resolve(operands[index])
        : null;
      if (frame !== null) frames = [...frames, frame];
    }
    return frames;
  }

  timingOf(frame: Frame): Timing {
    if (frame.parent === null) return Timing.Render;
    this.timings ??= new TimingFinder(this.fn, this.types, this).find();
    return this.timings[frame.id]!;
  }
}

/**
 * Finds which call runs each nested function and when, where values come from, and what calls run.
 *
 * Needs: types. Leaves the function unchanged.
 * Cost: O(closures), and O(instructions) for each of the other answers once it is asked for.
 */
export const analyseClosures = definePass({
  name: "analyseClosures",
  requires: ["hir", "ssa", "uses", "types"],
  provides: ["closures", "origins", "invocations"],
  run(unit) {
    const closures = new ClosureFacts(unit);
    const origins = new OriginFinder(unit, closures);
    return { closures, origins, invocations: new InvocationFinder(unit, closures, origins) };
  },
});
