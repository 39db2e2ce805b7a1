import { sum } from "./sampling.js";

/** A place in a file of the compiler's bundle. Both count from 1. */
export interface Site {
  readonly line: number;
  readonly column: number;
  readonly key: string;
}

export interface Deoptimisation {
  readonly line: number;
  readonly reason: string;
}

export interface Range {
  readonly startOffset: number;
  readonly endOffset: number;
  readonly count: number;
}

const MEGAMORPHIC = "N";

/** Reads V8's log of inline caches and deoptimisations, as far as it concerns one script. */
export class V8Log {
  readonly megamorphic = new Map<string, Site>();
  readonly deoptimisations: Deoptimisation[] = [];
  private readonly lines: string[];

  constructor(
    readonly path: string,
    script: string,
  ) {
    this.lines = script.split("\n");
  }

  /** V8 escapes the commas within a field. */
  add(record: string): void {
    const fields = record.split(",");
    if (fields[0] === "code-deopt") this.addDeoptimisation(fields[7]!, fields[8]!);
    if (!fields[0]!.endsWith("IC") || fields[6] !== MEGAMORPHIC) return;
    const site = { line: Number(fields[3]), column: Number(fields[4]), key: fields[8]! };
    // The record does not name its script, so it is ours if our text has that access there.
    const text = this.lines[site.line - 1]?.slice(site.column - 1) ?? "";
    const isKeyed = fields[0]!.startsWith("Keyed");
    const isOurs = isKeyed ? text.startsWith("[") : text.replace(/^\??\./, "").startsWith(site.key);
    if (isOurs)
      this.megamorphic.set(`${site.line}:${site.column}`, isKeyed ? { ...site, key: "[…]" } : site);
  }

  private addDeoptimisation(place: string, reason: string): void {
    const prefix = `<${this.path}:`;
    if (place.startsWith(prefix))
      this.deoptimisations.push({ line: parseInt(place.slice(prefix.length)), reason });
  }

  /** The source file that a line was bundled from, by the bundler's comment before it. */
  fileAt(line: number): string {
    const comment =
      this.lines.slice(0, line).findLast((text) => /^\/\/ \S+\.m?[jt]s$/.test(text)) ?? "";
    const path = comment.slice(3).replace(/^.*node_modules\/|^\.\.\//, "");
    return path === "" || path.startsWith("src/") ? `compiler/${path}` : path;
  }

  /** How often a site ran: the count of the smallest block of V8's coverage that holds it. */
  runsOf({ line, column }: Site, ranges: readonly Range[]): number {
    const offset = sum(this.lines.slice(0, line - 1).map((text) => text.length + 1)) + column - 1;
    const around = ranges.filter(
      ({ startOffset, endOffset }) => startOffset <= offset && offset < endOffset,
    );
    return (
      around.sort((a, b) => a.endOffset - a.startOffset - (b.endOffset - b.startOffset))[0]
        ?.count ?? 0
    );
  }
}
