import type { Comment } from "@babel/types";
import { lintCommandIn, REACT_LINT_RULES, suppressesFlowReactRule } from "@rote/knowledge";
import type { ResolvedOptions } from "@rote/options";
import type { Suppression } from "@rote/pipeline";

const LINE_BREAK = /\r\n?|[\n\u2028\u2029]/g;

export interface RuleSuppression extends Suppression {
  /** Whether the options ask for the functions that it touches to be left as written. */
  readonly skips: boolean;
}

/** The offset at which the line after that of `offset` starts. */
function nextLine(source: string, offset: number): number {
  LINE_BREAK.lastIndex = offset;
  return LINE_BREAK.test(source) ? LINE_BREAK.lastIndex : Math.max(offset, source.length);
}

/** Finds the comments that turn a React rule off, with the text that each covers. */
export function findSuppressions(
  comments: readonly Comment[],
  source: string,
  { eslintSuppressionRules, flowSuppressions }: ResolvedOptions,
): RuleSuppression[] {
  const found: RuleSuppression[] = [];
  const rules = eslintSuppressionRules ?? REACT_LINT_RULES;
  const open = new Map<string, Comment>();
  const add = (comment: Comment, start: number, end: number): void => {
    found.push({ comment, start, end, skips: eslintSuppressionRules !== null });
  };
  for (const comment of comments) {
    const { value, start = 0, end = 0 } = comment;
    const command = lintCommandIn(value);
    if (command === null) {
      if (flowSuppressions === false || !suppressesFlowReactRule(value)) continue;
      const skips = flowSuppressions === true;
      found.push({ comment, start, end: nextLine(source, nextLine(source, end)), skips });
      continue;
    }
    const { action, rules: listed } = command;
    const named = rules.filter((rule) => listed.includes(rule));
    if (action === "enable") {
      for (const rule of listed.length === 0 ? rules : named) {
        const opener = open.get(rule);
        if (open.delete(rule)) add(opener!, opener!.start ?? 0, end);
      }
    } else if (action === "disable") {
      for (const rule of named) if (!open.has(rule)) open.set(rule, comment);
    } else if (named.length > 0) {
      const lineEnd = nextLine(source, end);
      if (action === "disable-line")
        add(comment, start - (comment.loc?.start.column ?? 0), lineEnd);
      else add(comment, start, nextLine(source, lineEnd));
    }
  }
  for (const comment of new Set(open.values())) add(comment, comment.start ?? 0, Infinity);
  return found;
}
