import {
  HookKind,
  isCalled,
  isMemoHook,
  Op,
  originOf,
  table,
  Timing,
  Use,
  useOfOperand,
  type Closures,
  type HirFunction,
  type Instruction,
  type Types,
} from "@rote/hir";
import { callsItsReceiver } from "@rote/knowledge";

/** Whether a hook may run its argument at `index` before it returns. */
function hookCalls(hook: HookKind, index: number): boolean {
  if (hook === HookKind.Reducer) return index === 1 || index === 3;
  return index === 1 && (hook === HookKind.Memo || hook === HookKind.State);
}

/** Whether a call runs its operand at `index` before it returns. */
export function callsOperand(call: Instruction, index: number, types: Types): boolean {
  if (index === 0) {
    return call.op !== Op.MethodCall || callsItsReceiver(call.name);
  }
  const signature = types.signatureOf(call);
  if (signature === null) return false;
  const use = useOfOperand(signature, index);
  return isCalled(use) || hookCalls(signature.hook, index);
}

/** Turns "render calls it" into "render may call it". */
function uncertain(timing: Timing): Timing {
  return timing & Timing.Render ? (timing & ~Timing.Render) | Timing.Unknown : timing;
}

/** Finds when each closure can run, from what becomes of the values that hold it. */
export class TimingFinder {
  constructor(
    private readonly fn: HirFunction,
    private readonly types: Types,
    private readonly closures: Closures,
  ) {}

  /**
   * Goes backward, so that a value's uses come before it. `fates` says what becomes of each value:
   * a closure, and whatever holds one, passes that on to what it is made from.
   */
  find(): Timing[] {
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
      case Op.Property:
      case Op.Index:
      case Op.Iterate:
        return fate;
      case Op.Array:
      case Op.Object:
      case Op.Spread:
        // Calling one member of an object says nothing certain about the others.
        return uncertain(fate);
      case Op.Return: {
        const call = this.closures.inlinedAt(user.frame);
        return call ? fates[call.id]! : Timing.Later;
      }
      case Op.SetProperty:
        return index === 0 ? Timing.None : Timing.Later;
      case Op.Jsx:
      case Op.StoreGlobal:
        return Timing.Later;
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
    if (call.op !== Op.Opaque && callsOperand(call, index, this.types)) return timing;
    const signature = this.types.signatureOf(call);
    const hook = signature?.hook ?? HookKind.None;
    if (isMemoHook(hook)) {
      return index === 1 ? fate | Timing.Later : Timing.None;
    }
    if (hook === HookKind.EffectEvent) return fate | Timing.Later;
    const use = signature === null ? Use.Unknown : useOfOperand(signature, index);
    if (use === Use.Freeze) return Timing.Later;
    if (use === Use.Read) return Timing.None;
    return (
      uncertain(timing) | (fate & (Timing.Later | Timing.Wrapped) ? Timing.Wrapped : Timing.None)
    );
  }
}
