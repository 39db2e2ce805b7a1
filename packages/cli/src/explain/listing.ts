import { printable } from "@rote/babel-adapter";
import stringWidth from "string-width";
import type { Colors } from "../terminal.js";

/** Bounds that keep generated or minified code from flooding the terminal. */
const LONGEST_LINE = 240;
const DEEPEST_POINTER = 72;

/** Lines of text to show under a place in the source. */
export interface Note {
  readonly offset: number;
  readonly lines: readonly string[];
}

/** A file's lines, to be printed with numbers and notes. */
export class Listing {
  private readonly starts = [0];

  constructor(
    private readonly source: string,
    private readonly colors: Colors,
  ) {
    for (const match of source.matchAll(/\r\n|[\n\r\u2028\u2029]/g)) {
      this.starts.push(match.index + match[0].length);
    }
  }

  /** Both count from 1. */
  placeAt(offset: number): { line: number; column: number } {
    let [line, end] = [1, this.starts.length];
    while (line < end) {
      const middle = (line + end) >> 1;
      if (this.starts[middle]! <= offset) line = middle + 1;
      else end = middle;
    }
    return { line, column: offset - this.starts[line - 1]! + 1 };
  }

  /** The lines from `first` to `last`, counted from 1. */
  print(first: number, last: number, notes: readonly Note[]): string {
    const width = String(last).length;
    const gutter = (label: string): string => this.colors.dim(`  ${label.padStart(width)} │`);
    // The next note to print is last. Of notes at one place, the one given first is printed last.
    const pending = [...notes].sort((a, b) => a.offset - b.offset).reverse();
    const rows: string[] = [];
    for (let line = first; line <= last; line++) {
      const start = this.starts[line - 1] ?? 0;
      const end = this.starts[line] ?? this.source.length;
      const ellipsis = end - start > LONGEST_LINE ? "…" : "";
      rows.push(`${gutter(String(line))} ${this.text(start, end).trimEnd()}${ellipsis}`.trimEnd());
      const here: Note[] = [];
      while ((pending.at(-1)?.offset ?? Infinity) < end) here.push(pending.pop()!);
      for (const row of this.pointers(start, here)) rows.push(`${gutter("")} ${row}`);
    }
    return rows.join("\n");
  }

  private text(start: number, end: number): string {
    const text = this.source.slice(start, Math.min(end, start + LONGEST_LINE));
    return printable(text.replace(/[\r\n]+$/, "").replaceAll("\t", "  "));
  }

  /** The rightmost note comes first, so that no pointer crosses a note's text. */
  private pointers(lineStart: number, notes: readonly Note[]): string[] {
    let stems = "";
    const pointers = notes.map(({ offset, lines }) => {
      const column = Math.min(stringWidth(this.text(lineStart, offset)), DEEPEST_POINTER);
      const isShared = stems.length > column;
      const left = stems.slice(0, column).padEnd(column);
      stems = `${left}│`;
      const [joint, below] = isShared ? ["├─", "│ "] : ["╰─", "  "];
      return lines.map(
        (text, index) => `${this.colors.dim(left + (index === 0 ? joint : below))} ${text}`,
      );
    });
    return pointers.reverse().flat();
  }
}
