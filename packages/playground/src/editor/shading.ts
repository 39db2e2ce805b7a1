import type { Range, Text } from "@codemirror/state";
import { Decoration, WidgetType, type DecorationSet } from "@codemirror/view";
import type { ValueReport } from "@rote/compiler";

/** One sentence on what becomes of a value. */
export function explain({ label, cached, perItem, dependencies, reason }: ValueReport): string {
  if (!cached) return `${label} is not cached: ${reason}`;
  const how = `${label} is cached${perItem ? " for each item" : ""}`;
  if (dependencies.length === 0) return `${how}, and computed once`;
  return `${how}, and recomputed on a change of ${dependencies.join(", ")}`;
}

export class Label extends WidgetType {
  constructor(
    readonly text: string,
    readonly kind: string,
    readonly sentence: string,
  ) {
    super();
  }

  override eq(other: Label): boolean {
    return other.sentence === this.sentence;
  }

  toDOM(): HTMLElement {
    const className = `chip ${this.kind}`;
    const chip = Object.assign(document.createElement("span"), { className, title: this.sentence });
    // The style sheet draws the text. As a text node, the browser could edit it into the source.
    chip.dataset.label = this.text;
    return chip;
  }

  override ignoreEvent(): boolean {
    return false;
  }
}

/** Shades each value, and names its dependencies at the end of its first line. */
export function shade(doc: Text, values: readonly ValueReport[]): DecorationSet {
  const ranges = values.flatMap((value): Range<Decoration>[] => {
    const { start, end, cached, perItem, dependencies } = value;
    if (start === end) return [];
    const kind = !cached ? "uncached" : perItem ? "per-item" : "cached";
    const title = explain(value);
    const mark = Decoration.mark({ class: `value ${kind}`, attributes: { title } });
    const text = !cached ? "every render" : dependencies.join(", ") || "once";
    const chip = Decoration.widget({ widget: new Label(text, kind, title), side: 1 });
    return [mark.range(start, end), chip.range(doc.lineAt(start).to)];
  });
  return Decoration.set(ranges, true);
}
