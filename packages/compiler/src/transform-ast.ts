import { applyToAst, unshareNodes } from "@rote/edits";
import type { ResolvedOptions } from "@rote/options";
import { compileModule, type Module, type Project } from "@rote/program";
import { turnAway } from "./admit.js";
import { checkPasses } from "./check-passes.js";
import { mayHoldReact } from "./may-hold-react.js";
import type { FlowParser } from "./parse.js";
import { defaultPipeline } from "./pipeline.js";
import { withoutIgnored } from "./report/ignore.js";
import { publish } from "./report/publish.js";
import { parseSnippet } from "./snippets.js";
import { summaryPasses } from "./summary-passes.js";

/** A parsed file. Its text is empty if the tree came without one. */
export interface ParsedModule extends Module {
  /** Whether another tool has claimed a name that is not in the tree yet. */
  readonly isReserved?: (name: string) => boolean;
  /** Whether another tool has edited the tree, and so may have put one node in several places. */
  readonly mayShareNodes?: boolean;
  /** Where imports are followed, if there is a `filename`. */
  readonly project?: Project | null;
  /** For imported files. See `TransformOptions`. */
  readonly parseFlow?: FlowParser;
}

/** Compiles a module's Babel tree in place, and returns whether it has changed. Throws as `transform` does. */
export function transformAst(parsed: ParsedModule, options: ResolvedOptions): boolean {
  const { program, source, filename, isReserved, project, parseFlow } = parsed;
  if (source !== "" && !mayHoldReact(source, options)) return false;
  const hasCopies = parsed.mayShareNodes === true && unshareNodes(program);
  const { passes } = options.pipeline ?? defaultPipeline;
  const module =
    turnAway(source, filename, options) ??
    compileModule(parsed, options, {
      passes,
      checkPasses,
      summaryPasses: summaryPasses(parseFlow),
      project,
      isReserved,
    });
  publish(withoutIgnored(module, parsed.comments, options), options, source, filename);
  if (module.edits.length === 0) return hasCopies;
  applyToAst(program, module.edits, parseSnippet);
  return true;
}
