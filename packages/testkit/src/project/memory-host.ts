import { posix } from "node:path";
import type { SourceHost, Store } from "@rote/babel-adapter";

/** The text of each module, by a path such as `lib/store.ts`. The first is the entry. */
export type Files = Readonly<Record<string, string>>;

const ENDINGS = ["", ".tsx", ".ts", "/index.tsx", "/index.ts"];

/** Serves modules from memory. Any specifier that is not relative is a package's. */
export class MemoryHost implements SourceHost {
  /** A test may edit these between two compilations. */
  readonly files: Map<string, string>;
  /** Each file that has been read, as often as it was. */
  readonly reads: string[] = [];

  constructor(
    files: Files,
    readonly store: Store | null = null,
  ) {
    this.files = new Map(Object.entries(files));
  }

  resolve(specifier: string, importer: string): string | null {
    if (!specifier.startsWith(".")) return null;
    const stem = posix.join(posix.dirname(importer), specifier);
    return ENDINGS.map((ending) => stem + ending).find((file) => this.files.has(file)) ?? null;
  }

  read(file: string): string | null {
    this.reads.push(file);
    return this.files.get(file) ?? null;
  }
}
