import type { Node } from "@babel/types";

/** What the next text must take into account. Writing anything clears it. */
export enum Pending {
  None = 0,
  /** The previous statement has no semicolon, so `(` or `[` would continue it. */
  OpenStatement = 1,
  /** `{`, `function` or `class` here would not begin an expression. */
  Opening = 2,
  /** The line ends in a `//` comment. */
  LineComment = 4,
  /** A statement can go here without a new line. */
  FreshLine = 8,
}

/** Output at `at` that comes from `length` characters at `from`; generated code has length 0. */
export interface Origin {
  readonly at: number;
  readonly from: number;
  readonly length: number;
}

/** How the user's node that is being printed has moved sideways. */
interface Shift {
  readonly firstLine: number;
  /** Its later lines start with `to` in the place of this; null if they stay as written. */
  readonly from: string | null;
  readonly to: string;
}

const NO_SHIFT: Shift = { firstLine: 0, from: null, to: "" };
const CONTINUES_STATEMENT = /^[([`+\-/<]/;
const INDENTATION = /[ \t]*/y;
/** Text in which white space may matter: templates, JSX, continued strings, block comments. */
const KEEPS_LAYOUT = /[`<]|\\[\r\n]|\/\*/;

/** The text being written, with its layout and its origins. */
export class Output {
  text = "";
  pending = Pending.None;
  /** The indentation of generated lines. */
  indent = "";
  shift = NO_SHIFT;
  readonly lineEnding: string;
  readonly origins: Origin[] | null;
  private last = "";

  constructor(
    readonly source: string,
    tracksOrigins: boolean,
  ) {
    this.lineEnding = source[source.indexOf("\n") - 1] === "\r" ? "\r\n" : "\n";
    this.origins = tracksOrigins ? [] : null;
  }

  get isTerminated(): boolean {
    return this.last.endsWith(";");
  }

  get opensBlock(): boolean {
    return this.last === "{";
  }

  write(text: string): void {
    if (this.pending !== Pending.None) this.settle(text);
    this.text += text;
    this.last = text;
  }

  /** Says that the code generated next stands for the source at `from`. */
  mark(from: number): void {
    this.origins?.push({ at: this.text.length, from, length: 0 });
  }

  /** Writes the source between two offsets. */
  copy(start: number, end: number): void {
    let from = start;
    const { shift } = this;
    if (shift.from !== null) {
      const lines = this.source.slice(start, end).split("\n" + shift.from);
      for (const line of lines.slice(0, -1)) {
        this.copyExactly(from, from + line.length + 1);
        this.text += shift.to;
        from += line.length + 1 + shift.from.length;
      }
    }
    this.copyExactly(from, end);
  }

  comment(text: string): void {
    this.text += text;
    this.pending &= ~Pending.FreshLine;
    if (text.includes("//")) this.pending |= Pending.LineComment;
  }

  newLine(afterBlankLine = false): void {
    if (this.pending & Pending.FreshLine) return;
    this.text += (afterBlankLine ? this.lineEnding : "") + this.lineEnding + this.indent;
    this.pending = (this.pending & ~Pending.LineComment) | Pending.FreshLine;
  }

  /** Goes one level deeper, and returns the indentation to restore. */
  deepen(): string {
    const { indent } = this;
    this.indent += indent.startsWith("\t") ? "\t" : "  ";
    return indent;
  }

  /** The indentation, in the output, of the line on which a user's node starts. */
  indentOf(node: Node): string {
    const { firstLine, from, to } = this.shift;
    if (node.loc!.start.line === firstLine) return to;
    const written = this.writtenIndentOf(node);
    return from !== null && written.startsWith(from) ? to + written.slice(from.length) : written;
  }

  /** Makes `copy` line a user's node up with the generated code, where that can change nothing. */
  align(node: Node): void {
    const { start, end } = node.loc!;
    let from = start.line === end.line ? null : this.writtenIndentOf(node);
    if (from === this.indent) from = null;
    if (from !== null && KEEPS_LAYOUT.test(this.source.slice(node.start!, node.end!))) from = null;
    this.shift = { firstLine: start.line, from, to: this.indent };
  }

  private writtenIndentOf(node: Node): string {
    INDENTATION.lastIndex = node.start! - node.loc!.start.column;
    return INDENTATION.exec(this.source)![0];
  }

  private copyExactly(from: number, end: number): void {
    if (from === end) return;
    const length = end - from;
    this.write(this.source.slice(from, end));
    this.origins?.push({ at: this.text.length - length, from, length });
  }

  private settle(next: string): void {
    const { pending } = this;
    if (pending & Pending.LineComment) this.text += this.lineEnding + this.indent;
    if (pending & Pending.OpenStatement && CONTINUES_STATEMENT.test(next)) this.text += ";";
    this.pending = Pending.None;
  }
}
