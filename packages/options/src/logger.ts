// The events have the shapes of React Compiler's, so that loggers written for it work.
import type { SourceLocation } from "@babel/types";
import type { Unit } from "@rote/hir";
import type { Category, Diagnostic } from "@rote/pipeline";

type Location = SourceLocation | null;

export type LoggerEvent =
  | {
      kind: "CompileSuccess";
      fnLoc: Location;
      fnName: string | null;
      memoSlots: number;
      memoBlocks: number;
      memoValues: number;
      prunedMemoBlocks: number;
      prunedMemoValues: number;
    }
  /** A problem in code that stays as written. */
  | { kind: "CompileError"; fnLoc: Location; detail: EventDetail }
  /** A problem in a function that is compiled all the same. */
  | { kind: "CompileDiagnostic"; fnLoc: Location; detail: EventDetail }
  | { kind: "CompileSkip"; fnLoc: Location; reason: string; loc: Location }
  | { kind: "PipelineError"; fnLoc: Location; data: string };

/** A function after one pass. */
export interface DebugValue {
  kind: "debug";
  /** The pass. */
  name: string;
  /** The printed IR, with every fact so far. */
  value: string;
  functionName: string | null;
  /** The next pass changes it, so read it at once. */
  unit: Unit;
}

export interface Logger {
  logEvent?(filename: string | null, event: LoggerEvent): void;
  debugLogIRs?(value: DebugValue): void;
}

export interface EventSuggestion {
  /** React Compiler's number for "replace". */
  op: 3;
  range: [number, number];
  description: string;
  text: string;
}

/** A diagnostic, as an event carries it. */
export interface EventDetail {
  readonly diagnostic: Diagnostic;
  readonly category: Category;
  readonly reason: string;
  readonly description: string;
  readonly severity: "Error" | "Warning";
  readonly loc: Location;
  readonly suggestions: EventSuggestion[];
  readonly options: Pick<
    EventDetail,
    "category" | "reason" | "description" | "loc" | "suggestions"
  >;
  primaryLocation(): Location;
  printErrorMessage(source: string): string;
}
