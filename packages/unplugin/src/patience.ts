import type { Resolve } from "./imports.js";

/** Counted in ticks, so that time in which the process was busy does not count. */
const TICK_MS = 100;
const MAX_IDLE_TICKS = 50;

/**
 * Stops asking a resolver that no longer answers. In Rollup a plugin may load a module in order to
 * resolve it, and in a cycle of imports that is the very module that waits for the answer.
 */
export class Patience {
  private readonly waiting = new Set<(answer: undefined) => void>();
  private timer: NodeJS.Timeout | undefined;
  private idleTicks = 0;
  private isExhausted = false;

  constructor(private readonly onExhausted: () => void) {}

  limit(resolve: Resolve): Resolve {
    return async (...question) => {
      if (this.isExhausted) return undefined;
      let giveUp!: (answer: undefined) => void;
      const givenUp = new Promise<undefined>((settle) => (giveUp = settle));
      this.waiting.add(giveUp);
      this.timer ??= setInterval(() => this.tick(), TICK_MS);
      try {
        return await Promise.race([resolve(...question), givenUp]);
      } finally {
        this.idleTicks = 0;
        this.waiting.delete(giveUp);
        if (this.waiting.size === 0) this.timer = void clearInterval(this.timer);
      }
    };
  }

  private tick(): void {
    if (++this.idleTicks < MAX_IDLE_TICKS) return;
    this.isExhausted = true;
    this.onExhausted();
    for (const giveUp of this.waiting) giveUp(undefined);
  }
}
