import { code, type Code } from "@rote/edits";
import type { Instruction, Variable } from "@rote/hir";
import type { Check, GuardEmitter, Input } from "./emitter.js";

/** How the statements ended, as the state slot remembers it. */
const FELL_THROUGH = 1;
const RETURNED = 2;

/**
 * A guard around statements, which can have several results and can return:
 *   if (!$[_slotFor($, 0, a)]) { …; $[2] = list; $[3] = total; $[0] = 1; }
 */
export class StatementGuard {
  private readonly check: Check;
  private readonly slots = new Map<Instruction | Variable | null, number>();
  private returns = false;

  /** @param hasOneResult A lone result that is not nullish shows by itself that the statements have run. */
  constructor(
    private readonly cache: GuardEmitter,
    subject: Instruction,
    inputs: readonly Input[],
    private readonly hasOneResult: boolean,
  ) {
    this.check = cache.reserveCheck(subject, inputs);
  }

  /** Where a result is kept; null stands for the value that the statements return. */
  placeOf(result: Instruction | Variable | null): Code {
    const { cache, check, slots } = this;
    if (this.hasOneResult) return cache.slot(check.slot);
    if (!slots.has(result)) slots.set(result, cache.reserveResult(check, result));
    return cache.slot(slots.get(result)!);
  }

  private finish(outcome: number): Code {
    return code.assign(this.cache.slot(this.check.slot), code.literal(outcome));
  }

  /** A `return` among the statements, which a hit then repeats. */
  cachedReturn(exit: Instruction, value: Code): Code {
    this.returns = true;
    const steps = [
      code.assign(this.placeOf(null), value),
      this.finish(RETURNED),
      ...this.cache.close(this.check),
      this.placeOf(null),
    ];
    return code.returnStatement(this.cache.returned(exit, code.sequence(steps)));
  }

  /** Gives what puts the guard around a body, which has to end by putting each result in its place. */
  wrapper(): (body: readonly Code[]) => Code {
    const { cache, check } = this;
    const state = cache.open(check);
    const closing = cache.close(check).map(code.expressionStatement);
    if (this.hasOneResult)
      return (body) => code.ifStatement(code.isNullish(state), code.block([...body, ...closing]));
    const hasReturned = code.strictEquals(cache.slot(check.slot), code.literal(RETURNED));
    const replay = this.returns
      ? code.ifStatement(hasReturned, code.returnStatement(this.placeOf(null)))
      : null;
    const finish = code.expressionStatement(this.finish(FELL_THROUGH));
    return (body) =>
      code.ifStatement(code.unary("!", state), code.block([...body, finish, ...closing]), replay);
  }
}
