import { badModuleDescription } from "@rote/knowledge";
import * as lower from "@rote/lower";
import { internalError } from "@rote/pipeline";
import * as program from "@rote/program";
import * as ssa from "@rote/ssa";
import * as transforms from "@rote/transforms";
import * as validations from "@rote/validations";
import { fileTooLarge } from "./admit.js";

/** The code of every diagnostic that Rote can report, sorted. */
export function diagnosticCodes(): string[] {
  const exported = [lower, ssa, program, transforms, validations].flatMap(Object.values<unknown>);
  const codes = [badModuleDescription, internalError, fileTooLarge, ...exported].flatMap((entry) =>
    entry instanceof Object && "code" in entry ? [String(entry.code)] : [],
  );
  return [...new Set(codes)].sort();
}
