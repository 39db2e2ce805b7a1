import { Flag, isCall, Op, type HirFunction, type Instruction } from "@rote/hir";
import { isMacroModule } from "@rote/knowledge";

function isMacro({ name, binding }: Instruction, names: readonly string[]): boolean {
  if (binding.source !== null && isMacroModule(binding.source)) return true;
  return names.length > 0 && names.some((macro) => macro.split(".")[0] === name);
}

/** The whole call or element that starts with a macro's name. */
function useOf(name: Instruction): Instruction {
  let use = name;
  for (let { parent } = use; parent?.operands[0] === use && use.op !== Op.Jsx; { parent } = use) {
    if (parent.op !== Op.Property && parent.op !== Op.Jsx && !isCall(parent)) break;
    use = parent;
  }
  return use;
}

/** A later tool reads the text that a macro is given, so that text has to stay as it is. */
export function markMacroArguments({ instructions }: HirFunction, names: readonly string[]): void {
  for (const instruction of instructions) {
    if (instruction.op !== Op.Global || instruction.has(Flag.Verbatim)) continue;
    if (!isMacro(instruction, names)) continue;
    const use = useOf(instruction);
    for (let id = use.first; id < use.id; id++) {
      const part = instructions[id]!;
      part.flags = (part.flags & ~Flag.Expression) | Flag.Verbatim;
    }
  }
}
