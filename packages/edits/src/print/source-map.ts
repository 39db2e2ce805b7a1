import { encode, type SourceMapSegment } from "@jridgewell/sourcemap-codec";
import type { Origin } from "./output.js";
import { firstFrom } from "./syntax.js";

export interface SourceMap {
  version: 3;
  sources: string[];
  sourcesContent: string[];
  names: string[];
  mappings: string;
}

const LINE_BREAK = /\r\n|[\n\r\u2028\u2029]/g;
/** An engine reports an error at the start of a word or at a punctuator. */
const TOKEN = /[\w$\u0080-\u2027\u202a-\uffff]+|\S/g;

function linesOf(text: string): { start: number }[] {
  const lines = [{ start: 0 }];
  for (const match of text.matchAll(LINE_BREAK)) {
    lines.push({ start: match.index + match[0].length });
  }
  return lines;
}

/** Maps each copied token to itself, and generated code to the code that it stands for. */
export function buildSourceMap(
  source: string,
  code: string,
  origins: readonly Origin[],
  filename: string,
): SourceMap {
  const sourceLines = linesOf(source);
  const codeLines = linesOf(code);
  const mappings = codeLines.map((): SourceMapSegment[] => []);
  let line = 0;
  const add = (at: number, from: number): void => {
    while (line + 1 < codeLines.length && codeLines[line + 1]!.start <= at) line++;
    const sourceLine = firstFrom(sourceLines, from + 1) - 1;
    const column = at - codeLines[line]!.start;
    const segments = mappings[line]!;
    if (segments.at(-1)?.[0] === column) segments.pop();
    segments.push([column, 0, sourceLine, from - sourceLines[sourceLine]!.start]);
  };
  for (const { at, from, length } of origins) {
    if (length === 0) add(at, from);
    for (const { index } of source.slice(from, from + length).matchAll(TOKEN)) {
      add(at + index, from + index);
    }
  }
  return {
    version: 3,
    sources: [filename],
    sourcesContent: [source],
    names: [],
    mappings: encode(mappings),
  };
}
