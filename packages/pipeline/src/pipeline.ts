import { checkOrder } from "./order.js";
import type { Pass } from "./pass.js";

/**
 * A message if a pass stands too early, which makes a wrong order a type error. The check ends at
 * the first spread array, and trusts a pass whose type does not list its facts.
 */
type InOrder<Passes, Known = never> = Passes extends readonly [
  {
    requires: readonly (infer Requires)[];
    provides: readonly (infer Provides)[];
    invalidates: readonly (infer Invalidates)[];
  },
  ...infer Rest,
]
  ? [Listed<Requires>] extends [Known]
    ? InOrder<Rest, Exclude<Known, Listed<Invalidates>> | Provides>
    : `a pass needs an earlier pass that provides "${Exclude<Requires, Known> & string}"`
  : unknown;

type Listed<Facts> = string extends Facts ? never : Facts;

/** Passes in an order that works. A pipeline never changes: each method returns another. */
export class Pipeline {
  readonly passes: readonly Pass[];

  constructor(passes: readonly Pass[]) {
    checkOrder(passes);
    this.passes = Object.freeze([...passes]);
  }

  insertBefore(name: string, ...passes: readonly Pass[]): Pipeline {
    return new Pipeline(this.passes.toSpliced(this.indexOf(name), 0, ...passes));
  }

  insertAfter(name: string, ...passes: readonly Pass[]): Pipeline {
    return new Pipeline(this.passes.toSpliced(this.indexOf(name) + 1, 0, ...passes));
  }

  replace(name: string, ...passes: readonly Pass[]): Pipeline {
    return new Pipeline(this.passes.toSpliced(this.indexOf(name), 1, ...passes));
  }

  remove(...names: readonly string[]): Pipeline {
    const removed = names.map((name) => this.indexOf(name));
    return new Pipeline(this.passes.filter((_pass, index) => !removed.includes(index)));
  }

  private indexOf(name: string): number {
    const names = this.passes.map((pass) => pass.name);
    if (names.includes(name)) return names.indexOf(name);
    throw new Error(`The pipeline has no pass named "${name}". It has: ${names.join(", ")}.`);
  }
}

/** Makes a pipeline, or throws if a pass needs a fact that those before it do not leave. */
export function definePipeline<const Passes extends readonly Pass[]>(
  passes: Passes & NoInfer<InOrder<Passes>>,
): Pipeline {
  return new Pipeline(passes);
}
