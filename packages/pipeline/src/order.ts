import type { Pass } from "./pass.js";

/** Follows which facts hold as a list of passes runs. */
class FactLedger {
  /** For each fact that holds, all those that it was derived from, at any remove. */
  private readonly sources = new Map<string, ReadonlySet<string>>();
  /** For each fact that no longer holds, why. */
  readonly losses = new Map<string, string>();

  has(fact: string): boolean {
    return this.sources.has(fact);
  }

  record({ name, requires, provides, invalidates }: Pass): void {
    const read = requires.flatMap((fact) => [fact, ...this.sources.get(fact)!]);
    for (const fact of invalidates) this.lose(fact, `which "${name}" invalidates before it`);
    for (const [fact, sources] of this.sources) {
      const changed = provides.find((provided) => sources.has(provided));
      if (changed !== undefined)
        this.lose(fact, `which is out of date once "${name}" has changed "${changed}"`);
    }
    const sources = new Set(read.filter((fact) => !provides.includes(fact)));
    for (const fact of provides) this.sources.set(fact, sources);
  }

  private lose(fact: string, reason: string): void {
    if (this.sources.delete(fact)) this.losses.set(fact, reason);
  }
}

function whyNeverProvided(fact: string, later: readonly Pass[]): string {
  const provider = later.find(
    ({ provides, requires }) => provides.includes(fact) && !requires.includes(fact),
  );
  return provider ? `so it must come after "${provider.name}"` : "which no earlier pass provides";
}

/** Throws, with the names, if a pass needs a fact that is missing or out of date where it stands. */
export function checkOrder(passes: readonly Pass[]): void {
  const ledger = new FactLedger();
  passes.forEach((pass, index) => {
    if (typeof pass?.run !== "function" || !Array.isArray(pass.requires)) {
      throw new TypeError(
        `Entry ${index} of the pipeline is not a pass. Make one with definePass.`,
      );
    }
    const missing = pass.requires.find((fact) => !ledger.has(fact));
    if (missing !== undefined) {
      const reason =
        ledger.losses.get(missing) ?? whyNeverProvided(missing, passes.slice(index + 1));
      throw new Error(`The pass "${pass.name}" needs the fact "${missing}", ${reason}.`);
    }
    ledger.record(pass);
  });
}
