import type { FactName, Pass } from "@rote/hir";

/**
 * `Passes`, with each pass that stands too early replaced by a message, so that a wrong order is a
 * type error. The check ends at the first spread array, whose passes the types cannot tell apart.
 */
type InOrder<Passes, Known = never> = Passes extends readonly [
  Pass<infer Requires, infer Provides, infer Invalidates>,
  ...infer Rest,
]
  ? readonly [
      FactName extends Requires
        ? Passes[0]
        : [Requires] extends [Known]
          ? Passes[0]
          : `needs an earlier pass that provides "${Exclude<Requires, Known>}"`,
      ...InOrder<
        Rest,
        (FactName extends Invalidates ? Known : Exclude<Known, Invalidates>) | Provides
      >,
    ]
  : readonly Pass[];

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
  passes: Passes extends InOrder<Passes> ? Passes : NoInfer<InOrder<Passes>>,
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
