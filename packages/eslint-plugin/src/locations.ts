// Where a report is shown, so that the disable comments written for eslint-plugin-react-hooks cover it.
import type { Diagnostic } from "@rote/babel-adapter";
import type { AST, Rule, SourceCode } from "eslint";
import type { DiagnosticRule } from "./catalogue.js";

/** The nearest node at or around `node` that is an argument of a call, but not its first. */
function listAround(node: Rule.Node | null): Rule.Node | null {
  for (let at = node; at !== null; at = at.parent) {
    const { parent } = at;
    if (parent?.type === "CallExpression" && parent.arguments.slice(1).some((each) => each === at))
      return at;
  }
  return null;
}

/** @param diagnostics All that the rule reports in this file. */
export function locator(
  diagnostics: readonly Diagnostic[],
  { reportsAtList = [], gathersListAt }: DiagnosticRule,
  sourceCode: SourceCode,
): (diagnostic: Diagnostic) => AST.SourceLocation {
  const gathering = new Set(
    diagnostics.filter(({ code }) => code === gathersListAt).map(({ span }) => span.start),
  );
  return ({ span, code }) => {
    const start = sourceCode.getLocFromIndex(span.start ?? 0);
    const own = { start, end: sourceCode.getLocFromIndex(span.end ?? 0) };
    const isAboutEntry = reportsAtList.includes(code);
    if (!isAboutEntry && gathering.size === 0) return own;
    const node = sourceCode.getNodeByRangeIndex(span.start!) as Rule.Node | null;
    const list = listAround(node);
    if (list?.parent?.type !== "CallExpression") return own;
    const { callee } = list.parent;
    if (gathering.has(callee.range![0]) && callee.loc!.start.line < start.line) return callee.loc!;
    const isMoved = isAboutEntry && node!.type !== "Literal" && list.loc!.start.line < start.line;
    return isMoved ? list.loc! : own;
  };
}
