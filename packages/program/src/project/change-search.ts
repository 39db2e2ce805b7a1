import { Search, type Cause, type VariableId, type VariableSet } from "@rote/hir";
import type { ProjectVariable } from "./project-variable.js";

/** Finds the first variable of a set that has a cause, the same whatever was asked before. */
export class CauseSearch {
  private readonly search = new Search<VariableSet, Cause>((set, next) => {
    for (const other of set.others) next.push(other);
    return this.ownIn(set);
  });
  private readonly known = new Map<VariableSet, Cause | null>();

  constructor(private readonly causeOf: (id: VariableId) => Cause | null) {}

  private ownIn({ own }: VariableSet): Cause | null {
    let cause: Cause | null = null;
    for (const id of own) cause ??= this.causeOf(id);
    return cause;
  }

  in(start: VariableSet): Cause | null {
    if (!this.known.has(start)) this.known.set(start, this.firstIn(start));
    return this.known.get(start)!;
  }

  private firstIn(start: VariableSet): Cause | null {
    const seen = new Set<VariableSet>();
    const pending = [start];
    for (let set = pending.pop(); set !== undefined; set = pending.pop()) {
      if (seen.size === seen.add(set).size || this.search.from(set) === null) continue;
      const cause = this.ownIn(set);
      if (cause !== null) return cause;
      for (const other of [...set.others].reverse()) pending.push(other);
    }
    return null;
  }
}

/** What holds of sets of variables whichever file asks, so that all files share the searches. */
export class SharedChanges {
  readonly causes = new CauseSearch((id) => this.variableWith(id).change.cause);
  private readonly writable = new Search<VariableSet, true>(({ own, others }, next) => {
    for (const other of others) next.push(other);
    return own.some((id) => this.variableWith(id).change.isWritable) || null;
  });

  constructor(private readonly variableWith: (id: VariableId) => ProjectVariable) {}

  hasWritable(variables: VariableSet): boolean {
    return this.writable.from(variables) !== null;
  }
}
