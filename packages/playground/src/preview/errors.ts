/** `trace` says where, for a value that has no stack or one with none of the visitor's code. */
export type Report = (error: unknown, trace?: string) => void;

export function textOf(error: unknown): string {
  try {
    const isData = typeof error === "object" && !(error instanceof Error);
    return isData ? JSON.stringify(error) : String(error);
  } catch {
    return "Something was thrown that cannot be shown as text.";
  }
}

const blocked = (what: string): string => `The preview has no network, so it blocked ${what}`;

/** Reports what nothing catches, and what the frame's policy or sandbox blocks. */
export function watchErrors(report: Report): void {
  addEventListener("error", ({ error, message, filename, lineno, colno }) =>
    report(error ?? message, `${filename}:${lineno}:${colno}`),
  );
  addEventListener("unhandledrejection", ({ reason }) => report(reason));
  addEventListener("securitypolicyviolation", ({ effectiveDirective, blockedURI }) =>
    report(
      effectiveDirective === "form-action"
        ? "The preview cannot send a form. Call preventDefault() in its onSubmit."
        : blocked(blockedURI),
    ),
  );
  // The policy would refuse it as well, but with no line and only "Failed to fetch".
  window.fetch = (input): Promise<never> => {
    const error = new TypeError(
      blocked(`fetch("${input instanceof Request ? input.url : input}")`),
    );
    report(error);
    return Promise.reject(error);
  };
  // The sandbox skips these without a word. Each answers as if it had been dismissed.
  for (const [name, answer] of Object.entries({ alert: undefined, confirm: false, prompt: null })) {
    Reflect.set(window, name, (message: unknown = ""): unknown => {
      report(
        `The preview has no pop-ups, so it skipped ${name}("${textOf(message)}")`,
        new Error().stack,
      );
      return answer;
    });
  }
  // The sandbox's own error has no line.
  for (const name of ["localStorage", "sessionStorage"]) {
    Object.defineProperty(window, name, {
      get(): never {
        throw new Error(`The preview has no ${name}.`);
      },
    });
  }
}
