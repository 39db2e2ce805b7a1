import { inNextTask } from "./tasks.js";

const MAX_SECONDS = 2;
/** Reading the clock costs more than a turn of most loops. */
const TURNS_PER_LOOK = 256;

/** Returns a function for loops to call, which throws once one task has looped for too long. */
export function loopCheck(report: (error: Error) => void): () => void {
  let deadline: number | null = null;
  let turns = 0;
  let error: Error | null = null;
  return () => {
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
  };
}
