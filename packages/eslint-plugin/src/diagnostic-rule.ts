import type { Diagnostic } from "@rote/babel-adapter";
import type { Rule, SourceCode } from "eslint";
import { Analysis } from "./analysis.js";
import type { DiagnosticRule } from "./catalogue.js";

/** The rule that reports some categories of the compiler's diagnostics. */
export function createDiagnosticRule(definition: DiagnosticRule): Rule.RuleModule {
  const { description, recommended, environment, covers, except = [] } = definition;
  return {
    meta: {
      type: "problem",
      docs: { description, recommended: recommended !== undefined },
      hasSuggestions: true,
      schema: [],
      // The wording is the compiler's. As data, the user's names in it are never read as a template.
      messages: { text: "{{text}}" },
    },
    create(context): Rule.RuleListener {
      const analysis = Analysis.of(context);
      Object.assign(analysis.environment, environment);
      analysis.rules.push(definition);
      return {
        Program(): void {
          const { diagnostics, failure } = analysis.findings;
          if (failure !== null && covers(failure.category)) {
            const loc = { line: failure.line, column: 0 };
            context.report({ loc, messageId: "text", data: { text: failure.message } });
          }
          for (const diagnostic of diagnostics) {
            if (!covers(diagnostic.category) || except.includes(diagnostic.code)) continue;
            context.report(describe(diagnostic, context.sourceCode));
          }
        },
      };
    },
  };
}

function describe(diagnostic: Diagnostic, sourceCode: SourceCode): Rule.ReportDescriptor {
  const { span, message, related, why, fix, suggestions } = diagnostic;
  const notes = related.map((note) => `${note.message} (line ${note.span.loc?.start.line}).`);
  return {
    loc: {
      start: sourceCode.getLocFromIndex(span.start ?? 0),
      end: sourceCode.getLocFromIndex(span.end ?? 0),
    },
    messageId: "text",
    data: { text: [`${message}.`, ...notes, why, fix].join(" ") },
    suggest: suggestions.map(({ description, start, end, text }) => ({
      messageId: "text",
      data: { text: description },
      fix: (fixer): Rule.Fix => fixer.replaceTextRange([start, end], text),
    })),
  };
}
