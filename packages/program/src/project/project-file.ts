import type { VariableId } from "@rote/hir";
import { Ledger } from "../kept/ledger.js";
import type { Module } from "../module.js";
import { Survey, TooDeep } from "../survey.js";
import { SharedChanges } from "./change-search.js";
import type { Concluded } from "./definition.js";
import type { FileGraph } from "./file-graph.js";
import { LinkedNames } from "./linked-names.js";
import { ProjectVariable } from "./project-variable.js";
import { Questions } from "./questions.js";
import { SourceFile } from "./source-file.js";

/** An import, with the file of the project that it names, if any. */
export interface Link {
  readonly importer: string;
  readonly specifier: string;
  readonly target: string | null;
}

/** One version of a file, with all that has been concluded about it. It is parsed only if need be. */
export class ProjectFile {
  readonly questions = new Questions(this);
  /** Null where nothing is kept between builds. */
  readonly ledger: Ledger | null;
  /** Null until it is needed, and again once the graph has dropped it. */
  private parsed: SourceFile | null = null;
  /** The summaries from the trees that have been dropped, which the next one need not work out again. */
  concluded: Map<string, Concluded> | null = null;
  private linked: LinkedNames | undefined;
  private ownChanges: SharedChanges | undefined;
  private readonly links = new Map<string, Link>();
  private readonly variables = new Map<string, ProjectVariable>();

  /** @param isShared Whether it is the file that importers get, and not a host's own text or tree of it. */
  constructor(
    readonly graph: FileGraph,
    readonly name: string | null,
    readonly text: string,
    private readonly isShared: boolean,
  ) {
    this.ledger = isShared && graph.archive !== null ? new Ledger(this, graph.archive) : null;
  }

  /** Throws `TooDeep`. */
  adopt(module: Module): SourceFile {
    const survey = new Survey(module.program, this.graph.options.environment);
    return (this.parsed = new SourceFile(module, survey, this));
  }

  /** False if its text cannot be parsed. */
  isReadable(): boolean {
    if (this.ledger?.outline !== undefined) return true;
    const outline = this.parse()?.outline;
    if (outline === undefined) return false;
    this.linked = new LinkedNames(this, outline);
    this.ledger?.keepOutline(outline);
    this.graph.trees.add(this);
    return true;
  }

  private parse(): SourceFile | null {
    const module = this.graph.passes.parse(this.text, this.name!);
    try {
      return module && this.adopt(module);
    } catch (error) {
      if (error instanceof TooDeep) return null;
      throw error;
    }
  }

  get tree(): SourceFile {
    if (this.isShared) this.graph.trees.use(this);
    const source = this.parsed ?? this.parse();
    // This text has been parsed before, on a shorter stack.
    if (source === null) throw new RangeError(`${this.name} is nested too deeply.`);
    return source;
  }

  dropTree(): void {
    for (const [range, found] of this.parsed?.conclusions() ?? [])
      (this.concluded ??= new Map()).set(range, found);
    this.parsed = null;
  }

  get names(): LinkedNames {
    return (this.linked ??= new LinkedNames(this, this.ledger?.outline ?? this.tree.outline));
  }

  get changes(): SharedChanges {
    if (this.isShared) return this.graph.changes;
    return (this.ownChanges ??= new SharedChanges((id) => this.variableWith(id)));
  }

  /** Null where the import is not followed. A description of a module goes before its source. */
  link(specifier: string): Link | null {
    const { graph, name: importer, links } = this;
    if (graph.host === null || importer === null || graph.isDescribed(specifier)) return null;
    if (!links.has(specifier)) {
      const target = graph.host.resolve(specifier, importer);
      links.set(specifier, { importer, specifier, target });
      if (target !== null && this.isShared) graph.noteImport(importer, target);
    }
    return links.get(specifier)!;
  }

  variable(key: string): ProjectVariable {
    if (!this.variables.has(key)) this.variables.set(key, new ProjectVariable(this, key));
    return this.variables.get(key)!;
  }

  /** The variable that a summary names, in this file or another. */
  variableWith(id: VariableId): ProjectVariable {
    const [name, key] = partsOf(id);
    const own = name === (this.name ?? "") ? this.variables.get(key) : undefined;
    return own ?? this.graph.variableWith(id);
  }
}

/** The file's name and the key. */
export function partsOf(id: VariableId): [string, string] {
  const mark = id.lastIndexOf("#");
  return [id.slice(0, mark), id.slice(mark + 1)];
}
