import type { ResolvedOptions } from "@rote/options";
import type { Host, Module } from "../module.js";
import type { Survey } from "../survey.js";
import { FileGraph } from "./file-graph.js";
import type { SourceFile } from "./source-file.js";

/** How the compiler gets at other files. It does no I/O of its own. */
export interface SourceHost {
  /** The file that an import names; null for a package, an asset, or nothing at all. */
  resolve(specifier: string, importer: string): string | null;
  /** Null for a file that cannot be read. */
  read(file: string): string | null;
}

const graphs = new WeakMap<Project, Map<string, FileGraph>>();
/** Each distinct set of options has summaries of its own. Only the latest few are kept. */
const MAX_GRAPHS = 4;

/** The summaries of the files that compiled modules import. They are kept until a file is invalidated. */
export class Project {
  constructor(readonly host: SourceHost) {
    graphs.set(this, new Map());
  }

  /** Forgets a file, how its imports resolve, and all that was concluded from either. */
  invalidate(file: string): void {
    for (const graph of graphs.get(this)!.values()) graph.invalidate(file);
  }

  /** The files that have been read, and not invalidated since. */
  files(): string[] {
    return [...new Set([...graphs.get(this)!.values()].flatMap((graph) => graph.files()))];
  }
}

const providerIds = new WeakMap<object, string>();

/** Hosts resolve their options for each file, so a function counts by its identity and the rest by value. */
function keyOf({
  trustImports,
  customOptOutDirectives,
  ignoreUseNoForget,
  environment,
}: ResolvedOptions): string {
  const provider = environment.moduleTypeProvider;
  if (provider !== null && !providerIds.has(provider))
    providerIds.set(provider, String(Math.random()));
  return JSON.stringify([
    trustImports,
    customOptOutDirectives,
    ignoreUseNoForget,
    environment.customMacros,
    String(environment.hookPattern),
    provider && providerIds.get(provider),
  ]);
}

/** The file as its importers have had it read, if any has. */
export function importedFile(
  filename: string | null,
  options: ResolvedOptions,
  project: Host["project"],
): SourceFile | null {
  if (!project || filename === null || !options.followImports) return null;
  return graphs.get(project)!.get(keyOf(options))?.loaded(filename) ?? null;
}

/**
 * The tree that a file's importers have had parsed, if it is that of this text. To compile that very
 * module spares a second parse, and reuses its summaries. Its nodes must not be changed.
 */
export function importedModule(
  source: string,
  filename: string | null,
  options: ResolvedOptions,
  project: Host["project"],
): Module | null {
  const module = importedFile(filename, options, project)?.module;
  return module?.source === source ? module : null;
}

/** The module that is being compiled, linked to the files that it imports if they are followed. */
export function openFile(
  module: Module,
  survey: Survey,
  options: ResolvedOptions,
  { project, summaryPasses }: Host,
): SourceFile {
  if (!project || module.filename === null || !options.followImports) {
    return new FileGraph(null, options, summaryPasses).open(module, survey);
  }
  const known = graphs.get(project)!;
  const key = keyOf(options);
  if (!known.has(key)) {
    if (known.size === MAX_GRAPHS) known.delete(known.keys().next().value!);
    known.set(key, new FileGraph(project.host, options, summaryPasses));
  }
  return known.get(key)!.open(module, survey);
}
