import type { FactName, Pass } from "@rote/hir";

/**
 * A message if a pass stands too early, which makes a wrong order a type error. The check ends at
 * the first spread array, and trusts a pass whose type does not list its facts.
 */
type InOrder<Passes, Known = never> = Passes extends readonly [
  Pass<infer Requires, infer Provides, infer Invalidates>,
  ...infer Rest,
]
  ? [Listed<Requires>] extends [Known]
    ? InOrder<Rest, Exclude<Known, Listed<Invalidates>> | Provides>
    : `a pass needs an earlier pass that provides "${Exclude<Requires, Known>}"`
  : unknown;

type Listed<Facts> = FactName extends Facts ? never : Facts;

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

function checkOrder(passes: readonly Pass[]): void {
  const known = new Set<FactName>();
  passes.forEach((pass, index) => {
    if (typeof pass?.run !== "function" || !Array.isArray(pass.requires)) {
      throw new TypeError(
        `Entry ${index} of the pipeline is not a pass. Make one with definePass.`,
      );
    }
    const missing = pass.requires.find((fact) => !known.has(fact));
    if (missing !== undefined) {
      const reason = whyMissing(missing, passes, index);
      throw new Error(`The pass "${pass.name}" needs the fact "${missing}", ${reason}.`);
    }
    for (const fact of pass.invalidates) known.delete(fact);
    for (const fact of pass.provides) known.add(fact);
  });
}

function whyMissing(fact: FactName, passes: readonly Pass[], index: number): string {
  const spoiler = passes.slice(0, index).findLast((pass) => pass.invalidates.includes(fact));
  if (spoiler !== undefined) return `which "${spoiler.name}" invalidates before it`;
  const provider = passes.slice(index + 1).find((pass) => pass.provides.includes(fact));
  return provider ? `so it must come after "${provider.name}"` : "which no earlier pass provides";
}
