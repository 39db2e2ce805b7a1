import * as React from "react";
import type { Cache } from "./cache.js";
import { own as ask } from "./caller.js";

interface WithInternals {
  __CLIENT_INTERNALS_DO_NOT_USE_OR_WARN_USERS_THEY_CANNOT_UPGRADE?: { H?: unknown };
}

/** As the inline helper, but it spares the error that React logs for a hook outside any render. */
export function own(hook: (size: number) => Cache, size: number, owner: unknown): Cache {
  // Should this field go, only the log comes back.
  const internals = (React as WithInternals)
    .__CLIENT_INTERNALS_DO_NOT_USE_OR_WARN_USERS_THEY_CANNOT_UPGRADE;
  return internals?.H === null ? [] : ask(hook, size, owner);
}
