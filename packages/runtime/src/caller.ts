// These functions are also written into compiled modules, like those in helpers.ts.
import type { Cache } from "./cache.js";

/**
 * The next cache of the component that React is rendering, emptied unless `owner` had it last.
 * Where `hook` refuses, as in a handler or a class, it is one that is thrown away.
 */
export function own(hook: (size: number) => Cache, size: number, owner: unknown): Cache {
  try {
    const cache = hook(size);
    if (cache[0] !== owner) cache.fill(null)[0] = owner;
    return cache;
  } catch {
    return [];
  }
}

/**
 * The cache of one call of a hook, which `home` stands for. If a plain call has shifted the order,
 * `cache` is another's, and gets what this call had last.
 */
export function keep(cache: Cache, home: Cache[]): Cache {
  // Another call may have taken the last one over, when React renders again without copying.
  if (cache[0] !== home)
    Object.assign(cache.fill(null), home[0]?.[0] === home && home[0])[0] = home;
  return (home[0] = cache);
}

/** Whether `args[second]` is the last argument, and the empty context that React 17 and 18 pass. */
export function byReact(args: readonly unknown[], second = 0): boolean {
  const context = args[second];
  return (
    args.length === second + 1 && context?.constructor === Object && !Object.keys(context).length
  );
}
