import type { Comment } from "@babel/types";
import type { ResolvedOptions } from "@rote/options";
import type { Diagnostic } from "@rote/pipeline";
import type { CompiledModule } from "@rote/program";

/** The codes come next, and then any reason after `--`. */
const IGNORE_COMMENT = /^\s*rote-ignore-next-line(?:\s|$)/;

/** By line: the codes that a comment above it names. None stands for all. */
function ignoredLines(comments: readonly Comment[]): Map<number, readonly string[]> {
  const lines = new Map<number, readonly string[]>();
  for (const { value, loc } of comments) {
    if (loc == null || !IGNORE_COMMENT.test(value)) continue;
    const [listed] = value.replace(IGNORE_COMMENT, "").split("--");
    lines.set(loc.end.line + 1, listed!.match(/[^\s,]+/g) ?? []);
  }
  return lines;
}

/** Drops the reports that `ignoreCodes` or a comment turns off. The edits stay, and so does what is fatal. */
export function withoutIgnored(
  module: CompiledModule,
  comments: readonly Comment[],
  { ignoreCodes }: ResolvedOptions,
): CompiledModule {
  const lines = ignoredLines(comments);
  if (lines.size === 0 && ignoreCodes.length === 0) return module;
  const isKept = ({ code, fatal, span }: Diagnostic): boolean => {
    const listed = lines.get(span.loc?.start.line ?? 0);
    return fatal || !(ignoreCodes.includes(code) || listed?.length === 0 || listed?.includes(code));
  };
  const outcomes = module.outcomes.map((outcome) => {
    const diagnostics = outcome.report.diagnostics.filter(isKept);
    return { ...outcome, report: { ...outcome.report, diagnostics } };
  });
  return { ...module, outcomes, diagnostics: module.diagnostics.filter(isKept) };
}
