import { parse, type ParseError, type ParserOptions, type ParserPlugin } from "@babel/parser";
import type { File } from "@babel/types";
import { walk } from "@rote/edits";
import { countBefore } from "@rote/hir";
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

const JAVASCRIPT: ParserPlugin[] = ["jsx"];
const FLOW: ParserPlugin[] = ["jsx", ["flow", { all: true }]];
const TYPESCRIPT: ParserPlugin[] = ["typescript"];
const TSX: ParserPlugin[] = ["jsx", "typescript"];

function setUp(
  dialect: ParserPlugin[],
  decorators: "decorators" | "decorators-legacy" = "decorators-legacy",
  sourceType: "module" | "script" = "module",
): ParserOptions {
  return {
    sourceType,
    plugins: [...dialect, decorators, "decoratorAutoAccessors", "deprecatedImportAssert"],
    // The text is copied, comments and all, so no node needs to know them.
    attachComment: false,
    allowReturnOutsideFunction: true,
    allowUndeclaredExports: true,
  };
}

/** The ways to read a file, the likeliest first. Only a file that fails one pays for the next. */
function readings(first: ParserPlugin[], ...others: ParserPlugin[][]): ParserOptions[] {
  return [
    ...[first, ...others].map((dialect) => setUp(dialect)),
    setUp(first, "decorators"),
    setUp(first, "decorators-legacy", "script"),
  ];
}

const READINGS = {
  javascript: readings(JAVASCRIPT, FLOW, TSX),
  flow: readings(FLOW),
  typescript: readings(TYPESCRIPT, TSX),
  tsx: readings(TSX),
  unknown: readings(TSX, TYPESCRIPT, FLOW),
};

function dialectOf(source: string, filename: string | null): keyof typeof READINGS {
  const extension = /\.[cm]?([jt]sx?)(?:\?.*)?$/i.exec(filename ?? "")?.[1]?.toLowerCase();
  if (extension === "tsx") return "tsx";
  if (extension === "ts") return "typescript";
  // Without the pragma, `f<T>(x)` is two comparisons.
  if (source.includes("@flow") && /(?:\/\/|\*)\s*@flow\b/.test(source)) return "flow";
  return extension === undefined ? "unknown" : "javascript";
}

/** A `<` that is not plainly a tag's: by an attribute, by `/`, or by coming where no operand ends. */
const MAY_COMPARE =
  /<(?![/>]|[\w.]+\s+(?:[\w-]+=["{]|\{\.|\/>))(?:(?<![>(=?:,&|{[]\s{0,99}<|\breturn <)|(?<=\/\/.{0,999}\s{1,99}<))/g;

/** TypeScript reads the JavaScript `f(a < b, c > (d))` as a call with type arguments. */
function hasTypeArguments({ program }: File, source: string): boolean {
  const suspects = Array.from(source.matchAll(MAY_COMPARE), ({ index }) => index);
  let found = false;
  walk(program, (node) => {
    const next = suspects[countBefore(suspects, node.start!, Number)];
    if (next === undefined || next >= node.end!) return false;
    found ||= (node as { typeParameters?: unknown }).typeParameters != null;
    return true;
  });
  return found;
}

/**
 * Babel makes a parser class for each set of plugins, and they share their methods. V8 runs those
 * nearly twice as fast if it only ever sees one class, so TSX, which reads most files, goes first.
 */
function parseAsTsx(source: string, isJavaScript: boolean): File | null {
  try {
    const file = parse(source, READINGS.tsx[0]);
    return isJavaScript && hasTypeArguments(file, source) ? null : file;
  } catch (error) {
    if (error instanceof SyntaxError) return null;
    throw error;
  }
}

/** Throws a `SourceError`, or a `RangeError` if the nesting exhausts the parser's stack. */
export function parseModule(source: string, filename: string | null): File {
  const dialect = dialectOf(source, filename);
  const file = dialect === "flow" ? null : parseAsTsx(source, dialect === "javascript");
  if (file !== null) return file;
  let furthest: ParseError | null = null;
  for (const options of READINGS[dialect]) {
    try {
      return parse(source, options);
    } catch (error) {
      if (!(error instanceof SyntaxError)) throw error;
      const failure = error as ParseError;
      if (furthest === null || failure.loc.index > furthest.loc.index) furthest = failure;
    }
  }
  const { message, loc } = furthest!;
  const reason = message.replace(/ \(\d+:\d+\)$/, "");
  throw new SourceError(reason, filename, loc.line, loc.column + 1, codeFrame(source, loc));
}
