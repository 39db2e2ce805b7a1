import type { State } from "../link.js";
import type { Result } from "./compile.js";

/**
 * Returns a function that asks the worker to compile. States that arrive while it is busy replace
 * each other, so fast typing builds no queue.
 */
export function connect(
  worker: Worker,
  onResult: (result: Result) => void,
): (state: State) => void {
  let isBusy = false;
  let waiting: State | null = null;

  function sendWaiting(): void {
    isBusy = waiting !== null;
    if (isBusy) worker.postMessage(waiting);
    waiting = null;
  }

  worker.onmessage = ({ data }: MessageEvent<Result>): void => {
    sendWaiting();
    onResult(data);
  };
  return (state) => {
    waiting = state;
    if (!isBusy) sendWaiting();
  };
}
