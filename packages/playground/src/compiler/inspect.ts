import {
  definePipeline,
  describeGraph,
  printUnit,
  transform,
  type Pass,
  type TransformOptions,
  type Unit,
} from "@rote/compiler";
import { diff, type Diff } from "./diff.js";
import { draw, type Drawing } from "./layout.js";

export interface Step {
  readonly name: string;
  readonly changed: boolean;
}

export interface Inspection {
  /** The passes that ran on the function. */
  readonly steps: readonly Step[];
  /** The one that `diff` and `drawings` show. */
  readonly pass: string;
  readonly diff: Diff;
  /** Null unless the graph was asked for. */
  readonly drawings: readonly Drawing[] | "too large" | null;
}

export interface Subject {
  /** Where the function starts. */
  readonly start: number;
  /** The first pass stands in for one that did not run. */
  readonly pass: string;
  readonly withGraph: boolean;
}

/** Compiles again, watching one function. Null if no pass runs on it. */
export function inspect(
  source: string,
  options: TransformOptions,
  passes: readonly Pass[],
  subject: Subject,
): Inspection | null {
  const steps: Step[] = [];
  let previous: string | null = null;
  let show: (() => Inspection) | undefined;

  function record(name: string, unit: Unit): void {
    // The panel is too narrow for a column of facts.
    const text = printUnit(unit).replace(/(?<! ) {2,}\/\/ /g, " // ");
    const before = previous ?? text;
    steps.push({ name, changed: text !== previous });
    previous = text;
    if (show !== undefined && name !== subject.pass) return;
    const graph = subject.withGraph ? describeGraph(unit) : null;
    show = (): Inspection => ({
      steps,
      pass: name,
      diff: diff(before, text),
      drawings: graph && draw(graph),
    });
  }

  const watched = passes.map((pass) => ({
    ...pass,
    run(unit: Unit): void {
      pass.run(unit);
      if (unit.target.node.start === subject.start) record(pass.name, unit);
    },
  }));
  transform(source, { ...options, pipeline: definePipeline(watched) });
  return show?.() ?? null;
}
