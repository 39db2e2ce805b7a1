import {
  childrenOf,
  Flag,
  HookKind,
  isCall,
  isResultDropped,
  NOTHING,
  Op,
  ownInstructions,
  returnsValue,
  TAG_KEY,
  type Frame,
  type Instruction,
  type Part,
  type Types,
  type Unit,
  type Uses,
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
    const { op } = value;
    const hook = types.hookOf(value);
    if (op === Op.Function) {
      if (mayBeRendered(value, types) || unit.get("closures").inlinedAt(value.closure) !== null)
        enter(value.closure);
    } else if (hook === HookKind.State || hook === HookKind.Ref || hook === HookKind.Reducer)
      continue;
    else for (const operand of shownOperands(value, types)) shown.add(operand);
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

/** Without the props and options that the callee does not show. */
function shownOperands(value: Instruction, types: Types): readonly Instruction[] {
  const { op, operands } = value;
  if (types.hookOf(value) === HookKind.Callback) return operands.slice(0, 2);
  const signature =
    op === Op.Jsx && operands[0]?.key === TAG_KEY
      ? types.of(operands[0]).signature
      : types.signatureOf(value);
  const unshown = signature?.conduct.unshown ?? NOTHING;
  if (unshown.length === 0) return operands;
  const shownOf = (parts: readonly Instruction[], index: number): Instruction[] =>
    parts.filter(
      ({ key }) =>
        !unshown.some(
          ({ operand, path }) => operand === index && path.length === 1 && path[0] === key,
        ),
    );
  if (op === Op.Jsx) return shownOf(operands, 1);
  return operands.flatMap((operand, index) =>
    operand.op === Op.Object ? shownOf(operand.operands, index) : operand,
  );
}

/** The properties that a function takes out of its parameters, and does not show. */
export function findUnshownParts(
  { params }: Frame,
  isShown: (value: Instruction) => boolean,
  uses: Uses,
): Part[] {
  return params.flatMap((param, index) => {
    const reads = uses
      .of(param)
      .filter((user) => user.op === Op.Property && user.has(Flag.Pattern));
    const names = new Set(reads.map(({ name }) => name));
    for (const read of reads) if (isShown(read)) names.delete(read.name);
    return [...names].map((name) => ({ operand: index + 1, path: [name] }));
  });
}
