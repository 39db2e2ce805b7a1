import type { ResolvedOptions } from "@rote/options";
import type { Module, SummaryPasses } from "../module.js";
import { Survey, TooDeep } from "../survey.js";
import type { SourceHost } from "./project.js";
import { SourceFile } from "./source-file.js";
import { Summariser } from "./summariser.js";

/** What one version of a file has asked of others. */
export class Links {
  /** By specifier: the file that it names, if any. */
  readonly targets = new Map<string, string | null>();

  constructor(
    private readonly graph: FileGraph,
    private readonly filename: string | null,
    private readonly isKept: boolean,
  ) {}

  /** The project's file that an import names. */
  follow(specifier: string): SourceFile | null {
    const { graph, filename, targets } = this;
    if (graph.host === null || filename === null) return null;
    if (!targets.has(specifier)) {
      const target = graph.host.resolve(specifier, filename);
      targets.set(specifier, target);
      if (target !== null && this.isKept) graph.noteImport(filename, target);
    }
    const target = targets.get(specifier)!;
    return target === null ? null : graph.load(target);
  }

  /** The files that it has asked about, and those that they have. */
  readonly dependencies = (): string[] => {
    const found = new Set(this.targets.values());
    for (const file of found) {
      if (file !== null)
        for (const target of this.graph.loaded(file)?.links.targets.values() ?? [])
          found.add(target);
    }
    return [...found].filter((file): file is string => file !== null && file !== this.filename);
  };
}

/** The files of a project, as read under one set of options. */
export class FileGraph {
  readonly summariser: Summariser;
  /** Null for one that is missing, too large or unparsable. */
  private readonly byName = new Map<string, SourceFile | null>();
  private readonly importers = new Map<string, Set<string>>();

  constructor(
    readonly host: SourceHost | null,
    readonly options: ResolvedOptions,
    private readonly passes: SummaryPasses,
  ) {
    this.summariser = new Summariser(passes);
  }

  /** A module that is being compiled. It is not kept, as its text and its tree are its host's. */
  open(module: Module, survey: Survey): SourceFile {
    return new SourceFile(module, survey, this, new Links(this, module.filename, false));
  }

  loaded(name: string): SourceFile | null | undefined {
    return this.byName.get(name);
  }

  load(name: string): SourceFile | null {
    if (!this.byName.has(name)) this.byName.set(name, this.read(name));
    return this.byName.get(name)!;
  }

  private read(name: string): SourceFile | null {
    const source = this.host!.read(name);
    const module = source === null ? null : this.passes.parse(source, name);
    try {
      return (
        module &&
        new SourceFile(
          module,
          new Survey(module.program, this.options.environment),
          this,
          new Links(this, name, true),
        )
      );
    } catch (error) {
      if (error instanceof TooDeep) return null;
      throw error;
    }
  }

  noteImport(importer: string, file: string): void {
    this.importers.set(file, (this.importers.get(file) ?? new Set<string>()).add(importer));
  }

  invalidate(file: string): void {
    const stale = new Set([file]);
    for (const name of stale) {
      this.byName.delete(name);
      for (const importer of this.importers.get(name) ?? []) stale.add(importer);
      this.importers.delete(name);
    }
  }

  files(): string[] {
    return [...this.byName.keys()];
  }
}
