import { createElement, useLayoutEffect, useReducer, type ReactNode } from "react";
import { show, showError } from "./show.js";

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

function resultOf(listener: () => unknown): string {
  try {
    return show(listener());
  } catch (error) {
    return `threw ${showError(error)}`;
  }
}

/** What one run of a program has let a test observe. */
export class Probes {
  readonly lines: string[] = [];
  readonly counts: Record<string, number> = {};
  readonly latest = new Map<string, string>();
  /** The labels of the calls of `ran` in this step. */
  readonly runs: string[] = [];
  /** A function for each `Owner` that makes it render, and so add its value to `owned`. */
  readonly owners = new Set<() => void>();
  readonly owned: unknown[] = [];
  private readonly listeners = new Set<() => unknown>();
  /** Whether React renders each update once, so that a memo has a set number of runs. */
  countsRuns = true;
  /** Runs at each `pause` call, and may throw. */
  onPause: (() => void) | null = null;

  readonly log = (...values: unknown[]): void => {
    this.lines.push(`log ${values.map((value) => show(value)).join(" ")}`);
  };

  private readonly tally = <T>(label: string, value?: T): T | undefined => {
    this.counts[label] = (this.counts[label] ?? 0) + 1;
    return value;
  };

  /** What the screen does not show, as text. Identities are numbered in order of appearance. */
  describe(): string {
    const { latest, runs, owned, listeners } = this;
    const recorded = [...latest].map(([name, value]) => ` ${name}=${value}`).sort();
    const lists = Object.entries({
      ran: runs.toSorted(),
      owned: owned.map((value) => owned.indexOf(value)),
      // An effect that runs less often adds its listener in another order.
      heard: [...listeners].map(resultOf).sort(),
    });
    const listed = lists.map(([name, list]) => (list.length > 0 ? ` ${name}(${list.join()})` : ""));
    return recorded.join("") + listed.join("");
  }

  /** What programs import from "probes". */
  readonly exports = {
    show: (value: unknown): string => show(value),
    steps,
    log: this.log,
    tally: this.tally,
    record: (label: string, value: unknown): void => void this.latest.set(label, show(value)),
    ran: (label: string): void => {
      if (this.countsRuns) this.runs.push(label);
    },
    emitter: {
      on: (listener: () => unknown): void => void this.listeners.add(listener),
      off: (listener: () => unknown): void => void this.listeners.delete(listener),
    },
    Owner: ({ of }: Props): ReactNode => {
      const [, answer] = useReducer((count: number) => count + 1, 0);
      useLayoutEffect(() => {
        this.owned.push(of);
        this.owners.add(answer);
        return (): void => void this.owners.delete(answer);
      });
      return null;
    },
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
