// What code that is compiled with `verify` or `profile` calls. After a change in this folder,
// `vitest run inspector-text -u` regenerates the text that the compiler writes into modules.
import type { Cache } from "../cache.js";
import { slotFor, type WithMarks } from "../helpers.js";
import { renderingFiber } from "./fiber.js";
import { openLog, type Log } from "./findings.js";
import { createMemory, originalOf, renew, type Memory } from "./memory.js";
import { createPanel } from "./panel.js";
import { createProfiler, type Profile, type Profiler } from "./profile.js";
import { objectsIn, withNewElements } from "./refresh.js";
import type { Table } from "./table.js";
import { THROWN } from "./values.js";
import { createVerifier } from "./verifier.js";

/** The guards of one function. Sites, calls, makers and returns go by their index in its table. */
export interface Inspector {
  /** In the place of `slotFor`. */
  open(site: number, cache: Cache, ...inputs: unknown[]): number;
  /** Follows the code that fills the guard's slots, and gives the value of an expression's guard. */
  close(site: number, cache: Cache): unknown;
  /** Comes before a trusted call, and gives the first argument of `trusted`. */
  calling(call: number): unknown[];
  /** Each of these gives back its last argument: a trusted call's result, a new object, and an element that all instances share. */
  trusted<Value>(results: unknown[], result: Value): Value;
  made<Value>(maker: number, value: Value): Value;
  again<Value extends object>(element: Value): Value;
  /** Takes what a component returns, and gives that for which React renders the source's children. */
  shown<Value>(place: number, react: object, output: Value): Value;
}

/** What all copies of this code in a page share. */
interface Shared {
  readonly memory: Memory;
  readonly log: Log;
  readonly profiler: Profiler;
  redraw?: () => void;
}

interface Globals extends WithMarks {
  __roteInspection?: Shared;
  roteProfile?: () => Profile;
}

/** Makes the inspector of a function from its table, which is JSON. */
export function inspect(text: string): Inspector {
  const table = JSON.parse(text) as Table;
  const globals = globalThis as Globals;
  const shared = (globals.__roteInspection ??= {
    memory: createMemory(),
    log: openLog(),
    profiler: createProfiler(),
  });
  const { memory, profiler } = shared;
  const verifier = table.verify ? createVerifier(table, memory, shared.log) : null;
  if (table.profile) {
    globals.roteProfile = profiler.read;
    if (table.version !== null && typeof document === "object")
      (shared.redraw ??= createPanel(profiler))();
  }

  /** What a guard would compare without `verify`. */
  function usualInput(input: unknown): unknown {
    const original = originalOf(input, memory);
    return original === input || globals.__rote?.has(input as object) ? input : original;
  }

  return {
    open(index, cache, ...given): number {
      const site = table.sites[index]!;
      const { slot } = site;
      const inputs = verifier === null ? given : given.map(usualInput);
      const isCounted = table.profile && cache[site.trail] instanceof Map;
      const before = isCounted ? cache.slice(slot + 1, slot + 1 + inputs.length) : null;
      slotFor(cache, site.isExact ? ~slot : slot, ...inputs);
      if (before !== null) {
        const changed = before.flatMap((old, at) =>
          Object.is(old, cache[slot + 1 + at]) ? [] : at,
        );
        profiler.count(table, site, changed, inputs);
        shared.redraw?.();
      } else if (verifier === null) cache[site.trail] = new Map();
      verifier?.begin(site, cache, given);
      return slot;
    },

    close(index, cache): unknown {
      const site = table.sites[index]!;
      verifier?.end(site, cache);
      const value = cache[site.results[0] ?? site.slot];
      if (table.profile && site.isManual) profiler.made(value, table, site);
      return value;
    },

    calling: (call) => verifier!.calling(call),

    trusted<Value>(results: unknown[], result: Value): Value {
      results[results.lastIndexOf(THROWN)] = result;
      return result;
    },

    made<Value>(index: number, value: Value): Value {
      const maker = table.makers[index]!;
      // This call stands between a function and the variable that would give it a name.
      if (maker.code !== "") Object.defineProperty(value, "name", { value: maker.code });
      profiler.made(value, table, maker);
      return value;
    },

    again<Value extends object>(element: Value): Value {
      renew(objectsIn(element), table.name, memory);
      return element;
    },

    shown<Value>(place: number, react: object, output: Value): Value {
      verifier!.returned(table.returns[place]!, renderingFiber(react), output);
      try {
        return withNewElements(output, memory) as Value;
      } catch {
        // A proxy among the children may refuse to be looked into.
        return output;
      }
    },
  };
}
