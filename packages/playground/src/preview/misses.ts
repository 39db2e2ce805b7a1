import type { Profile } from "@rote/runtime";
import type { Miss } from "./protocol.js";

const MOST_MISSES = 10;

/** The guards that have missed most. The uncompiled side has none. */
export function readMisses(): Miss[] {
  const guards = (globalThis as { roteProfile?: () => Profile }).roteProfile?.().guards ?? [];
  return guards
    .filter(({ misses }) => misses > 0)
    .slice(0, MOST_MISSES)
    .map(({ code, file, line, misses, hits, inputs }) => {
      return {
        code,
        place: `${file}:${line}`,
        misses,
        hits,
        causes: inputs.map(({ text }) => text),
      };
    });
}
