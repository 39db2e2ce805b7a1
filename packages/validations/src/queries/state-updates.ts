import { Op, type Closures, type Frame, type Instruction, type Types, type Unit } from "@rote/hir";
import { updatesState } from "@rote/knowledge";
import type { DiagnosticEntry } from "@rote/pipeline";
import { calleeName } from "./names.js";

function isStateUpdate({ op, operands }: Instruction, types: Types): boolean {
  return op === Op.Call && updatesState(types.of(operands[0]!));
}

/** A setter's call, and the call in the frame asked about that leads to it. */
export interface StateUpdate {
  readonly update: Instruction;
  readonly call: Instruction;
}

/** Finds the state updates that a function makes before it returns or first awaits. */
export class StateUpdates {
  private readonly found = new Map<Frame, StateUpdate[]>();
  private readonly closures: Closures;

  /** Only the calls that `counts` accepts are followed. */
  constructor(
    private readonly unit: Unit<"hir" | "types" | "closures">,
    private readonly counts: (call: Instruction) => boolean,
  ) {
    this.closures = unit.get("closures");
  }

  /** One for each call, in `frame` itself, of a setter or of a local function that calls one. */
  madeBy(frame: Frame): readonly StateUpdate[] {
    const known = this.found.get(frame);
    if (known !== undefined) return known;
    const types = this.unit.get("types");
    // Callees first, with a stack of our own, since a chain of helpers can be as long as the function.
    const pending = [{ frame, calls: this.callsOf(frame) }];
    this.found.set(frame, []);
    while (pending.length > 0) {
      const { frame: caller, calls } = pending.at(-1)!;
      const call = calls.at(-1);
      if (call === undefined) {
        pending.pop();
        continue;
      }
      const callee = this.closures.resolve(call.operands[0]);
      if (callee !== null && !this.found.has(callee)) {
        this.found.set(callee, []);
        pending.push({ frame: callee, calls: this.callsOf(callee) });
        continue;
      }
      calls.pop();
      const update = isStateUpdate(call, types)
        ? call
        : callee && this.found.get(callee)![0]?.update;
      if (update) this.found.get(caller)!.push({ update, call });
    }
    return this.found.get(frame)!;
  }

  /** Last first. */
  private callsOf(frame: Frame): Instruction[] {
    const { instructions } = this.unit.get("hir");
    const calls: Instruction[] = [];
    for (let id = frame.end - 1; id >= frame.start; id--) {
      const instruction = instructions[id]!;
      const { op, node } = instruction;
      if (op === Op.Function) id = instruction.first;
      else if (op === Op.Call && this.counts(instruction)) calls.push(instruction);
      else if (op === Op.Opaque && node.type === "AwaitExpression") calls.length = 0;
    }
    return calls;
  }
}

export function hasStateUpdate(unit: Unit<"hir" | "types">): boolean {
  const types = unit.get("types");
  for (const instruction of unit.get("hir").instructions) {
    if (isStateUpdate(instruction, types)) return true;
  }
  return false;
}

export function reportUpdates(
  entry: DiagnosticEntry<string>,
  updates: readonly StateUpdate[],
  unit: Unit<never>,
): void {
  for (const { update, call } of updates) {
    const related =
      update === call ? [] : [{ span: update.node, message: "The state is set here" }];
    unit.report(entry, call.node, calleeName(update), { related });
  }
}
