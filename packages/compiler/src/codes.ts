import { badModuleDescription } from "@rote/knowledge";
import * as lower from "@rote/lower";
import { internalError, type Diagnostic } from "@rote/pipeline";
import * as program from "@rote/program";
import * as transforms from "@rote/transforms";
import * as validations from "@rote/validations";
import { fileTooLarge } from "./admit.js";

/** The code of every diagnostic that Rote can report, sorted. */
export function diagnosticCodes(): string[] {
  const exported = [lower, program, transforms, validations].flatMap(Object.values<unknown>);
  const codes = [badModuleDescription, internalError, fileTooLarge, ...exported].flatMap((entry) =>
    entry instanceof Object && "code" in entry ? [String(entry.code)] : [],
  );
  return [...new Set(codes)].sort();
}

/** A server component is async by design. It is reported as skipped, but there is nothing to fix. */
export function isProblem({ code }: Diagnostic): boolean {
  return code !== program.suspendingFunction.code;
}
