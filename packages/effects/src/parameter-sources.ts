import {
  HookKind,
  Op,
  originOf,
  TypeKind,
  type Frame,
  type Instruction,
  type Unit,
} from "@rote/hir";

/** Knows what the parameters of nested functions are given, where the function itself shows it. */
export class ParameterSources {
  private readonly sources = new Map<Instruction, Instruction[]>();

  constructor(unit: Unit) {
    const types = unit.get("types");
    const closures = unit.get("closures");
    for (const call of unit.get("hir").instructions) {
      if (call.op !== Op.Call && call.op !== Op.MethodCall) continue;
      const [callee, first] = call.operands as [Instruction, Instruction?];
      if (first === undefined) continue;
      // A reducer and an updater get the state, for which the hook's call stands.
      if (types.hookOf(call) === HookKind.Reducer) this.add(closures.resolve(first), 0, call);
      else if (call.op === Op.MethodCall) continue;
      else if (types.of(callee).kind === TypeKind.SetState) {
        const hook = originOf(callee).operands[0];
        if (hook !== undefined) this.add(closures.resolve(first), 0, hook);
      } else this.addArguments(closures.resolve(callee), call);
    }
  }

  private addArguments(frame: Frame | null, { operands }: Instruction): void {
    for (let index = 1; index < operands.length && operands[index]!.op !== Op.Iterate; index++) {
      this.add(frame, index - 1, operands[index]!);
    }
  }

  private add(frame: Frame | null, index: number, source: Instruction): void {
    const param = frame?.params[index];
    if (param === undefined || param.node.type === "RestElement") return;
    if (!this.sources.get(param)?.push(source)) this.sources.set(param, [source]);
  }

  of(param: Instruction): readonly Instruction[] {
    return this.sources.get(param) ?? [];
  }
}
