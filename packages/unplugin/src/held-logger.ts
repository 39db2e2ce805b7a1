import type { Logger } from "@rote/babel-adapter";

/** A logger that holds its calls back, as a compilation may yet be thrown away. */
export function holdLogger(logger: Logger | null): { held: Logger | null; release(): void } {
  const calls: (() => void)[] = [];
  const held: Logger | null = logger && {
    logEvent: (filename, event) => void calls.push(() => logger.logEvent?.(filename, event)),
    // The compiler prints the IR only for a logger that asks for it.
    ...(logger.debugLogIRs && {
      debugLogIRs: (value) => void calls.push(() => logger.debugLogIRs?.(value)),
    }),
  };
  return { held, release: () => calls.forEach((call) => call()) };
}
