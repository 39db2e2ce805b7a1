import type { Node, Program } from "@babel/types";
import type { Code } from "../code.js";
import type { Edits } from "../edits.js";
import { isTypeScriptFile } from "../syntax.js";
import { EditedNodes } from "./edited-nodes.js";
import { headerLength, trailingComments } from "./gaps.js";
import { Output, Pending } from "./output.js";
import { buildSourceMap, type SourceMap } from "./source-map.js";
import { firstFrom } from "./syntax.js";
import { printLines } from "./text-statements.js";
import { copyEdited, TextPrinter } from "./text-user.js";

export interface PrintOptions {
  readonly sourceMap?: boolean;
  readonly filename?: string | null;
  /** A line to put first, or after a shebang. */
  readonly banner?: string | null;
}

export interface Printed {
  code: string;
  map: SourceMap | null;
}

/**
 * Applies edits to the text that `program` was parsed from. All other text is copied.
 *
 * Cost: it visits only the ancestors of edited nodes, and leaves `program` unchanged.
 */
export function printText(
  source: string,
  program: Program,
  edits: readonly Edits[],
  { sourceMap = false, filename, banner }: PrintOptions = {},
): Printed {
  const editedNodes = new EditedNodes(edits);
  const out = new Output(source, sourceMap);
  const printer = new TextPrinter(out, editedNodes, isTypeScriptFile(filename));
  let position = 0;
  if (banner != null) {
    position = /^#!.*\r?\n/.exec(source)?.[0].length ?? 0;
    out.copy(0, position);
    out.write(banner + out.lineEnding);
  }
  for (const [before, declarations] of [...editedNodes.declarations].sort(byStatement)) {
    const point = Math.max(position, insertionPoint(source, program, before));
    copyEdited(printer, program, position, point, 0);
    out.pending = Pending.FreshLine;
    out.mark(before.start!);
    printLines(printer, declarations);
    out.newLine();
    position = point;
  }
  copyEdited(printer, program, position, source.length, 0);
  const { text, origins } = out;
  return { code: text, map: origins && buildSourceMap(source, text, origins, filename ?? "") };
}

function byStatement([a]: [Node, Code[]], [b]: [Node, Code[]]): number {
  return a.start! - b.start!;
}

/** Where a top-level statement's own comments start. */
function insertionPoint(source: string, program: Program, statement: Node): number {
  const end = statement.start!;
  const index = firstFrom(program.body, end);
  const previous = index > 0 ? program.body[index - 1] : program.directives.at(-1);
  const start = (previous ?? program.interpreter)?.end ?? 0;
  const gap = source.slice(start, end);
  const kept = Math.max(previous ? trailingComments(gap).length : 0, index ? 0 : headerLength(gap));
  return end - gap.slice(kept).trimStart().length;
}
