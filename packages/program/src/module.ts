import type { Comment, Program } from "@babel/types";
import type { Edits } from "@rote/edits";
import type { Unit, ValueReport } from "@rote/hir";
import type { Diagnostic, Pass, Span, Target } from "@rote/pipeline";
import type { PassedOver } from "./passed-over.js";
import type { Link } from "./project/project-file.js";
import type { Project } from "./project/project.js";

/** A parsed file. */
export interface Module {
  readonly program: Program;
  /** In source order. */
  readonly comments: readonly Comment[];
  readonly source: string;
  readonly filename: string | null;
}

/** How the functions and variables around a compiled function are summarised. */
export interface SummaryPasses {
  /** Those that need no other summary. They run once. */
  readonly first: readonly Pass[];
  /** Those that end with the fact `summary`. In a cycle they run again. */
  readonly last: readonly Pass[];
  /** Gives null for a text that cannot be parsed. */
  parse(source: string, filename: string): Module | null;
}

/** What the caller brings, so that this package depends on no pass. */
export interface Host {
  readonly passes: readonly Pass[];
  /** Those that `validateUncompiledFunctions` runs on code that stays as written. They only report. */
  readonly checkPasses?: readonly Pass[];
  /** Where only diagnostics are wanted, these go first. `passes` then run only on a function that they skip. */
  readonly screenPasses?: readonly Pass[] | undefined;
  readonly summaryPasses: SummaryPasses;
  /** Where imports are followed, if anywhere. */
  readonly project?: Project | null | undefined;
  /** Fills a compiled function's `values`. */
  readonly explain?: ((unit: Unit) => ValueReport[]) | undefined;
  /** Whether another tool has claimed a name that is not in the tree yet. */
  readonly isReserved?: ((name: string) => boolean) | undefined;
}

export interface FunctionReport {
  readonly name: string | null;
  readonly kind: Target["kind"];
  readonly span: Span;
  readonly status: "compiled" | "skipped" | "opted-out";
  /** The size of its cache. */
  readonly slots: number;
  readonly diagnostics: readonly Diagnostic[];
  /** What is cached, and why the rest is not. Empty unless `explain` is on. */
  readonly values: readonly ValueReport[];
}

/** A function's report, with what only the logger is told. */
export interface Outcome {
  readonly report: FunctionReport;
  readonly optOut: { readonly directive: string; readonly span: Span } | null;
  /** The stack of an internal error. */
  readonly crash: string | null;
  readonly guards: number;
  readonly prunedGuards: number;
}

export interface CompiledModule {
  /** In source order. */
  readonly outcomes: readonly Outcome[];
  /** In source order. */
  readonly passedOver: readonly PassedOver[];
  /** Those that belong to no function's report. */
  readonly diagnostics: readonly Diagnostic[];
  /** Empty if the module stays as it is. */
  readonly edits: readonly Edits[];
  /** The imports that were followed, in this file and in others. */
  readonly links: () => Link[];
}
