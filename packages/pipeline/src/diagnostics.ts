import type { Node } from "@babel/types";

/** React Compiler's category names, which lint rules and loggers go by. */
export type BuiltinCategory =
  | "AutomaticEffectDependencies"
  | "CapitalizedCalls"
  | "Config"
  | "DependencyLists"
  | "EffectDependencies"
  | "EffectDerivationsOfState"
  | "EffectExhaustiveDependencies"
  | "EffectSetState"
  | "ErrorBoundaries"
  | "Fire"
  | "Gating"
  | "Globals"
  | "Hooks"
  | "Immutability"
  | "IncompatibleLibrary"
  | "Invariant"
  | "MemoDependencies"
  | "PreserveManualMemo"
  | "Purity"
  | "Refs"
  | "RenderSetState"
  | "StaticComponents"
  | "Suppression"
  | "Syntax"
  | "Todo"
  | "UnsupportedSyntax"
  | "UseMemo"
  | "VoidUseMemo";

/** One of those, or any name that a user's rule gives itself. */
export type Category = BuiltinCategory | (string & {});

/** A place in the source. Nodes and comments are spans. */
export type Span = Pick<Node, "start" | "end" | "loc">;

/** Where a finding about a whole function points. */
export function headOf(node: Node): Span {
  return ("id" in node && node.id) || node;
}

/** The wording of one kind of problem. */
export interface DiagnosticEntry<Details = void> {
  /** Stable, in kebab case. */
  readonly code: string;
  readonly category: Category;
  readonly severity: "error" | "warning";
  /** Whether the build must stop, because the code would fail at run time. */
  readonly fatal?: boolean;
  /** Whether the code works as it is, so that the report only informs and must fail nothing. */
  readonly harmless?: boolean;
  readonly message: (details: Details) => string;
  /** What an incompatible library does, in the same words wherever it is used. */
  readonly library?: (details: Details) => string;
  readonly why: string;
  readonly fix: string;
}

export interface RelatedSpan {
  readonly span: Span;
  readonly message: string;
  /** Set where the place is in another file. */
  readonly file?: string;
}

/** A mechanical fix: replace the text between two offsets. */
export interface Suggestion {
  readonly description: string;
  readonly start: number;
  readonly end: number;
  readonly text: string;
}

export interface DiagnosticExtras {
  readonly related?: readonly RelatedSpan[];
  readonly suggestions?: readonly Suggestion[];
  /** Advice that fits this case better than the entry's. */
  readonly fix?: string;
}

export interface Diagnostic extends Required<DiagnosticExtras> {
  readonly code: string;
  readonly category: Category;
  readonly severity: "error" | "warning";
  readonly fatal: boolean;
  readonly harmless: boolean;
  readonly message: string;
  readonly library: string | null;
  readonly why: string;
  readonly fix: string;
  readonly span: Span;
}

export function defineDiagnostic<Details = void>(
  entry: DiagnosticEntry<Details>,
): DiagnosticEntry<Details> {
  return entry;
}

export function createDiagnostic<Details>(
  entry: DiagnosticEntry<Details>,
  { start, end, loc }: Span,
  details: Details,
  { related = [], suggestions = [], fix = entry.fix }: DiagnosticExtras = {},
): Diagnostic {
  const { code, category, severity, fatal = false, harmless = false, why } = entry;
  const message = entry.message(details);
  const library = entry.library?.(details) ?? null;
  const span = { start, end, loc };
  return {
    code,
    category,
    severity,
    fatal,
    harmless,
    message,
    library,
    why,
    fix,
    span,
    related,
    suggestions,
  };
}
