import * as React from "react";

/** Marks a call in an effect for `enableFire`. The compiler removes it, so it never runs. */
export function fire<Result>(_call: Result): Result {
  throw new Error("`fire` was not compiled. Turn on Rote's option `environment.enableFire`.");
}

/** A function that never changes, and calls the `callback` of the latest committed render. */
export function useFire<Args extends unknown[], Result>(
  callback: (...args: Args) => Result,
): (...args: Args) => Result {
  const latest = React.useRef(callback);
  // Either one runs before the effects that are declared after it; React 17 lacks the first.
  const useEarlyEffect = React.useInsertionEffect ?? React.useLayoutEffect;
  useEarlyEffect(() => {
    latest.current = callback;
  });
  return React.useState(
    () =>
      (...args: Args): Result =>
        (0, latest.current)(...args),
  )[0];
}
