import { resolve } from "node:path";
import { Project, type SourceHost, type Store } from "@rote/compiler";
import { cache as cacheFolder } from "empathic/package";
import { DiskStore } from "./disk-store.js";
import { projectScript, Resolver } from "./resolver.js";
import { takeSnapshot, type Snapshot } from "./snapshot.js";

const NO_IMPORTS: ReadonlyMap<string, string | null> = new Map();

/** The files on disk, with a `project` over them. It gives the same answers until it is refreshed. */
export class FileHost implements SourceHost {
  readonly project: Project = new Project(this);
  private readonly resolver = new Resolver();
  private readonly snapshots = new Map<string, Snapshot>();
  /** By importer, and then by specifier. */
  private readonly targets = new Map<string, Map<string, string | null>>();

  /** @param root A folder of the package whose `node_modules` gets the cache. */
  constructor(private readonly root = ".") {}

  get store(): Store | null {
    const folder = cacheFolder("rote", { cwd: this.root });
    return folder === undefined ? null : new DiskStore(resolve(folder));
  }

  /** The path, if it is that of a script of the project, and else null. */
  static scriptAt(path: string | null): string | null {
    return projectScript(path);
  }

  resolve(specifier: string, importer: string): string | null {
    const targets = this.targetsOf(importer);
    if (!targets.has(specifier)) targets.set(specifier, this.resolver.resolve(specifier, importer));
    return targets.get(specifier)!;
  }

  read(file: string): string | null {
    if (!this.snapshots.has(file)) this.snapshots.set(file, takeSnapshot(file));
    return this.snapshots.get(file)!.text;
  }

  /** Those of a file's imports that have been resolved, with what each names. */
  importsOf(importer: string): ReadonlyMap<string, string | null> {
    return this.targets.get(importer) ?? NO_IMPORTS;
  }

  /** Takes another resolver's word for what an import names. */
  redirect(specifier: string, importer: string, path: string | null): void {
    const targets = this.targetsOf(importer);
    const [before, after] = [targets.get(specifier), projectScript(path)];
    targets.set(specifier, after);
    if (before !== undefined && before !== after) this.project.invalidate(importer);
  }

  /** Notices edits to these files, or else to any that has been read. */
  refreshTexts(files: Iterable<string> = this.snapshots.keys()): void {
    for (const file of files) {
      const last = this.snapshots.get(file);
      if (last === undefined) continue;
      const next = takeSnapshot(file, last);
      if (next.text === last.text) {
        this.snapshots.set(file, next);
      } else {
        this.snapshots.delete(file);
        this.project.invalidate(file);
      }
    }
  }

  /** Notices imports that have come to name another file. It undoes each `redirect`. */
  refreshImports(): void {
    this.resolver.clearCache();
    for (const [importer, targets] of this.targets) {
      if (this.snapshots.has(importer)) {
        for (const specifier of targets.keys()) {
          this.redirect(specifier, importer, this.resolver.resolve(specifier, importer));
        }
      } else {
        // It has changed, or nothing imports it, so nothing is worth keeping.
        this.targets.delete(importer);
        this.project.invalidate(importer);
      }
    }
  }

  private targetsOf(importer: string): Map<string, string | null> {
    if (!this.targets.has(importer)) this.targets.set(importer, new Map());
    return this.targets.get(importer)!;
  }
}
