import {
  Flag,
  HookKind,
  isCallOrNew,
  isParameterList,
  mayRunUserCode,
  Op,
  Trait,
  type Instruction,
  type Scope,
  type Statement,
  type Unit,
  type Variable,
} from "@rote/hir";

type Given = Unit<"hir" | "types" | "ranges" | "traits">;

/** Whether a hook runs none of the user's code, so that nothing can tell when it was called. */
function isSilent(call: Instruction, unit: Unit<"types">): boolean {
  switch (unit.get("types").hookOf(call)) {
    case HookKind.State: {
      // Anything but a literal may be an initializer, which React calls.
      const op = call.operands[1]?.op ?? Op.Constant;
      return op === Op.Constant || op === Op.Array || op === Op.Object;
    }
    case HookKind.Ref:
    case HookKind.Context:
    case HookKind.Callback:
    case HookKind.Effect:
    case HookKind.EffectEvent:
    case HookKind.ImperativeHandle:
      return true;
    case HookKind.Builtin:
      return call.operands.length <= 2;
    default:
      return false;
  }
}

/** What the statements that stay in a run have done by the time that a hook's is reached. */
class StayingStatements {
  private readonly assigned = new Set<Variable>();
  /** Whether they have run other code, or read through a value that may not be there. */
  private mayThrow = false;
  private hasLeft = false;

  constructor(
    private readonly run: Scope,
    private readonly unit: Given,
  ) {}

  add(statement: Statement): void {
    const { instructions } = this.unit.get("hir");
    const types = this.unit.get("types");
    const traits = this.unit.get("traits");
    this.hasLeft ||= statement.jumpsTo < statement.start || isParameterList(statement);
    for (let id = statement.start; id < statement.end; id++) {
      const instruction = instructions[id]!;
      const { op, variable, frame } = instruction;
      if (op === Op.Store) this.assigned.add(variable!);
      if (frame !== this.run.frame) continue;
      this.hasLeft ||= op === Op.Return || op === Op.Throw;
      this.mayThrow ||= mayRunUserCode(instruction, types) || (traits[id]! & Trait.Reads) !== 0;
    }
  }

  /** Whether the statement does the same before all of them. */
  commutesWith(statement: Statement): boolean {
    const { run, unit } = this;
    const { start, end, node } = statement;
    const isSimple = node.type === "VariableDeclaration" || node.type === "ExpressionStatement";
    if (this.hasLeft || !isSimple) return false;
    const { instructions } = unit.get("hir");
    const { groupOf, settledAt } = unit.get("ranges");
    for (let id = start; id < end; id++) {
      const instruction = instructions[id]!;
      if (groupOf[id] !== null || settledAt[id]! > run.start) return false;
      if (this.sharesVariable(instruction, statement)) return false;
      const hasEffect = isCallOrNew(instruction) || instruction.op === Op.SetProperty;
      if (!hasEffect || instruction.frame !== run.frame) continue;
      if (this.mayThrow && !isSilent(instruction, unit)) return false;
    }
    return true;
  }

  /** Whether it names a variable that the run assigns, or assigns one that earlier code may see. */
  private sharesVariable(mention: Instruction, { start, end }: Statement): boolean {
    const { run } = this;
    const { op, variable } = mention;
    if (variable?.frame !== run.frame) return false;
    if (this.assigned.has(variable)) return true;
    // A closure here must not need a declaration that ends up in the guard's block.
    if (variable.stores.some(({ id }) => id >= end && id < run.end)) return true;
    return op === Op.Store && (!mention.has(Flag.Declaration) || variable.firstMention < start);
  }
}

/**
 * The hook calls that can go ahead of a run, so that they do not cost it its guard:
 *   const style = {}; const theme = useTheme(); style.color = theme.ink;
 */
export function findMovableHooks(run: Scope, unit: Given): Statement[] {
  const { first, last } = run;
  const traits = unit.get("traits");
  const callsHook = ({ head }: Statement): boolean =>
    head !== null && (traits[head.id]! & (Trait.Hook | Trait.Reruns)) !== 0;
  const statements = first.list.statements.slice(first.index, last.index);
  if (!statements.some(callsHook)) return [];
  const staying = new StayingStatements(run, unit);
  const hooks: Statement[] = [];
  for (const statement of statements) {
    if (!callsHook(statement)) staying.add(statement);
    else if (staying.commutesWith(statement)) hooks.push(statement);
    else return [];
  }
  return hooks;
}
