import type { Rule } from "eslint";
import { Analysis } from "./analysis.js";
import { unwrapMemo, type Call } from "./unwrap-memo.js";

export const noRedundantMemo: Rule.RuleModule = {
  meta: {
    type: "suggestion",
    docs: {
      description: "Point out useMemo and useCallback calls that the compiler makes redundant",
      recommended: false,
    },
    hasSuggestions: true,
    schema: [],
    messages: {
      redundant: "`{{hook}}` is redundant: Rote caches this value without it.",
      remove: "Remove `{{hook}}`",
    },
  },
  create(context): Rule.RuleListener {
    const analysis = Analysis.of(context);
    analysis.explains = true;
    let startByEnd: Map<number, number>;
    return {
      Program(): void {
        startByEnd = new Map(
          analysis.findings.redundantMemos.map(({ start, end }) => [end, start]),
        );
      },
      CallExpression(call: Call): void {
        const [start, end] = call.range!;
        if (startByEnd.get(end) !== start) return;
        const data = { hook: context.sourceCode.getText(call.callee) };
        const text = unwrapMemo(call, context.sourceCode);
        const suggest: Rule.SuggestionReportDescriptor[] =
          text === null
            ? []
            : [{ messageId: "remove", data, fix: (fixer) => fixer.replaceText(call, text) }];
        context.report({ node: call.callee, messageId: "redundant", data, suggest });
      },
    };
  },
};
