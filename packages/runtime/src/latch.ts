// This function is also written into compiled modules, like those in helpers.ts.
import type { Cache } from "./cache.js";
import { slotFor } from "./helpers.js";

type Read = () => unknown[];

/** Where the dispatch of an event stood when a render was committed, and what was on the screen until then. */
type Moment = [event: Event, target: unknown, phase: number, read: Read];

export interface Latch {
  /** The variables of the render that is on the screen. */
  (): unknown[];
  /** A function that never changes, and calls the one at `index`. Any other `value` is given back. */
  <T>(index: number, value: T, home?: Cache, place?: number): T;
  /** The effect that commits the latest render. */
  commit: () => void;
  put(read: Read): void;
}

/**
 * Lets event handlers read a component's variables, and yet keep their identity.
 *
 * React collects an event's handlers before it calls the first. So a commit in the middle of that,
 * by `flushSync`, is hidden from the rest of them.
 */
export function latch(cache: Cache, slot: number, read: Read): Latch {
  let latest = cache[slotFor(cache, slot)] as Latch | null;
  if (!latest) {
    const moments: Moment[] = [],
      relays: unknown[] = [];
    latest = cache[slot] = ((index?: number, value?: unknown, home = relays, place = index!) => {
      if (index! >= 0)
        return typeof value === "function"
          ? (home[place] ??= (...args: unknown[]): unknown =>
              // eslint-disable-next-line prefer-spread -- A spread would pass the array as `this`.
              (latest!()[index!] as typeof value).apply(void 0, args))
          : value;
      for (const [event, target, phase, shown] of moments)
        if (
          event === globalThis.window.event &&
          event.currentTarget === target &&
          event.eventPhase === phase
        )
          return shown();
      return read();
    }) as Latch;
    latest.put = (next): void => {
      const event = globalThis.window?.event;
      if (event && moments.push([event, event.currentTarget, event.eventPhase, read]) < 2)
        globalThis.queueMicrotask(() => (moments.length = 0));
      read = next;
    };
  }
  latest.commit = latest.put.bind(0, read);
  return latest;
}
