import {
  defineConduct,
  defineType,
  NO_VARIABLES,
  Op,
  placeOfNode,
  TypeKind,
  variableOf,
  Volatile,
  type Facts,
  type Summary,
  type VariableSet,
} from "@rote/hir";
import { openSignature } from "@rote/knowledge";
import { FunctionUnit, runPipeline, type Pass } from "@rote/pipeline";
import { readingContext } from "../context.js";
import type { Archive } from "../kept/archive.js";
import type { SummaryPasses } from "../module.js";
import { conductOf, spreadCauses, weightOf } from "./cycle-conduct.js";
import { walkComponents } from "./cycles.js";
import type { Definition } from "./definition.js";
import { definitionBehind } from "./project-variable.js";

/** A cycle is analysed at most this often. Each round follows one more call within it. */
const MAX_ROUNDS = 4;

interface Visit {
  readonly definition: Definition;
  readonly unit: FunctionUnit<Facts>;
  /** What its cycle first takes it for. */
  readonly assumed: Summary;
  /** Filled in once its cycle is finished, for those that have taken it for a function that does nothing. */
  readonly later: Readonly<Record<"reads" | "shown" | "writes", VariableSet[]>>;
}

/** The definitions that a lowered function names. */
function needsOf(unit: FunctionUnit<Facts>): Definition[] {
  const needs = new Set<Definition>();
  for (const value of unit.find("hir")?.instructions ?? []) {
    if (value.op !== Op.Global) continue;
    const path: string[] = [];
    for (let at = value; at.parent?.operands[0] === at && at.parent.name !== ""; at = at.parent)
      path.push(at.parent.name);
    for (const variable of [value.binding.variable, variableOf({ root: value, path })]) {
      const definition = definitionBehind(variable);
      if (definition) needs.add(definition);
    }
  }
  return [...needs];
}

/** Summarises definitions on demand, callees first. */
export class Summariser {
  private depth = 0;
  /** What waits for the end of a cycle, by the id of its variable. */
  private readonly waiting = new Map<string, () => boolean>();
  /** While a round is under way: the unfinished definitions that it has read. */
  private met: Set<Definition> | null = null;

  constructor(
    private readonly passes: SummaryPasses,
    private readonly archive: Archive | null,
  ) {}

  /** Whether some summaries are only what is known so far. */
  get isBusy(): boolean {
    return this.depth > 0;
  }

  need(definition: Definition): void {
    if (this.met !== null) this.met.add(definition);
    else if (definition.summary === null) this.summarise(definition);
  }

  private summarise(start: Definition): void {
    const visits = new Map<Definition, Visit>();
    this.depth++;
    try {
      walkComponents(start, {
        isDone: ({ summary }) => summary !== null,
        enter: (definition) => {
          const visit = this.begin(definition);
          visits.set(definition, visit);
          return needsOf(visit.unit);
        },
        finish: (definitions, isCyclic) => {
          const cycle = definitions.map((definition) => visits.get(definition)!);
          const members = new Set(isCyclic ? definitions : []);
          const isMissed = (need: Definition): boolean =>
            need.summary === null || (visits.has(need) && !members.has(need));
          const missed = this.runRounds(cycle, isCyclic, isMissed);
          for (const { definition, assumed } of cycle) {
            if (missed.length > 0) definition.summary = assumed;
            else definition.isFinal = visits.delete(definition);
          }
          if (isCyclic && missed.length === 0) this.leave(cycle);
          return missed;
        },
      });
    } finally {
      this.depth--;
      this.met = null;
    }
  }

  /** Has `attempt` called after each cycle, until it succeeds. */
  afterCycle(id: string, attempt: () => boolean): void {
    this.waiting.set(id, attempt);
  }

  /**
   * Fixes the facts of a cycle's variables, in an order that is the same wherever it was entered. Each
   * definition then gets the summary that follows from those, as it does in a file that is parsed again.
   */
  private leave(cycle: readonly Visit[]): void {
    const { waiting } = this;
    const isEntangled = cycle.some(
      ({ definition }) => definition.file !== cycle[0]!.definition.file,
    );
    for (const { definition } of cycle) definition.isEntangled = isEntangled;
    for (const id of [...waiting.keys()].sort()) if (waiting.get(id)!()) waiting.delete(id);
    this.runRound(cycle);
  }

  private begin(definition: Definition): Visit {
    const { module, options } = definition.file;
    const unit = new FunctionUnit<Facts>(definition, readingContext(module, options));
    const later = { reads: [], shown: [], writes: [] };
    const outerWrites = { own: [], others: later.writes };
    const outerReads = { own: [], others: later.reads };
    const conduct = defineConduct({
      outerReads,
      outerShown: { own: [], others: later.shown },
      outerWrites,
    });
    const unknown = defineType(TypeKind.Function, {
      signature: openSignature("function", { conduct }),
    });
    const type =
      definition.site === null
        ? defineType(TypeKind.Function, {
            signature: openSignature("function", { returns: unknown }),
          })
        : unknown;
    const assumed = (definition.summary = { type, outerWrites });
    this.run(unit, this.passes.first);
    return { definition, unit, assumed, later };
  }

  private run(unit: FunctionUnit<Facts>, passes: readonly Pass[]): void {
    // With more of the stack free, another build would come to other summaries.
    if (runPipeline(unit, passes)?.startsWith("RangeError")) this.archive?.stopWriting();
  }

  /** Code that cannot be analysed is unseen. */
  private analyse({ unit, definition }: Visit): Summary {
    if (!unit.skipped) this.run(unit, this.passes.last);
    if (!unit.skipped) return unit.get("summary");
    const cause = {
      reason: Volatile.Unseen,
      detail: definition.name ?? "",
      place: placeOfNode(definition.node, unit.module.filename),
    };
    const signature = openSignature("function", {
      conduct: defineConduct({ reads: cause, shows: cause }),
    });
    return { type: defineType(TypeKind.Function, { signature }), outerWrites: NO_VARIABLES };
  }

  /** Each round sees only the last one's summaries, so the order in which files are compiled cannot matter. */
  private runRound(cycle: readonly Visit[]): void {
    const summaries = cycle.map((visit) => this.analyse(visit));
    cycle.forEach(({ definition }, index) => (definition.summary = summaries[index]!));
  }

  /**
   * Gives up at the first round that reads what `needsOf` has missed, and returns that. Only types
   * tell what is called in `const { format } = utils; format(a)`.
   */
  private runRounds(
    cycle: readonly Visit[],
    isCyclic: boolean,
    isMissed: (need: Definition) => boolean,
  ): Definition[] {
    let weight = -1;
    let isSettled = false;
    for (let round = 0; round < MAX_ROUNDS && !isSettled; round++) {
      const met = (this.met = new Set<Definition>());
      this.runRound(cycle);
      this.met = null;
      const missed = [...met].filter(isMissed);
      if (!isCyclic || missed.length > 0) return missed;
      const before = weight;
      weight = cycle.reduce((sum, { definition }) => sum + weightOf(definition), 0);
      isSettled = weight === before;
    }
    for (const { definition, later } of cycle) {
      later.reads.push(conductOf(definition).outerReads);
      later.shown.push(conductOf(definition).outerShown);
      later.writes.push(definition.summary!.outerWrites);
    }
    if (!isSettled) spreadCauses(cycle.map(({ definition }) => definition));
    return [];
  }
}
