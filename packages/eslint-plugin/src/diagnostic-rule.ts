import { relative } from "node:path";
import type { Diagnostic } from "@rote/babel-adapter";
import type { AST, Rule } from "eslint";
import { Analysis } from "./analysis.js";
import type { DiagnosticRule } from "./catalogue.js";
import { locator } from "./locations.js";
import { applyOptions, optionsOf } from "./rule-options.js";

/** The rule that reports some categories of the compiler's diagnostics. */
export function createDiagnosticRule(definition: DiagnosticRule): Rule.RuleModule {
  const { description, recommended, environment, covers, except = [], options } = definition;
  return {
    meta: {
      type: "problem",
      docs: { description, recommended: recommended !== undefined },
      hasSuggestions: true,
      ...(options?.enableDangerousAutofixThisMayCauseInfiniteLoops && { fixable: "code" }),
      schema: options ? [{ type: "object", properties: options, additionalProperties: false }] : [],
      // The wording is the compiler's. As data, the user's names in it are never read as a template.
      messages: { text: "{{text}}" },
    },
    create(context): Rule.RuleListener {
      const analysis = Analysis.of(context);
      Object.assign(analysis.environment, environment);
      applyOptions(context, analysis.environment);
      analysis.rules.push(definition);
      return {
        Program(): void {
          const { diagnostics, failure } = analysis.findings;
          if (failure !== null && covers(failure.category)) {
            const loc = { line: failure.line, column: 0 };
            context.report({ loc, messageId: "text", data: { text: failure.message } });
          }
          const own = diagnostics.filter(
            ({ category, code }) => covers(category) && !except.includes(code),
          );
          const locate = locator(own, definition, context.sourceCode);
          for (const diagnostic of own)
            context.report(describe(diagnostic, locate(diagnostic), context));
        },
      };
    },
  };
}

function describe(
  diagnostic: Diagnostic,
  loc: AST.SourceLocation,
  context: Rule.RuleContext,
): Rule.ReportDescriptor {
  const { message, related, why, fix, suggestions } = diagnostic;
  const notes = related.map(({ message, span, file }) => {
    const line = span.loc?.start.line;
    const place = file === undefined ? `line ${line}` : `${relative(context.cwd, file)}:${line}`;
    return `${message} (${place}).`;
  });
  const suggest = suggestions.map(({ description, start, end, text }) => ({
    messageId: "text",
    data: { text: description },
    fix: (fixer: Rule.RuleFixer): Rule.Fix => fixer.replaceTextRange([start, end], text),
  }));
  const fixes = optionsOf(context).enableDangerousAutofixThisMayCauseInfiniteLoops;
  return {
    loc,
    messageId: "text",
    data: { text: [`${message}.`, ...notes, why, fix].join(" ") },
    suggest,
    fix: fixes ? suggest[0]?.fix : undefined,
  };
}
