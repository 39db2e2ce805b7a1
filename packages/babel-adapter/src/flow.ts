import type * as t from "@babel/types";
import type { FlowParser } from "@rote/compiler";
import { library } from "./libraries.js";

const OPTIONS = {
  babel: true,
  flow: "all",
  reactRuntimeTarget: "19",
  allowReturnOutsideFunction: true,
  // A record would come back as a class, which is nowhere in the text.
  enableExperimentalFlowRecordSyntax: false,
};

const COMMENT = /\/\/.*|\/\*[^]*?\*\//g;

function* nodesIn(root: object): Generator<t.Node> {
  const pending = [root];
  for (let value; (value = pending.pop());) {
    if ("type" in value) yield value as t.Node;
    for (const [key, part] of Object.entries(value)) {
      if (typeof part === "object" && part !== null && key !== "loc" && key !== "parent")
        pending.push(part as object);
    }
  }
}

/** Babel notes where the parentheses around an arrow's body start, and the printer needs that. */
function markParentheses(arrow: t.ArrowFunctionExpression, source: string): void {
  const { body } = arrow;
  const start = (arrow.returnType ?? arrow.params.at(-1))?.end ?? arrow.start!;
  const gap = source.slice(start, body.start!).replace(COMMENT, (text) => " ".repeat(text.length));
  const index = gap.indexOf("(", gap.lastIndexOf("=>"));
  if (index >= 0) body.extra = { ...body.extra, parenthesized: true, parenStart: start + index };
}

/** Leaves a function as written, with a warning, by giving it a node of a kind that no pass knows. */
function refuseEdits(fn: t.Function, type: string): void {
  const { body } = fn;
  const { start, end, loc } = body;
  const marker = { type, start: end, end, loc: ("id" in fn && fn.id?.loc) || loc } as never;
  if (body.type === "BlockStatement") body.body.push(marker);
  else fn.body = { type: "SequenceExpression", expressions: [body, marker], start, end, loc };
}

/** The place of each `match`, which is only in the parser's own tree. */
function matchesIn(source: string): [start: number, end: number][] {
  if (!/(?<![.\w$])match\s*\(/.test(source)) return [];
  return [...nodesIn(parse(source, { babel: false }))]
    .filter(({ type }) => /^Match(?:Expression|Statement)$/.test(type))
    .map(({ range }) => range!);
}

/**
 * In Babel's shape, a `component` has one parameter and a `match` is a chain of conditions. Neither
 * is in the text, where edits to them would go.
 */
function prepareForEdits({ program }: t.File, source: string): void {
  const matches = matchesIn(source);
  for (const node of [...nodesIn(program)]) {
    if (!("params" in node && "body" in node)) continue;
    const fn = node as t.Function;
    const overlaps = ([start, end]: [number, number]): boolean =>
      fn.start === fn.end || (fn.start! < end && start < fn.end!);
    if ("__componentDeclaration" in node) refuseEdits(fn, "ComponentDeclaration");
    else if (matches.some(overlaps)) refuseEdits(fn, "MatchExpression");
    else if (fn.type === "ArrowFunctionExpression") markParentheses(fn, source);
  }
}

function parse(source: string, options: object = {}): t.File {
  try {
    return library("hermes-parser").parse(source, { ...OPTIONS, ...options });
  } catch (error) {
    const { loc } = error as { loc?: { line: number; column: number; index?: number } };
    if (loc === undefined) throw error;
    const above = source.split("\n", loc.line - 1);
    loc.index = above.reduce((length, line) => length + line.length + 1, loc.column);
    throw error;
  }
}

/** Flow's own parser, which loads when a file needs it. `isEdited` is whether edits go to the text. */
export function flowParser(isEdited: boolean): FlowParser {
  return (source, isImported) => {
    const file = parse(source);
    if (isEdited && !isImported) prepareForEdits(file, source);
    return file;
  };
}
