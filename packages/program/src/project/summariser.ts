import {
  ANY_DEPTH,
  defineType,
  mergeConduct,
  NO_VARIABLES,
  Op,
  placeOfNode,
  STEADY,
  TypeKind,
  variableOf,
  Volatile,
  type Cause,
  type Conduct,
  type Facts,
  type Signature,
  type Summary,
  type Type,
  type VariableSet,
} from "@rote/hir";
import { openSignature } from "@rote/knowledge";
import { FunctionUnit, runPipeline } from "@rote/pipeline";
import { readingContext } from "../context.js";
import type { SummaryPasses } from "../module.js";
import { walkComponents } from "./components.js";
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

/** The conduct of a function, or of the one that a variable holds. */
function conductOf({ summary, site }: Definition): Conduct {
  const signature = summary!.type.signature;
  return (site === null ? signature?.returns.signature : signature)?.conduct ?? STEADY;
}

function withSignature(type: Type, changes: Partial<Signature>): Type {
  return { ...type, signature: { ...type.signature!, ...changes } };
}

/** Copies the type, since a variable may hold a function that others use too. */
function setConduct(definition: Definition, conduct: Conduct): void {
  const { type } = definition.summary!;
  const changes =
    definition.site === null
      ? { returns: withSignature(type.signature!.returns, { conduct }) }
      : { conduct };
  definition.summary = { ...definition.summary!, type: withSignature(type, changes) };
}

/** It grows as a cycle is analysed again, and stays once that has told nothing new. */
function weightOf(definition: Definition): number {
  const { reads, shows, forces, runs, writes, lists, changing, shared } = conductOf(definition);
  return [reads, shows, forces, ...runs, ...writes, ...lists, ...changing, ...shared].filter(
    Boolean,
  ).length;
}

/** Summarises definitions on demand, callees first. */
export class Summariser {
  private depth = 0;
  /** What waits for the end of a cycle, by the id of its variable. */
  private readonly waiting = new Map<string, () => boolean>();
  /** While a round is under way: the unfinished definitions that it has read. */
  private met: Set<Definition> | null = null;

  constructor(private readonly passes: SummaryPasses) {}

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
    const conduct = {
      ...STEADY,
      outerReads,
      outerShown: { own: [], others: later.shown },
      outerWrites,
    };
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
    runPipeline(unit, this.passes.first);
    return { definition, unit, assumed, later };
  }

  /** Code that cannot be analysed is unseen. */
  private analyse({ unit, definition }: Visit): Summary {
    if (!unit.skipped) runPipeline(unit, this.passes.last);
    if (!unit.skipped) return unit.get("summary");
    const cause = {
      reason: Volatile.Unseen,
      detail: definition.name ?? "",
      place: placeOfNode(definition.node, unit.module.filename),
    };
    const signature = openSignature("function", {
      conduct: { ...STEADY, reads: cause, shows: cause },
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
    if (!isSettled) this.spreadCauses(cycle.map(({ definition }) => definition));
    return [];
  }

  /** In a long cycle, each function is taken to read, run and change what any of them does. */
  private spreadCauses(definitions: readonly Definition[]): void {
    const conducts = definitions.map(conductOf);
    const inOrder = (causes: (Cause | null)[]): Cause | null =>
      causes
        .filter((cause) => cause !== null)
        .sort((a, b) => (JSON.stringify(a) < JSON.stringify(b) ? -1 : 1))[0] ?? null;
    const reads = inOrder(conducts.map((conduct) => conduct.reads));
    const shows = inOrder(conducts.map((conduct) => conduct.shows));
    const whole = { operand: 1, path: [ANY_DEPTH], isRest: true };
    const runs = conducts.some((conduct) => conduct.runs.length > 0) ? [whole] : [];
    const writes = conducts.some((conduct) => conduct.writes.length > 0)
      ? [{ ...whole, guessed: true }]
      : [];
    for (const definition of definitions) {
      const own = conductOf(definition);
      if (own === STEADY) continue;
      const merged = mergeConduct(own, { ...STEADY, reads, shows, runs, writes });
      setConduct(definition, { ...own, ...merged });
    }
  }
}
