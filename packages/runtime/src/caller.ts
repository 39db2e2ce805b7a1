// These functions are also written into compiled modules, like those in helpers.ts.
import type { Cache } from "./cache.js";

/**
 * The next cache of the component that React 19 is rendering, emptied unless `owner` had it last.
 * Where `hook` refuses, as in a handler or a class, it is one that is thrown away.
 */
export function own(hook: (size: number) => Cache, size: number, owner: unknown): Cache {
  try {
    const cache = hook(size);
    if (cache[0] !== owner) cache.fill(undefined)[0] = owner;
    return cache;
  } catch {
    return [];
  }
}

/**
 * Whether `args[second]` is a component's second and last argument as React passes it: an empty
 * legacy context on 17 and 18, and `undefined` on 19, where code compiled for those runs too.
 */
export function byReact(args: readonly unknown[], second = 0): boolean {
  const context = args[second];
  return (
    args.length === second + 1 &&
    (context === undefined || (context?.constructor === Object && !Object.keys(context).length))
  );
}
