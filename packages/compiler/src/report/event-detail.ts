import type { EventDetail, EventSuggestion } from "@rote/options";
import type { Category, Diagnostic } from "@rote/pipeline";
import { formatDiagnostic } from "./format.js";

export class DiagnosticDetail implements EventDetail {
  readonly category: Category;
  readonly reason: string;
  readonly description: string;
  readonly severity: "Error" | "Warning";
  readonly loc: EventDetail["loc"];
  readonly suggestions: EventSuggestion[];

  constructor(
    readonly diagnostic: Diagnostic,
    private readonly filename: string | null,
  ) {
    this.category = diagnostic.category;
    this.reason = diagnostic.message;
    this.description = `${diagnostic.why} ${diagnostic.fix}`;
    this.severity = diagnostic.severity === "error" ? "Error" : "Warning";
    this.loc = diagnostic.span.loc ?? null;
    this.suggestions = diagnostic.suggestions.map(({ start, end, description, text }) => {
      return { op: 3, range: [start, end], description, text };
    });
  }

  get options(): EventDetail["options"] {
    const { category, reason, description, loc, suggestions } = this;
    return { category, reason, description, loc, suggestions };
  }

  primaryLocation(): EventDetail["loc"] {
    return this.loc;
  }

  printErrorMessage(source: string): string {
    return formatDiagnostic(this.diagnostic, source, this.filename);
  }

  toString(): string {
    return `${this.severity}: ${this.reason}. ${this.description}`;
  }
}
