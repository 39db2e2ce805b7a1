import * as React from "react";

/** The results and inputs of the guards of a function, or of one item of a list. */
export type Cache = unknown[];

const EMPTY = /* @__PURE__ */ Symbol.for("react.memo_cache_sentinel");

interface WithCompilerRuntime {
  __COMPILER_RUNTIME?: { c(size: number): Cache };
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
  const builtIn = (React as WithCompilerRuntime).__COMPILER_RUNTIME;
  return builtIn ? builtIn.c(size) : React.useMemo(() => createCache(size), [size]);
}
