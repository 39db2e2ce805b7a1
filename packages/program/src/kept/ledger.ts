import { walkComponents } from "../project/cycles.js";
import type { Outline } from "../project/outline.js";
import type { ProjectFile } from "../project/project-file.js";
import type { Change, ProjectVariable, VariableFacts } from "../project/project-variable.js";
import { answersHold, answersOf, currentDigest, type KeptAnswer } from "./answers.js";
import type { Archive } from "./archive.js";
import { factsIn, packFacts } from "./packing.js";
import type { Packed } from "./shelf.js";

/** What one build leaves the next about a file. */
interface Entry {
  readonly textDigest: string;
  readonly outline: Outline;
  readonly answers: readonly KeptAnswer[];
  readonly facts: readonly (readonly [key: string, Packed])[];
  readonly changes: readonly (readonly [key: string, Change])[];
  readonly entangled: readonly string[];
}

enum State {
  Unsettled,
  Settling,
  Settled,
}

/**
 * What is kept of a file between builds. Its outline holds while its text is the same. Its variables'
 * facts hold while all that it asked of other files has the same answers too.
 */
export class Ledger {
  readonly textDigest: string;
  outline: Outline | undefined;
  /** The variables that were summarised in a cycle with other files. No answer tells all that they saw there. */
  readonly entangled = new Set<string>();
  /** Dropped once it is settled whether it holds. */
  private last: Entry | null;
  private state = State.Unsettled;
  private facts = new Map<string, Packed>();
  private changes = new Map<string, Change>();
  private isDirty = false;

  constructor(
    private readonly file: ProjectFile,
    readonly archive: Archive,
  ) {
    this.textDigest = archive.store.digest(file.text);
    const entry = archive.read<Entry>(file.name!);
    if (entry?.textDigest === this.textDigest) this.outline = entry.outline;
    for (const [, packed] of entry?.facts ?? []) archive.shelf.receive(packed);
    // Others may point to the sets of partial facts, but those facts never hold again.
    this.last = entry && { ...entry, facts: entry.facts.filter(([, { isPartial }]) => !isPartial) };
  }

  /** Decides whether the last build's facts hold, here and in each file behind them. */
  settle(): void {
    // Only an import that closes a new cycle leads back here.
    if (this.state === State.Settling) this.conclude(false);
    if (this.state === State.Settled) return;
    walkComponents<Ledger>(this, {
      isDone: ({ state }) => state !== State.Unsettled,
      enter: (ledger) => ledger.begin(),
      finish: (cycle) => Ledger.finish(new Set(cycle)),
    });
  }

  /** An edited file most likely uses what it did, so those files are settled first as well. */
  private begin(): Ledger[] {
    this.state = State.Settling;
    const { graph } = this.file;
    return (this.last?.answers ?? []).flatMap(
      ([, , , facts]) => (facts && graph.load(facts[0])?.ledger) ?? [],
    );
  }

  /** Files that use each other stand or fall together, since a summary may run round all of them. */
  private static finish(cycle: ReadonlySet<Ledger>): void {
    const ledgers = [...cycle];
    const isUnchanged = ({ last, textDigest }: Ledger): boolean => last?.textDigest === textDigest;
    const claims = new Map(ledgers.map((ledger) => [ledger, new Map(ledger.last?.facts)]));
    const digestOf = (variable: ProjectVariable): string | undefined => {
      const claimed = claims.get(variable.file.ledger!);
      return claimed === undefined ? currentDigest(variable) : claimed.get(variable.key)?.digest;
    };
    const holds =
      ledgers.every(isUnchanged) &&
      ledgers.every(({ file, last }) => last && answersHold(file, last.answers, digestOf)) &&
      // Working out an answer may have led back to one of them, and so concluded it.
      ledgers.every(isUnchanged);
    for (const ledger of ledgers) ledger.conclude(holds);
  }

  private conclude(holds: boolean): void {
    if (holds) {
      const { facts, changes, entangled } = this.last!;
      this.facts = new Map(facts);
      this.changes = new Map(changes);
      for (const key of entangled) this.entangled.add(key);
    }
    this.last = null;
    this.state = State.Settled;
  }

  /** Undefined while nothing has worked out the variable's facts. */
  digestOf(key: string): string | undefined {
    return this.facts.get(key)?.digest;
  }

  factsOf(key: string): VariableFacts | undefined {
    this.settle();
    const packed = this.facts.get(key);
    return packed && factsIn(this.archive.shelf, packed);
  }

  changeOf(key: string): Change | undefined {
    this.settle();
    return this.changes.get(key);
  }

  keepOutline(outline: Outline): void {
    this.outline = outline;
    this.touch();
  }

  /** Gives the facts as every user of them must hold them. */
  keepFacts(key: string, facts: VariableFacts, isEntangled: boolean): VariableFacts {
    const { shelf } = this.archive;
    const packed = packFacts(shelf, facts, this.file.variable(key).id);
    this.facts.set(key, packed);
    if (isEntangled) this.entangled.add(key);
    this.touch();
    return factsIn(shelf, packed) ?? facts;
  }

  keepChange(key: string, change: Change): void {
    this.changes.set(key, change);
    this.touch();
  }

  private touch(): void {
    if (!this.isDirty) this.archive.store.defer(() => this.save());
    this.isDirty = true;
  }

  save(): void {
    if (!this.isDirty) return;
    this.isDirty = false;
    const { file, textDigest, outline, facts, changes } = this;
    this.archive.write(file.name!, {
      textDigest,
      outline: outline!,
      answers: answersOf(file),
      facts: [...facts],
      changes: [...changes],
      entangled: [...this.entangled],
    } satisfies Entry);
  }
}
