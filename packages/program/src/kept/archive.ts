import type { Environment } from "@rote/pipeline";
import { Shelf } from "./shelf.js";

/** Keeps texts between builds. Its keys belong to one build of Rote. */
export interface Store {
  /** The text that was set, whole, or else null. */
  get(key: string): string | null;
  /** It may fail, and never throws. */
  set(key: string, text: string): void;
  /** Has `write` called soon, and before the process ends. */
  defer(write: () => void): void;
  /** A short text that no other text gives, with no space in it. */
  digest(text: string): string;
}

/** The part of a store that belongs to one set of options. */
export class Archive {
  readonly shelf: Shelf;
  private readonly prefix: string;
  private isWritten = true;

  constructor(
    readonly store: Store,
    settings: string,
    provider: Environment["moduleTypeProvider"],
  ) {
    this.prefix = store.digest(settings);
    this.shelf = new Shelf((text) => store.digest(text), provider);
  }

  read<Entry>(key: string): Entry | null {
    const text = this.store.get(`${this.prefix} ${key}`);
    return text === null ? null : (JSON.parse(text) as Entry);
  }

  stopWriting(): void {
    this.isWritten = false;
  }

  write(key: string, entry: unknown): void {
    if (this.isWritten) this.store.set(`${this.prefix} ${key}`, JSON.stringify(entry));
  }
}
