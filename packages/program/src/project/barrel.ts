import type { Link, ProjectFile } from "./project-file.js";

/** A file that a barrel passes on, with the `export *` that lead to it. */
interface Provider {
  readonly file: ProjectFile;
  readonly links: readonly Link[];
}

/** The names that a file has through `export *`. It reads on only until it finds the one that is asked for. */
export class Barrel {
  /** All that have been resolved so far. */
  readonly links: Link[] = [];
  private readonly packages: string[] = [];
  private readonly providers = new Map<string, Provider>();
  private readonly unread = this.read();

  constructor(private readonly file: ProjectFile) {}

  providerOf(name: string): Provider | undefined {
    while (!this.providers.has(name)) {
      const { done, value: provider } = this.unread.next();
      if (done) break;
      for (const each of provider.file.names.exports.keys())
        if (!this.providers.has(each)) this.providers.set(each, provider);
    }
    return this.providers.get(name);
  }

  /** For a name that has no provider. */
  packageWith(name: string): string | undefined {
    return this.packages.find((source) => this.file.graph.describes(source, name));
  }

  private *read(): Generator<Provider, undefined> {
    const reached = new Map<ProjectFile, readonly Link[]>([[this.file, []]]);
    for (const [barrel, way] of reached) {
      for (const source of barrel.names.outline.stars) {
        const link = barrel.link(source);
        if (link !== null) this.links.push(link);
        const file = barrel.graph.targetOf(link);
        if (file === null && !source.startsWith(".")) this.packages.push(source);
        if (file === null || reached.has(file)) continue;
        const links = [...way, link!];
        reached.set(file, links);
        yield { file, links };
      }
    }
  }
}
