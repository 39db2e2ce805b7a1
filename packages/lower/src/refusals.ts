import type { Node } from "@babel/types";
import { MAX_NESTING } from "@rote/hir";
import { defineDiagnostic, type DiagnosticEntry } from "@rote/pipeline";

export const dynamicScope = defineDiagnostic<Node>({
  code: "dynamic-scope",
  category: "UnsupportedSyntax",
  severity: "warning",
  message: ({ type }) =>
    `This function is left as written because it uses \`${type === "WithStatement" ? "with" : "eval"}\``,
  why: "`with` and a direct `eval` decide at run time which variable a name means.",
  fix: "Move the code into a function outside the component, and pass it what it needs.",
});

export const unknownSyntax = defineDiagnostic<Node>({
  code: "unknown-syntax",
  category: "UnsupportedSyntax",
  severity: "warning",
  message: ({ type }) => `This function is left as written because Rote does not know ${type}`,
  why: "The syntax is a proposal or an extension, and Rote does not guess what it does.",
  fix: "Run the plugin that compiles this syntax in an earlier Babel pass.",
});

export const tooDeep = defineDiagnostic<Node>({
  code: "function-too-deep",
  category: "UnsupportedSyntax",
  severity: "warning",
  message: () =>
    `This function is left as written because it nests over ${MAX_NESTING} levels deep`,
  why: "The limit keeps a build from running out of stack.",
  fix: "Split the function, or name some of the nested parts.",
});

/** Ends the lowering of a function that has to stay as written. */
export class Refusal extends Error {
  constructor(
    readonly entry: DiagnosticEntry<Node>,
    readonly node: Node,
  ) {
    super(entry.code);
  }
}
