import { createHash } from "node:crypto";
import type { Store } from "@rote/babel-adapter";

/** A cache that outlasts the projects of one test. */
export class MemoryStore implements Store {
  readonly entries = new Map<string, string>();
  private readonly waiting: (() => void)[] = [];

  get(key: string): string | null {
    return this.entries.get(key) ?? null;
  }

  set(key: string, text: string): void {
    this.entries.set(key, text);
  }

  defer(write: () => void): void {
    this.waiting.push(write);
  }

  digest(text: string): string {
    return createHash("sha256").update(text).digest("base64url");
  }

  /** Ends a build. A process that is killed writes nothing that waits. */
  close(isKilled = false): void {
    for (const write of this.waiting.splice(0)) if (!isKilled) write();
  }
}
