import * as React from "react";

/** The results and inputs of the guards of a function, or of one item of a list. */
export type Cache = unknown[];

const EMPTY = /* @__PURE__ */ Symbol.for("react.memo_cache_sentinel");

interface Internals {
  H: { useMemoCache(size: number): Cache } | null;
  actQueue?: unknown;
}

interface WithInternals {
  __COMPILER_RUNTIME?: { c(size: number): Cache };
  __CLIENT_INTERNALS_DO_NOT_USE_OR_WARN_USERS_THEY_CANNOT_UPGRADE?: Internals;
}

/** React 19's own state, through which `react/compiler-runtime` gets a cache too. */
export function internalsOfReact(): Internals | undefined {
  return (React as WithInternals).__CLIENT_INTERNALS_DO_NOT_USE_OR_WARN_USERS_THEY_CANNOT_UPGRADE;
}

function createCache(size: number): Cache {
  // Pushing keeps the array packed, where `new Array(size)` would leave it holey.
  const cache: Cache = [];
  while (cache.length < size) cache.push(EMPTY);
  // React DevTools knows a compiled component by this mark.
  return Object.assign(cache, { [EMPTY]: true });
}

/** The hook that gives a function its cache: React's own from version 19, and a `useMemo` before. */
export function c(size: number): Cache {
  const builtIn = (React as WithInternals).__COMPILER_RUNTIME;
  if (builtIn) return builtIn.c(size);
  // React 19.0 has the hook, and does not export it.
  const internals = internalsOfReact();
  return internals
    ? internals.H!.useMemoCache(size)
    : React.useMemo(() => createCache(size), [size]);
}
