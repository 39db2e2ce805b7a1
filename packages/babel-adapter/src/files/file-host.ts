import { resolve } from "node:path";
import { Project, type SourceHost, type Store } from "@rote/compiler";
import { cache as cacheFolder } from "empathic/package";
import { DiskStore } from "./disk-store.js";
import { Redirects } from "./redirects.js";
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

  private redirects: Redirects | null = null;

  /**
   * @param root A folder of the package whose `node_modules` gets the cache.
   * @param onResolve Hears of each import when it is first resolved.
   */
  constructor(
    private readonly root = ".",
    private readonly onResolve?: (specifier: string, importer: string) => unknown,
  ) {}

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
    if (!targets.has(specifier)) {
      targets.set(specifier, this.firstAnswer(specifier, importer));
      this.onResolve?.(specifier, importer);
    }
    return targets.get(specifier)!;
  }

  private firstAnswer(specifier: string, importer: string): string | null {
    const remembered = this.redirects?.get(specifier, importer);
    return remembered === undefined ? this.resolver.resolve(specifier, importer) : remembered;
  }

  /** As `resolve`, but with the library's answer in the place of a remembered redirect. */
  guess(specifier: string, importer: string): string | null {
    return this.redirects?.get(specifier, importer) === undefined
      ? this.resolve(specifier, importer)
      : this.resolver.resolve(specifier, importer);
  }

  /**
   * Keeps each `redirect` in the cache, and starts from those that were kept under this name. It is
   * for a tool that confirms each import, whose kept outputs would otherwise fail on the first guess.
   */
  rememberRedirects(name: string): void {
    this.redirects ??= new Redirects(this.store, `redirects ${resolve(this.root)} ${name}`);
  }

  read(file: string): string | null {
    if (!this.snapshots.has(file)) this.snapshots.set(file, takeSnapshot(file));
    return this.snapshots.get(file)!.text;
  }

  /** Those of a file's imports that have been resolved, with what each names. */
  importsOf(importer: string): ReadonlyMap<string, string | null> {
    return this.targets.get(importer) ?? NO_IMPORTS;
  }

  /** Takes another resolver's word for what an import names. Returns whether that is news. */
  redirect(specifier: string, importer: string, path: string | null): boolean {
    const targets = this.targetsOf(importer);
    const [before, after] = [targets.get(specifier), projectScript(path)];
    targets.set(specifier, after);
    if (before === after) return false;
    this.redirects?.set(specifier, importer, after, this.resolver.resolve(specifier, importer));
    if (before !== undefined) this.project.invalidate(importer);
    return true;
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

  /** Notices imports that have come to name another file. It undoes each `redirect` that is not remembered. */
  refreshImports(): void {
    this.resolver.clearCache();
    for (const [importer, targets] of this.targets) {
      if (this.snapshots.has(importer)) {
        for (const specifier of targets.keys()) {
          this.redirect(specifier, importer, this.firstAnswer(specifier, importer));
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
