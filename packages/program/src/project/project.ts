import { spellDescriptions, type ResolvedOptions } from "@rote/options";
import { Archive, type Store } from "../kept/archive.js";
import type { Host, Module } from "../module.js";
import { FileGraph } from "./file-graph.js";
import { ProjectFile } from "./project-file.js";
import type { SourceFile } from "./source-file.js";

/** How the compiler gets at other files. It does no I/O of its own. */
export interface SourceHost {
  /** The file that an import names; null for a package, an asset, or nothing at all. */
  resolve(specifier: string, importer: string): string | null;
  /** Null for a file that cannot be read. */
  read(file: string): string | null;
  /** Where the option `cache` keeps results between builds, if anywhere. */
  readonly store?: Store | null;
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

/** The options that bear on summaries, apart from the descriptions of modules. */
function settingsOf(options: ResolvedOptions): string {
  const { trustImports, verify, customOptOutDirectives, ignoreUseNoForget, environment } = options;
  return JSON.stringify([
    trustImports,
    verify,
    customOptOutDirectives,
    ignoreUseNoForget,
    environment.customMacros,
    String(environment.hookPattern),
  ]);
}

function archiveFor(host: SourceHost, options: ResolvedOptions): Archive | null {
  const provider = options.environment.moduleTypeProvider;
  const descriptions = spellDescriptions(provider);
  const store = options.cache && descriptions !== null ? host.store : null;
  return store ? new Archive(store, settingsOf(options) + descriptions, provider) : null;
}

/** Null where a file's imports are not followed. */
function graphFor(
  filename: string | null,
  options: ResolvedOptions,
  { project, summaryPasses }: Host,
): FileGraph | null {
  if (!project || filename === null || !options.followImports) return null;
  const provider = options.environment.moduleTypeProvider;
  // Hosts resolve their options for each file, so a function counts by its identity and the rest by value.
  if (provider !== null && !providerIds.has(provider))
    providerIds.set(provider, String(Math.random()));
  const key = [settingsOf(options), options.cache, provider && providerIds.get(provider)].join();
  const known = graphs.get(project)!;
  if (!known.has(key)) {
    if (known.size === MAX_GRAPHS) known.delete(known.keys().next().value!);
    const { host } = project;
    known.set(key, new FileGraph(host, options, summaryPasses, archiveFor(host, options)));
  }
  const graph = known.get(key)!;
  graph.trees.release();
  return graph;
}

/**
 * The file that importers get, if it has this text. To compile that very one spares a second parse,
 * and reuses its summaries. Its nodes must not be changed.
 */
export function sharedFile(
  source: string,
  filename: string | null,
  options: ResolvedOptions,
  host: Host,
): ProjectFile | null {
  return graphFor(filename, options, host)?.loadIfSame(filename!, source) ?? null;
}

/** A host's own tree, linked to the files that it imports if they are followed. Throws `TooDeep`. */
export function openFile(module: Module, options: ResolvedOptions, host: Host): SourceFile {
  const { filename, source } = module;
  const graph =
    graphFor(filename, options, host) ?? new FileGraph(null, options, host.summaryPasses);
  return new ProjectFile(graph, filename, source, false).adopt(module);
}
