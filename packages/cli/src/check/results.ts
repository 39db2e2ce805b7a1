import type { PassedOver } from "@rote/babel-adapter";
import type { Failure } from "../failure.js";
import type { Status } from "../status.js";
import type { Caching } from "./caching.js";

/** Lines and columns count from 1, and the end column is exclusive. */
export interface Place {
  readonly line: number;
  readonly column: number;
  readonly endLine: number;
  readonly endColumn: number;
}

export interface FunctionResult {
  readonly name: string | null;
  readonly kind: "component" | "hook" | "other";
  readonly line: number;
  readonly status: Status;
  readonly slots: number;
}

/** It looks like a component or a hook and is not compiled, which is no problem. */
export interface PassedOverResult extends Omit<PassedOver, "span"> {
  readonly line: number;
}

export interface Problem extends Place {
  readonly code: string;
  readonly category: string;
  readonly severity: "error" | "warning";
  /** The name of the component or hook; null outside of one, or if it has none. */
  readonly function: string | null;
  readonly message: string;
  /** What an incompatible library does. */
  readonly library: string | null;
  readonly why: string;
  readonly fix: string;
  readonly related: readonly (Place & { readonly message: string })[];
  /** The problem with its code frames, if the report prints them. */
  readonly text: string | null;
  /** Whether the baseline accepts it. */
  readonly known: boolean;
}

/** Plain data, so that it can come from a worker thread. */
export interface FileResult {
  /** Relative to the current folder. */
  readonly path: string;
  readonly functions: readonly FunctionResult[];
  readonly passedOver: readonly PassedOverResult[];
  readonly problems: readonly Problem[];
  /** Empty unless the baseline tracks it. */
  readonly caching: readonly Caching[];
  readonly failure: Failure | null;
}

export function newProblems({ problems }: FileResult): Problem[] {
  return problems.filter(({ known }) => !known);
}
