import { defineDiagnostic, type DiagnosticEntry } from "./diagnostics.js";

export const internalError: DiagnosticEntry<{ step: string; error: unknown }> = defineDiagnostic({
  code: "internal-error",
  category: "Invariant",
  severity: "error",
  message: ({ step, error }) =>
    `This function is left as written because ${step} failed: ${error instanceof Error ? error.message : String(error)}`,
  why: "This is a fault in Rote or in a custom pass, not in your code.",
  fix: 'Please report it with the function\'s source. "use no memo" silences it.',
});
