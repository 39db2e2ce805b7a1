import type { Options } from "./environment.js";
import type { FunctionUnit } from "./unit.js";

/** One named step of a pipeline. `definePass` in `@rote/hir` makes one whose facts are typed. */
export interface Pass {
  readonly name: string;
  /** The facts that it reads. */
  readonly requires: readonly string[];
  /** The facts that it returns. No later pass may use one that was derived from an earlier version. */
  readonly provides: readonly string[];
  /** The facts that no later pass may use. */
  readonly invalidates: readonly string[];
  /**
   * Whether the facts still hold of the code that it has edited, with those that it provides.
   * Any other pass's edits are rewrites, after which the function is analysed again.
   */
  readonly keepsFacts: boolean;
  /** Whether the pass runs under these options. */
  readonly enabled: (options: Options) => boolean;
  /** Puts the facts that it provides on the unit, and returns them; null if the unit is skipped. */
  run(unit: FunctionUnit): object | null | void;
}

/** Fills in the defaults, and holds `run` to the facts that the pass says it provides. */
export function createPass(definition: Pick<Pass, "name" | "run"> & Partial<Pass>): Pass {
  const { name, requires = [], provides = [], invalidates = [], keepsFacts = false } = definition;
  const { enabled = (): boolean => true, run } = definition;
  const provide = (unit: FunctionUnit): object | null => {
    const facts = (run(unit) ?? null) as Record<string, unknown> | null;
    if (unit.skipped) return null;
    // `for…in` reads each property by its place, where a lookup by name would be megamorphic.
    let returned = 0;
    for (const fact in facts) {
      const value = facts[fact];
      if (value === undefined || !provides.includes(fact)) continue;
      unit.facts.set(fact, value);
      returned++;
    }
    const absent =
      returned < provides.length ? provides.find((fact) => !unit.facts.has(fact)) : undefined;
    if (absent !== undefined) throw new Error(`It did not return the fact "${absent}".`);
    return facts;
  };
  return {
    name,
    requires,
    provides,
    invalidates,
    keepsFacts,
    enabled,
    run: provides.length === 0 ? run : provide,
  };
}
