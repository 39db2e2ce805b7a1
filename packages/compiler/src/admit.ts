import { isBuiltCommonJs } from "@rote/knowledge";
import { includesFile, type ResolvedOptions } from "@rote/options";
import { createDiagnostic, defineDiagnostic } from "@rote/pipeline";
import { untouchedModule, type CompiledModule } from "@rote/program";
import { mayHoldReact } from "./may-hold-react.js";

/** A module with more characters than this is left as written, and counts as a package if it is imported. */
export const MAX_SOURCE_LENGTH = 1_000_000;

export const fileTooLarge = defineDiagnostic({
  code: "file-too-large",
  category: "UnsupportedSyntax",
  severity: "warning",
  message: () => `This file is left as written because it has over ${MAX_SOURCE_LENGTH} characters`,
  why: "A file of this size is a bundle or generated data, and would take a build's memory.",
  fix: "Compile its sources instead, or move its components into a file of their own.",
});

const START = { line: 1, column: 0, index: 0 };

/** The place of a diagnostic about a whole file. */
export const START_OF_FILE = {
  start: 0,
  end: 0,
  loc: { start: START, end: START, filename: "", identifierName: undefined },
};

/** The result for a file that is not even looked at, or null for one to compile. */
export function turnAway(
  source: string,
  filename: string | null,
  options: ResolvedOptions,
): CompiledModule | null {
  if (!includesFile(options, filename)) return untouchedModule();
  if (isBuiltCommonJs(source)) return untouchedModule();
  if (source.length <= MAX_SOURCE_LENGTH) return null;
  if (!mayHoldReact(source, options)) return untouchedModule();
  return untouchedModule(createDiagnostic(fileTooLarge, START_OF_FILE, undefined));
}
