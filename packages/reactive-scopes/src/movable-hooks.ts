import {
  Flag,
  HookKind,
  isCallOrNew,
  isParameterList,
  mayRunUserCode,
  Op,
  type Instruction,
  type Scope,
  type Statement,
  type Unit,
  type Variable,
} from "@rote/hir";
import { Trait } from "./traits.js";

/** Whether a hook runs none of the user's code, so that nothing can tell when it was called. */
function isSilent(call: Instruction, unit: Unit): boolean {
  switch (unit.get("types").hookOf(call)) {
    case HookKind.State:
      return (
        call.operands.length === 1 ||
        call.operands[1]!.op === Op.Constant ||
        call.operands[1]!.op === Op.Array ||
        call.operands[1]!.op === Op.Object
      );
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
class Passed {
  readonly assigned = new Set<Variable>();
  hasCalled = false;
  hasLeft = false;

  add(statement: Statement, run: Scope, unit: Unit): void {
    const { instructions } = unit.get("hir");
    this.hasLeft ||= statement.jumpsTo < statement.start || isParameterList(statement);
    for (let id = statement.start; id < statement.end; id++) {
      const instruction = instructions[id]!;
      const { op, variable, frame } = instruction;
      if (op === Op.Store) this.assigned.add(variable!);
      if (frame !== run.frame) continue;
      this.hasLeft ||= op === Op.Return || op === Op.Throw;
      this.hasCalled ||= mayRunUserCode(instruction, unit.get("types"));
    }
  }

  /** Whether the statement does the same before all of them. */
  commutesWith({ start, end, node }: Statement, run: Scope, unit: Unit): boolean {
    if (
      this.hasLeft ||
      (node.type !== "VariableDeclaration" && node.type !== "ExpressionStatement")
    )
      return false;
    const { instructions } = unit.get("hir");
    const { groupOf, settledAt } = unit.get("ranges");
    for (let id = start; id < end; id++) {
      const instruction = instructions[id]!;
      const { op, variable, frame } = instruction;
      if (groupOf[id] !== null || settledAt[id]! > run.start) return false;
      if (variable !== null && variable.frame === run.frame) {
        // A closure here must not need a declaration that ends up in the guard's block.
        if (
          this.assigned.has(variable) ||
          variable.stores.some((store) => store.id >= end && store.id < run.end)
        )
          return false;
        if (
          op === Op.Store &&
          (!instruction.has(Flag.Declaration) || variable.firstMention < start)
        )
          return false;
      }
      if (frame !== run.frame || (!isCallOrNew(instruction) && op !== Op.SetProperty)) continue;
      if (this.hasCalled && !isSilent(instruction, unit)) return false;
    }
    return true;
  }
}

/**
 * The hook calls that can go ahead of a run, so that they do not cost it its guard:
 *   const style = {}; const theme = useTheme(); style.color = theme.ink;
 */
export function findMovableHooks(run: Scope, unit: Unit): Statement[] {
  const { first, last } = run;
  const traits = unit.get("traits");
  const callsHook = ({ head }: Statement): boolean =>
    head !== null && (traits[head.id]! & Trait.Hook) !== 0;
  const statements = first.list.statements.slice(first.index, last.index);
  if (!statements.some(callsHook)) return [];
  const passed = new Passed();
  const hooks: Statement[] = [];
  for (const statement of statements) {
    if (!callsHook(statement)) passed.add(statement, run, unit);
    else if (passed.commutesWith(statement, run, unit)) hooks.push(statement);
    else return [];
  }
  return hooks;
}
