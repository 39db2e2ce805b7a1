import { createDiagnostic } from "@rote/hir";
import {
  fileTooLarge,
  includesFile,
  MAX_SOURCE_LENGTH,
  untouchedModule,
  type CompiledModule,
  type ResolvedOptions,
} from "@rote/program";

const START = { line: 1, column: 0, index: 0 };

/** The place of a diagnostic about a whole file. */
export const START_OF_FILE = {
  start: 0,
  end: 0,
  loc: { start: START, end: START, filename: "", identifierName: undefined },
};

/** The result for a file that is not even looked at, or null for one to compile. */
export function passOver(
  source: string,
  filename: string | null,
  options: ResolvedOptions,
): CompiledModule | null {
  if (!includesFile(options, filename)) return untouchedModule();
  if (source.length <= MAX_SOURCE_LENGTH) return null;
  return untouchedModule(createDiagnostic(fileTooLarge, START_OF_FILE, undefined));
}
