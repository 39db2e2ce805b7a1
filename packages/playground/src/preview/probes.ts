// What the calls that `runnable` adds to the visitor's code do.
import type { Report } from "./errors.js";
import { inNextTask } from "./tasks.js";

export interface Probes {
  /** Starts each turn of a loop, and throws once one task has looped for too long. */
  readonly turn: () => void;
  /** Takes the operand of a `throw`, and returns it. */
  readonly thrown: (value: unknown) => unknown;
}

const MAX_SECONDS = 2;
/** Reading the clock costs more than a turn of most loops. */
const TURNS_PER_LOOK = 256;

let lastThrow: { value: unknown; stack: string | undefined } | undefined;

/** Where the code threw this. A string or a plain object has no stack of its own. */
export function stackOfThrow(value: unknown): string | undefined {
  return lastThrow?.value === value ? lastThrow?.stack : undefined;
}

export function createProbes(report: Report): Probes {
  let deadline: number | null = null;
  let turns = 0;
  let error: Error | null = null;
  return {
    turn(): void {
      if (deadline === null) {
        deadline = performance.now() + MAX_SECONDS * 1000;
        inNextTask(() => (deadline = error = null));
      }
      if (error === null && ++turns % TURNS_PER_LOOK === 0 && performance.now() > deadline) {
        error = new RangeError(`A loop ran for over ${MAX_SECONDS} seconds, so it was stopped.`);
        // The code may catch it.
        report(error);
      }
      if (error !== null) throw error;
    },
    thrown(value): unknown {
      lastThrow = { value, stack: new Error().stack };
      return value;
    },
  };
}
