import type { FactName } from "./facts.js";
import type { Options } from "./options.js";
import type { Unit } from "./unit.js";

/** One named step of the pipeline. */
export interface Pass<
  Requires extends FactName = FactName,
  Provides extends FactName = FactName,
  Invalidates extends FactName = FactName,
> {
  readonly name: string;
  readonly requires: readonly Requires[];
  readonly provides: readonly Provides[];
  readonly invalidates: readonly Invalidates[];
  /** Whether the pass runs under these options. */
  readonly enabled: (options: Options) => boolean;
  readonly run: (unit: Unit) => void;
}

export function definePass<
  Requires extends FactName = never,
  Provides extends FactName = never,
  Invalidates extends FactName = never,
>(
  pass: Pick<Pass, "name" | "run"> & Partial<Pass<Requires, Provides, Invalidates>>,
): Pass<Requires, Provides, Invalidates> {
  const {
    name,
    requires = [],
    provides = [],
    invalidates = [],
    enabled = (): boolean => true,
    run,
  } = pass;
  return { name, requires, provides, invalidates, enabled, run };
}
