import {
  HookKind,
  isCall,
  isCalled,
  Op,
  originOf,
  TypeKind,
  type Closures,
  type Frame,
  type Instruction,
  type Unit,
} from "@rote/hir";
import { feedsResultsBack } from "@rote/knowledge";

/** A value itself or, at depth 1, any of its items. */
interface Source {
  readonly value: Instruction;
  readonly depth: number;
}

/** Knows what the parameters of nested functions are given, where the function itself shows it. */
export class ParameterSources {
  private readonly sources = new Map<Instruction, Source[]>();

  constructor(unit: Unit<"hir" | "types">, closures: Closures) {
    const types = unit.get("types");

    for (const call of unit.get("hir").instructions) {
      if (!isCall(call)) continue;
      const [callee, first] = call.operands as [Instruction, Instruction?];
      if (first === undefined) continue;
      // A reducer and an updater get the state, for which the hook's call stands.
      if (types.hookOf(call) === HookKind.Reducer) this.add(closures.resolve(first), 0, call);
      else if (call.op === Op.MethodCall) {
        const use = types.signatureOf(call)?.params[0];
        const isVisitor = isCalled(use) && !feedsResultsBack(call.name);
        if (isVisitor) this.add(closures.resolve(first), 0, callee, 1);
      } else if (types.of(callee).kind === TypeKind.SetState) {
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

  private add(frame: Frame | null, index: number, value: Instruction, depth = 0): void {
    const source = { value, depth };
    const param = frame?.params[index];
    if (param === undefined || param.node.type === "RestElement") return;
    if (!this.sources.get(param)?.push(source)) this.sources.set(param, [source]);
  }

  of(param: Instruction): readonly Source[] {
    return this.sources.get(param) ?? [];
  }
}
