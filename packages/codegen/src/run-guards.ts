import { code, type Code } from "@rote/edits";
import { StatementGuard, type GuardEmitter, type Input } from "@rote/guards";
import {
  declaresVariable,
  Op,
  originOf,
  VariableKind,
  type Guard,
  type Instruction,
  type Scope,
  type Unit,
  type Variable,
} from "@rote/hir";
import { inOrder, returnedBy, type Layout, type Prelude } from "./layout.js";

/**
 * Guards a run of statements. They move into a block as written, where their declarations shadow
 * the copies that are read back from the cache:
 *   if (!memo($, 0, a)[0]) { const list = []; list.push(a); $[2] = list; $[0] = 1; }
 *   const list = $[2];
 */
export class RunGuard {
  private readonly run: Scope;
  private readonly slots: StatementGuard;
  /** What the run evaluates of its last statement. */
  readonly early: Prelude[] = [];

  constructor(
    private readonly guard: Guard,
    inputs: readonly Input[],
    cache: GuardEmitter,
    private readonly unit: Unit<"types">,
  ) {
    const { scope, returns } = guard;
    const { root, outputs, temporaries } = (this.run = scope);
    const types = unit.get("types");

    const hasOneResult =
      outputs.length + temporaries.length === 1 &&
      returns.length === 0 &&
      !(outputs[0]?.stores ?? temporaries).some((result) => types.mayBeNullish(originOf(result)));
    this.slots = new StatementGuard(cache, root, inputs, hasOneResult);
  }

  /** Where a result is kept. */
  placeOf(result: Instruction | Variable): Code {
    return this.slots.placeOf(result);
  }

  write(layout: Layout): void {
    const { run } = this;
    for (const temporary of run.temporaries) this.evaluateEarly(temporary);
    for (const instruction of this.guard.returns) this.cacheReturn(instruction, layout);
    const saves: Code[] = [];
    const restores: Code[] = [];
    for (const variable of run.outputs) {
      const name = (): Code => code.identifier(variable.name);
      saves.push(code.expressionStatement(code.assign(this.placeOf(variable), name())));
      const isConstant =
        variable.kind === VariableKind.Const ||
        (variable.stores.at(-1)!.id < run.end && variable.stores.length === 1);
      restores.push(
        declaresVariable(run, variable)
          ? code.declaration(
              isConstant && variable.stores[0]!.operands[0]!.op !== Op.Rest ? "const" : "let",
              [code.declarator(name(), this.placeOf(variable))],
            )
          : code.expressionStatement(code.assign(name(), this.placeOf(variable))),
      );
    }
    const guard = this.slots.wrapper();
    layout.at(run.first).wrappers.push({
      last: run.last,
      ahead: run.hooks,
      endsEarly: run.temporaries.length > 0,
      wrap: (body) => [guard([...body, ...inOrder(this.early), ...saves]), ...restores],
    });
  }

  private evaluateEarly(value: Instruction): void {
    const { id, node, parent } = value;
    this.unit.edits.replace(node, (current) => {
      this.early.push({
        id,
        code: code.expressionStatement(code.assign(this.placeOf(value), current)),
      });
      // `$[1]()` would pass the cache as `this`.
      const isCallee = parent?.op === Op.Call && parent.operands[0] === value;
      return isCallee ? code.sequence([code.literal(0), this.placeOf(value)]) : this.placeOf(value);
    });
  }

  private cacheReturn(exit: Instruction, layout: Layout): void {
    const value = returnedBy(exit) ?? code.literal(undefined);
    layout.at(exit.statement).own = [this.slots.cachedReturn(exit, value)];
  }
}
