import {
  childrenOf,
  HookKind,
  isCall,
  isResultDropped,
  NOTHING,
  Op,
  ownInstructions,
  returnsValue,
  type Frame,
  type Instruction,
  type Types,
  type Unit,
} from "@rote/hir";
import { isRenderedClosure, REF_CONTENT } from "@rote/knowledge";

/** Whether whoever gets a closure may call it while rendering, and show what it gives. */
function mayBeRendered(value: Instruction, types: Types): boolean {
  const { closure, parent } = value;
  return parent?.op === Op.Jsx
    ? isRenderedClosure(value, types)
    : !closure.suspends && returnsValue(closure);
}

/**
 * The values that may decide what a function returns. The others only reach its effects, its
 * handlers and its first state, so that a skipped render leaves nothing stale on the screen.
 */
export function findShownValues(
  frame: Frame,
  unit: Unit<"hir" | "types" | "closures" | "invocations">,
): ReadonlySet<Instruction> {
  const fn = unit.get("hir");
  const types = unit.get("types");
  const shown = new Set<Instruction>();
  const entered = new Set<Frame>();
  const enter = (each: Frame): void => {
    if (entered.size === entered.add(each).size) return;
    for (const instruction of ownInstructions(each, fn)) {
      const { op } = instruction;
      const decides =
        op === Op.Return || op === Op.Throw || (op === Op.Branch && !isInExpression(instruction));
      // What is put into an object or a cell is there for whoever reads that.
      const fills =
        op === Op.SetProperty || (op === Op.Store && instruction.variable!.cell !== null);
      const isCommand =
        isCall(instruction) &&
        isResultDropped(instruction) &&
        types.hookOf(instruction) === HookKind.None;
      if (decides || (fills && instruction.name !== REF_CONTENT) || isCommand)
        shown.add(instruction);
    }
  };
  enter(frame);
  // A set's iterator also yields what is added meanwhile.
  for (const value of shown) {
    const { op, operands } = value;
    const hook = types.hookOf(value);
    if (op === Op.Function) {
      if (mayBeRendered(value, types) || unit.get("closures").inlinedAt(value.closure) !== null)
        enter(value.closure);
    } else if (hook === HookKind.State || hook === HookKind.Ref || hook === HookKind.Reducer)
      continue;
    else
      for (const operand of hook === HookKind.Callback ? operands.slice(0, 2) : operands)
        shown.add(operand);
    if (op === Op.Select) for (const child of childrenOf(value, fn.instructions)) shown.add(child);
    if (isCall(value))
      for (const called of unit.get("invocations").of(value)?.frames ?? NOTHING)
        if (!called.suspends) enter(called);
  }
  return shown;
}

function isInExpression({ parent }: Instruction): boolean {
  return parent !== null;
}
