import { useEffect, useLayoutEffect, useRef, useState } from "react";
import { saveDraft, saveInAddress, type Arrival } from "../address.js";
import { connect } from "../compiler/client.js";
import type { Result } from "../compiler/compile.js";
import type { State } from "../link.js";

const PAUSE_MS = 400;

/** The latest result from the worker, or null before the first. */
export function useCompiler(state: State, onCrash: (message: string) => void): Result | null {
  const [result, setResult] = useState<Result | null>(null);
  const request = useRef<(state: State) => void>(null);
  useEffect(() => {
    const worker = new Worker("worker.js");
    worker.onerror = ({ message }): void =>
      onCrash(`The compiler stopped: ${message ?? "worker.js did not load"}`);
    request.current = connect(worker, setResult);
    return (): void => worker.terminate();
  }, [onCrash]);
  useEffect(() => request.current!(state), [state]);
  return result;
}

/** The value as it was at the last pause in typing. */
export function useSettled<T>(value: T): T {
  const [settled, setSettled] = useState(value);
  useEffect(() => {
    const timer = setTimeout(setSettled, PAUSE_MS, value);
    return (): void => clearTimeout(timer);
  }, [value]);
  return settled;
}

/** Keeps each change at once, and puts it in the address at a pause. False while it does not fit. */
export function useAddress(state: State, arrival: Arrival): boolean {
  const [fits, setFits] = useState(true);
  useLayoutEffect(() => {
    if (state === arrival.state && !arrival.isDraft) return;
    saveDraft(state);
    const timer = setTimeout(() => setFits(saveInAddress(state)), PAUSE_MS);
    return (): void => clearTimeout(timer);
  }, [state, arrival]);
  return fits;
}
