import {
  argumentOf,
  closureOf,
  definePass,
  HookKind,
  Op,
  originOf,
  Result,
  table,
  Timing,
  Use,
  useOfOperand,
  type Closures,
  type Frame,
  type HirFunction,
  type Instruction,
  type Types,
} from "@rote/hir";

const NO_FRAMES: readonly Frame[] = [];

/** Whether a hook may run its argument at `index` before it returns. */
function hookCalls(hook: HookKind, index: number): boolean {
  if (hook === HookKind.Reducer) return index === 1 || index === 3;
  return index === 1 && (hook === HookKind.Memo || hook === HookKind.State);
}

class ClosureFacts implements Closures {
  private readonly inlined: (Instruction | null)[];
  /** Only rules and odd functions ask, so timings are found on demand. */
  private timings: Timing[] | null = null;

  constructor(
    private readonly fn: HirFunction,
    private readonly types: Types,
  ) {
    this.inlined = fn.frames.map((frame) => this.findInliningCall(frame));
  }

  private findInliningCall({ creation, suspends, params, node }: Frame): Instruction | null {
    const call = creation?.parent ?? null;
    if (call === null || suspends) return null;
    const index =
      call.op === Op.Call || call.op === Op.MethodCall ? call.operands.indexOf(creation!) : -1;
    if (index === 0 && call.op === Op.Call) {
      const isNamed = node.type === "FunctionExpression" && Boolean(node.id);
      return call.operands.length === 1 && params.length === 0 && !isNamed ? call : null;
    }
    // A third parameter is the collection itself, and `reduce` feeds results back in.
    if (index < 1 || node.type !== "ArrowFunctionExpression" || params.length > 2) return null;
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

  resolve(value: Instruction | undefined): Frame | null {
    if (value === undefined) return null;
    const origin = originOf(value);
    if (origin.op === Op.Function) return origin.closure;
    const hook = this.types.hookOf(origin);
    const wraps = hook === HookKind.Callback || hook === HookKind.EffectEvent;
    return wraps ? closureOf(argumentOf(origin, 0)) : null;
  }

  /** Whether a call runs its operand at `index` before it returns. */
  private calls(call: Instruction, index: number): boolean {
    if (index === 0) {
      return call.op !== Op.MethodCall || call.name === "call" || call.name === "apply";
    }
    const signature = this.types.signatureOf(call);
    if (signature === null) return false;
    const use = useOfOperand(signature, index);
    return use === Use.Call || use === Use.CallAndKeep || hookCalls(signature.hook, index);
  }

  calledBy(instruction: Instruction): readonly Frame[] {
    const { op, operands } = instruction;
    if (op !== Op.Call && op !== Op.MethodCall && op !== Op.New) return NO_FRAMES;
    let frames = NO_FRAMES;
    for (let index = 0; index < operands.length; index++) {
      const frame = this.calls(instruction, index) ? this.resolve(operands[index]) : null;
      if (frame !== null) frames = [...frames, frame];
    }
    return frames;
  }

  timingOf(frame: Frame): Timing {
    if (frame.parent === null) return Timing.Render;
    return (this.timings ??= this.findTimings())[frame.id]!;
  }

  /**
   * Goes backward, so that a value's uses come before it. `fates` says what becomes of each value:
   * a closure, and whatever holds one, passes that on to what it is made from.
   */
  private findTimings(): Timing[] {
    const { schedule, frames } = this.fn;
    const timings = table(frames.length, Timing.None);
    const fates = table(schedule.length, Timing.None);
    timings[0] = Timing.Render;
    // A use can come first, in a loop or in a closure that looks ahead; that takes another round.
    for (let again = true; again;) {
      again = false;
      for (let at = schedule.length - 1; at >= 0; at--) {
        const instruction = schedule[at]!;
        const fate = fates[instruction.id]!;
        if (instruction.op === Op.Function) {
          timings[instruction.closure.id] = fate;
          continue;
        }
        const { operands } = instruction;
        const method = instruction.op === Op.MethodCall ? this.methodOf(instruction) : undefined;
        if (method !== undefined) fates[method.id]! |= timings[instruction.frame.id]!;
        for (let index = 0; index < operands.length; index++) {
          const operand = operands[index]!;
          const added = this.fateOf(instruction, index, fates, timings[instruction.frame.id]!);
          if ((added & ~fates[operand.id]!) === 0) continue;
          fates[operand.id]! |= added;
          again ||= operand.position > instruction.position || operand.op === Op.Cell;
        }
      }
    }
    return timings;
  }

  /** What `api.read()` runs, where the function has put that into an object literal of its own. */
  private methodOf({ id, name, operands }: Instruction): Instruction | undefined {
    const object = originOf(operands[0]!);
    if (object.op !== Op.Object || name === "") return undefined;
    const written = object.operands.findLast(({ key }) => key === name);
    if (written !== undefined) return written;
    const assigns = (each: Instruction): boolean =>
      each.op === Op.SetProperty && each.name === name && originOf(each.operands[0]!) === object;
    return this.fn.instructions.slice(object.id, id).findLast(assigns)?.operands[1];
  }

  /** What `user`, which runs at `timing`, makes of its operand at `index`. */
  private fateOf(user: Instruction, index: number, fates: Timing[], timing: Timing): Timing {
    const fate = fates[user.id]!;
    switch (user.op) {
      case Op.Store:
        return index > 0 ? Timing.None : fate | (fates[user.variable!.cell?.id ?? user.id] ?? 0);
      case Op.Load:
      case Op.Capture:
      case Op.Phi:
      case Op.Select:
      case Op.Sequence:
        return fate;
      case Op.Array:
      case Op.Object:
      case Op.Spread:
        // Calling one member of an object says nothing certain about the others.
        return fate & Timing.Render ? (fate & ~Timing.Render) | Timing.Unknown : fate;
      case Op.Property:
      case Op.Index:
      case Op.Iterate:
        return fate;
      case Op.Return: {
        const call = this.inlined[user.frame.id];
        return call ? fates[call.id]! : Timing.Later;
      }
      case Op.Jsx:
      case Op.SetProperty:
      case Op.StoreGlobal:
        return user.op === Op.SetProperty && index === 0 ? Timing.None : Timing.Later;
      case Op.Call:
      case Op.MethodCall:
      case Op.New:
      case Op.Opaque:
        return this.fateOfArgument(user, index, fate, timing);
      default:
        return Timing.None;
    }
  }

  private fateOfArgument(call: Instruction, index: number, fate: Timing, timing: Timing): Timing {
    if (call.op !== Op.Opaque && this.calls(call, index)) return timing;
    const signature = this.types.signatureOf(call);
    const hook = signature?.hook ?? HookKind.None;
    if (hook === HookKind.Memo || hook === HookKind.Callback) {
      return index === 1 ? fate | Timing.Later : Timing.None;
    }
    if (hook === HookKind.EffectEvent) return fate | Timing.Later;
    const use = signature === null ? Use.Unknown : useOfOperand(signature, index);
    if (use === Use.Freeze) return Timing.Later;
    if (use === Use.Read) return Timing.None;
    return timing & Timing.Render ? (timing & ~Timing.Render) | Timing.Unknown : timing;
  }
}

/**
 * Finds which call runs each nested function, and when it can run.
 *
 * Needs: types. Leaves the function unchanged.
 * Cost: O(closures), and O(instructions) once a timing is asked for.
 */
export const analyseClosures = definePass({
  name: "analyseClosures",
  requires: ["hir", "ssa", "types"],
  provides: ["closures"],
  run: (unit) => unit.set("closures", new ClosureFacts(unit.get("hir"), unit.get("types"))),
});
