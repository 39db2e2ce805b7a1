import type { ReturnStatement } from "@babel/types";
import {
  code,
  declaresVariable,
  guardSize,
  ListKind,
  Op,
  originOf,
  VariableKind,
  type Code,
  type Instruction,
  type Scope,
  type Unit,
} from "@rote/hir";
import type { Cache } from "./cache.js";
import { inputsOf } from "./inputs.js";
import { inOrder, type Layout, type Prelude } from "./layout.js";

/** How a run ended, as its guard remembers it. */
const FELL_THROUGH = 1;
const RETURNED = 2;

/**
 * Guards a run of statements. They move into a block as written, where their declarations shadow
 * the copies that are read back from the cache:
 *   if (!memo($, 0, a)[0]) { const list = []; list.push(a); $[2] = list; $[0] = 1; }
 *   const list = $[2];
 */
export class RunGuard {
  private readonly inputs: readonly Code[];
  private readonly index: number;
  /** A lone result that is not nullish can show by itself that the run has finished. */
  private readonly hasOneResult: boolean;
  private readonly slots = new Map<object, number>();
  /** What the run evaluates of its last statement. */
  readonly early: Prelude[] = [];

  constructor(
    private readonly run: Scope,
    private readonly cache: Cache,
    private readonly unit: Unit,
  ) {
    const { outputs, temporaries, returns } = run;
    const types = unit.get("types");
    this.inputs = inputsOf(run.dependencies);
    this.index = cache.allocate(guardSize(run.lifted.length + this.inputs.length));
    this.hasOneResult =
      outputs.length + temporaries.length === 1 &&
      returns.length === 0 &&
      !(outputs[0]?.stores ?? temporaries).some((result) => types.mayBeNullish(originOf(result)));
  }

  /** Where a result is kept. */
  placeOf(result: object): Code {
    if (this.hasOneResult) return this.cache.slot(this.index);
    if (!this.slots.has(result)) this.slots.set(result, this.cache.allocate());
    return this.cache.slot(this.slots.get(result)!);
  }

  write(layout: Layout, parameters: readonly Code[]): void {
    const { run, cache, index } = this;
    for (const temporary of run.temporaries) this.evaluateEarly(temporary);
    for (const instruction of run.returns) this.cacheReturn(instruction, layout);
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
    if (!this.hasOneResult) saves.push(code.expressionStatement(this.finish(FELL_THROUGH)));
    const check = cache.check([...parameters, ...this.inputs], index);
    const isMiss = this.hasOneResult ? code.isNullish(check) : code.unary("!", check);
    const replay =
      run.returns.length === 0
        ? null
        : code.ifStatement(
            code.strictEquals(cache.slot(index), code.literal(RETURNED)),
            code.returnStatement(this.placeOf(run)),
          );
    layout.at(run.first).wrappers.push({
      last: run.last,
      ahead: run.hooks,
      endsEarly: run.temporaries.length > 0,
      wrap: (body) => [
        code.ifStatement(isMiss, code.block([...body, ...inOrder(this.early), ...saves]), replay),
        ...restores,
      ],
    });
  }

  private finish(outcome: number): Code {
    return code.assign(this.cache.slot(this.index), code.literal(outcome));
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

  private cacheReturn({ statement }: Instruction, layout: Layout): void {
    const { node, list } = statement;
    const value = list.kind === ListKind.Concise ? node : (node as ReturnStatement).argument;
    const steps = [
      code.assign(this.placeOf(this.run), value ?? code.literal(undefined)),
      this.finish(RETURNED),
      this.placeOf(this.run),
    ];
    layout.at(statement).own = [code.returnStatement(code.sequence(steps))];
  }
}
