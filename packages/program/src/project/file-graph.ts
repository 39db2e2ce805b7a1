import type { Type, VariableId } from "@rote/hir";
import { describeModule, isKeptExport } from "@rote/knowledge";
import type { ResolvedOptions } from "@rote/options";
import type { Archive } from "../kept/archive.js";
import type { SummaryPasses } from "../module.js";
import { SharedChanges } from "./change-search.js";
import { partsOf, ProjectFile, type Link } from "./project-file.js";
import type { ProjectVariable } from "./project-variable.js";
import type { SourceHost } from "./project.js";
import { Summariser } from "./summariser.js";
import { Trees } from "./trees.js";

/** The files of a project, as read under one set of options. */
export class FileGraph {
  readonly summariser: Summariser;
  readonly trees = new Trees();
  private knownChanges: SharedChanges | null = null;
  /** Null for one that is missing, too large or unparsable. */
  private readonly byName = new Map<string, ProjectFile | null>();
  private readonly importers = new Map<string, Set<string>>();

  constructor(
    readonly host: SourceHost | null,
    readonly options: ResolvedOptions,
    readonly passes: SummaryPasses,
    readonly archive: Archive | null = null,
  ) {
    this.summariser = new Summariser(passes, archive);
  }

  get changes(): SharedChanges {
    return (this.knownChanges ??= new SharedChanges((id) => this.variableWith(id)));
  }

  load(name: string): ProjectFile | null {
    const known = this.byName.get(name);
    return known === undefined ? this.add(name, this.host!.read(name)) : known;
  }

  /** Null unless the project's file has this text. */
  loadIfSame(name: string, text: string): ProjectFile | null {
    const known = this.byName.get(name);
    if (known !== undefined) return known?.text === text ? known : null;
    return this.host!.read(name) === text ? this.add(name, text) : null;
  }

  private add(name: string, text: string | null): ProjectFile | null {
    const file = text === null ? null : new ProjectFile(this, name, text, true);
    return this.byName.set(name, file?.isReadable() ? file : null).get(name)!;
  }

  targetOf(link: Link | null): ProjectFile | null {
    return link?.target == null ? null : this.load(link.target);
  }

  variableWith(id: VariableId): ProjectVariable {
    const [name, key] = partsOf(id);
    return this.load(name)!.variable(key);
  }

  private descriptionOf(source: string): Type | null {
    return describeModule(source, this.options.environment.moduleTypeProvider);
  }

  isDescribed(source: string): boolean {
    return this.descriptionOf(source) !== null;
  }

  describes(source: string, name: string): boolean {
    return this.descriptionOf(source)?.properties?.has(name) === true || isKeptExport(source, name);
  }

  noteImport(importer: string, file: string): void {
    this.importers.set(file, (this.importers.get(file) ?? new Set<string>()).add(importer));
  }

  /** With an archive, the importers whose questions have the same answers are soon restored from it. */
  invalidate(file: string): void {
    const stale = new Set([file]);
    for (const name of stale) {
      const dropped = this.byName.get(name);
      if (dropped) {
        dropped.ledger?.save();
        this.trees.drop(dropped);
        this.knownChanges = null;
      }
      this.byName.delete(name);
      for (const importer of this.importers.get(name) ?? []) stale.add(importer);
      this.importers.delete(name);
    }
  }

  files(): string[] {
    return [...this.byName.keys()];
  }
}
