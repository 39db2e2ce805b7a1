// Ties the pipeline, which knows facts only by name, to the types of Rote's own.
import { createPass, type FunctionUnit, type Pass } from "@rote/pipeline";
import type { FactName, Facts } from "./facts.js";

/** A function on its way through the pipeline, of which the facts `Names` may be read. */
export type Unit<Names extends FactName = FactName> = FunctionUnit<Pick<Facts, Names>>;

/** What a pass returns: the facts that it provides, or null after it has skipped the unit. */
export type Provided<Names extends FactName> = [Names] extends [never]
  ? void
  : Pick<Facts, Names> | null;

/** A pass whose type lists its facts. */
export interface TypedPass<
  Requires extends FactName,
  Provides extends FactName,
  Invalidates extends FactName,
> extends Pass {
  readonly requires: readonly Requires[];
  readonly provides: readonly Provides[];
  readonly invalidates: readonly Invalidates[];
  readonly run: (unit: Unit<NoInfer<Requires>>) => Provided<NoInfer<Provides>>;
}

/** Makes a pass. Its `run` can read only the facts that it requires, and must return those that it provides. */
export function definePass<
  Requires extends FactName = never,
  Provides extends FactName = never,
  Invalidates extends FactName = never,
>(
  pass: Pick<TypedPass<Requires, Provides, Invalidates>, "name" | "run"> &
    Partial<Omit<TypedPass<Requires, Provides, Invalidates>, "run">>,
): TypedPass<Requires, Provides, Invalidates> {
  return createPass(pass) as TypedPass<Requires, Provides, Invalidates>;
}
