// The helpers of caller.ts, with what a module that imports React can add to them.
import * as React from "react";
import type { Cache } from "./cache.js";
import { byReact as hasContext, own as ask } from "./caller.js";

interface WithInternals {
  __COMPILER_RUNTIME?: unknown;
  __CLIENT_INTERNALS_DO_NOT_USE_OR_WARN_USERS_THEY_CANNOT_UPGRADE?: {
    H?: unknown;
    actQueue?: unknown;
  };
}

/** As the inline helper, but it spares the error that React logs for a hook outside any render. */
export function own(hook: (size: number) => Cache, size: number, owner: unknown): Cache {
  // Should these fields go, only the log comes back. Only a development build logs, and has `actQueue`.
  const internals = (React as WithInternals)
    .__CLIENT_INTERNALS_DO_NOT_USE_OR_WARN_USERS_THEY_CANNOT_UPGRADE;
  return internals?.H === null && "actQueue" in internals ? [] : ask(hook, size, owner);
}

/** As the inline helper, but where `c` is React's own, and so no real hook, any caller may ask. */
export function byReact(args: readonly unknown[], second = 0): boolean {
  return (React as WithInternals).__COMPILER_RUNTIME !== undefined || hasContext(args, second);
}
