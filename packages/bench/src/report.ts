import { markdownTable } from "markdown-table";

export interface Report {
  /** Markdown, by the name of its place in docs/performance.md. */
  readonly sections: Readonly<Record<string, string>>;
  /** SVG, by its file's name in docs/images. */
  readonly images?: Readonly<Record<string, string>>;
}

export function table(head: readonly string[], rows: readonly (readonly string[])[]): string {
  return markdownTable([head, ...rows], { align: head.map((_, index) => (index ? "r" : "l")) });
}

export function figure(value: number): string {
  const digits = value < 1000 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 0 };
  return value.toLocaleString("en-US", digits);
}

export function ratio(value: number, base: number): string {
  const times = value / base;
  return `${times < 0.1 ? times.toPrecision(2) : times.toFixed(times < 10 ? 2 : 0)}×`;
}

export function percent(part: number, whole: number): string {
  return `${((100 * part) / whole).toFixed(1)}%`;
}

export function growth(after: number, before: number): string {
  return (after < before ? "" : "+") + percent(after - before, before);
}

/** Replaces what stands between `<!-- name -->` and `<!-- /name -->`. */
export function fillIn(page: string, name: string, content: string): string {
  const opening = `<!-- ${name} -->`;
  const [start, end] = [page.indexOf(opening), page.indexOf(`<!-- /${name} -->`)];
  if (start < 0 || end < start) throw new Error(`The page has no place marked "${name}".`);
  return `${page.slice(0, start)}${opening}\n\n${content}\n\n${page.slice(end)}`;
}
