import { createElement, type ReactNode } from "react";
import { show } from "./show.js";

export type Props = Record<string, unknown>;

/** Props for a series of renders: each change is laid over the props before it. */
function steps(first: Props, ...changes: (Props | ((last: Props) => Props))[]): Props[] {
  const renders = [first];
  for (const change of changes) {
    const last = renders.at(-1)!;
    renders.push({ ...last, ...(typeof change === "function" ? change(last) : change) });
  }
  return renders;
}

/** What one run of a program has let a test observe. */
export class Probes {
  readonly lines: string[] = [];
  readonly counts: Record<string, number> = {};
  readonly latest = new Map<string, string>();
  /** Runs at each `pause` call, and may throw. */
  onPause: (() => void) | null = null;

  readonly log = (...values: unknown[]): void => {
    this.lines.push(`log ${values.map((value) => show(value)).join(" ")}`);
  };

  private readonly tally = <T>(label: string, value?: T): T | undefined => {
    this.counts[label] = (this.counts[label] ?? 0) + 1;
    return value;
  };

  /** What programs import from "probes". */
  readonly exports = {
    show: (value: unknown): string => show(value),
    steps,
    log: this.log,
    tally: this.tally,
    record: (label: string, value: unknown): void => void this.latest.set(label, show(value)),
    pause: <T>(value: T): T => {
      this.onPause?.();
      return value;
    },
    Show: (props: Props): ReactNode => {
      if (typeof props.tally === "string") this.tally(props.tally);
      const { children, ...shown } = props;
      const buttons = Object.entries(shown).flatMap(([key, value]) =>
        typeof value === "function"
          ? [createElement("button", { key, onClick: () => this.log(key, value()) })]
          : [],
      );
      return createElement("span", null, show(shown), buttons, children as ReactNode);
    },
  };
}
