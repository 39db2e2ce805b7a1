// The helpers of caller.ts, with what a module that imports React can add to them.
import { internalsOfReact, type Cache } from "./cache.js";
import { byReact as hasContext, own as ask } from "./caller.js";

/** As the inline helper, but it spares the error that React logs for a hook outside any render. */
export function own(hook: (size: number) => Cache, size: number, owner: unknown): Cache {
  // Should these fields go, only the log comes back. Only a development build logs, and has `actQueue`.
  const internals = internalsOfReact();
  return internals?.H === null && "actQueue" in internals ? [] : ask(hook, size, owner);
}

/** As the inline helper, but where `c` is React's own, and so no real hook, any caller may ask. */
export function byReact(args: readonly unknown[], second = 0): boolean {
  return internalsOfReact() !== undefined || hasContext(args, second);
}
