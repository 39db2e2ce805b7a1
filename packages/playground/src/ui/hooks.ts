import { useEffect, useRef, useState } from "react";
import { connect } from "../compiler/client.js";
import type { Result } from "../compiler/compile.js";
import { writeLink, type State } from "../link.js";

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

/** Puts the state in the address bar. False if it does not fit. */
export function saveInUrl(state: State): boolean {
  const fragment = writeLink(state);
  history.replaceState(null, "", `#${fragment ?? ""}`);
  return fragment !== null;
}
