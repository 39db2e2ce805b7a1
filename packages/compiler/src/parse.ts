import { parse, type ParseError, type ParserPlugin } from "@babel/parser";
import type { File } from "@babel/types";
import { codeFrame } from "./report/format.js";

/** The source does not parse. Lines and columns count from 1. */
export class SourceError extends SyntaxError {
  override name = "SourceError";

  constructor(
    /** What is wrong, without the place. */
    readonly reason: string,
    readonly file: string | null,
    readonly line: number,
    readonly column: number,
    readonly frame: string,
  ) {
    super(`${file ?? "<source>"}:${line}:${column}: ${reason}\n${frame}`);
  }
}

/**
 * Reads the Flow that Babel's parser cannot, into a tree of Babel's shape with true positions.
 * Throws a `SyntaxError` with a `loc`. With `isImported`, the tree is only read, and never edited.
 */
export type FlowParser = (source: string, isImported?: boolean) => File;

const DECLARATION_FILE = /\.d\.(?:[^./\\]+\.)?[cm]?ts(?:\?.*)?$/i;

const PROPOSALS: ParserPlugin[] = [
  "decoratorAutoAccessors",
  "deferredImportEvaluation",
  "deprecatedImportAssert",
  "sourcePhaseImports",
];

function hasFlowPragma(source: string): boolean {
  return source.includes("@flow") && /(?:\/\/|\*)\s*@flow\b/.test(source);
}

/** A file with no name, or with another language's, may hold anything, and TSX reads the most. */
function dialectOf(source: string, filename: string): "ts" | "tsx" | "js" | "flow" {
  const extension = /\.[cm]?([jt]sx?)(?:\?.*)?$/i.exec(filename)?.[1]?.toLowerCase();
  if (extension === "ts" || extension === "tsx") return extension;
  if (hasFlowPragma(source)) return "flow";
  return extension === undefined ? "tsx" : "js";
}

const DIALECTS: Record<ReturnType<typeof dialectOf>, (filename: string) => ParserPlugin[]> = {
  ts: (filename) => [["typescript", { dts: DECLARATION_FILE.test(filename) }]],
  tsx: () => ["jsx", "typescript"],
  // Types need no pragma, but without one `f<T>(x)` is two comparisons.
  js: () => ["jsx", "flow"],
  flow: () => ["jsx", ["flow", { all: true }]],
};

function parseWithBabel(
  source: string,
  dialect: ParserPlugin[],
  sourceType: "module" | "script",
): File {
  // Only the standard has `export @sealed class`, and only the older form has `@a().b()`.
  const isStandard = /\bexport\s+@/.test(source);
  const file = parse(source, {
    sourceType,
    plugins: [...dialect, isStandard ? "decorators" : "decorators-legacy", ...PROPOSALS],
    // The text is copied, comments and all, so no node needs to know them.
    attachComment: false,
    allowReturnOutsideFunction: true,
    allowUndeclaredExports: true,
    errorRecovery: isStandard,
  });
  // TypeScript takes decorators of parameters beside either form.
  const fault = file.errors?.find(
    ({ reasonCode }) => reasonCode !== "UnsupportedParameterDecorator",
  );
  if (fault !== undefined) throw fault;
  return file;
}

/**
 * Parses a file in the dialect that its name and its `@flow` pragma give.
 * Throws a `SourceError`, or a `RangeError` if the nesting exhausts the parser's stack.
 */
export function parseModule(source: string, filename: string | null, parseFlow?: FlowParser): File {
  const dialect = dialectOf(source, filename ?? "");
  const plugins = DIALECTS[dialect](filename ?? "");
  const readings = [
    (): File => parseWithBabel(source, plugins, "module"),
    // No name tells a module from a script that is not strict.
    dialect === "flow" && parseFlow !== undefined
      ? (): File => parseFlow(source)
      : (): File => parseWithBabel(source, plugins, "script"),
  ];
  let furthest: ParseError | null = null;
  for (const read of readings) {
    try {
      return read();
    } catch (error) {
      if (!(error instanceof SyntaxError)) throw error;
      const failure = error as ParseError;
      if (furthest === null || failure.loc.index > furthest.loc.index) furthest = failure;
    }
  }
  const { message, loc } = furthest!;
  const reason = message.replace(/ \(\d+:\d+\)(?:\n[^]*)?$/, "");
  throw new SourceError(reason, filename, loc.line, loc.column + 1, codeFrame(source, loc));
}
