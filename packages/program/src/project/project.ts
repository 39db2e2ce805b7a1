/** How the compiler gets at other files. It does no I/O of its own. */
export interface SourceHost {
  /** The file that an import names; null for a package, an asset, or nothing at all. */
  resolve(specifier: string, importer: string): string | null;
  /** Null for a file that cannot be read. */
  read(file: string): string | null;
}

/** The summaries of the files that compiled modules import. They are kept until a file is invalidated. */
export class Project {
  constructor(readonly host: SourceHost) {}

  /** Forgets a file, how its imports resolve, and all that was concluded from either. */
  invalidate(_file: string): void {}

  /** The files that have been read, and not invalidated since. */
  files(): string[] {
    return [];
  }
}
