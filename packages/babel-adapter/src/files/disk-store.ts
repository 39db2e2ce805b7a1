import { createHash } from "node:crypto";
import {
  appendFileSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
// A test environment may have put a browser's timers in the place of the global ones.
import { clearTimeout, setTimeout } from "node:timers";
import { buildId, type Store } from "@rote/compiler";

const MAX_BYTES = 512 * 2 ** 20;
/** A sweep leaves this share of the limit free, and the next is due when as much has been written. */
const FREE_SHARE = 1 / 8;
/** What the smallest file takes on a disk. */
const BLOCK_BYTES = 4096;
/** Has a byte for each block that any process has written since the last sweep. */
const TALLY = "written";
/** `CACHE_DIR` may lead to a folder that has other files too. */
const ENTRY_NAME = /^[0-9a-f]{32}$/;

/** The entry of a much-used file grows as its importers are compiled, and is written once for many. */
const DELAY_MS = 2000;

const deferred = new Set<() => void>();
let timer: NodeJS.Timeout | undefined;

/** Writes all that waits. It happens by itself after a moment, and when the process ends. */
export function flushCache(): void {
  clearTimeout(timer);
  process.off("exit", flushCache);
  for (const write of deferred) write();
  deferred.clear();
}

function blocksOf(bytes: number): number {
  return Math.ceil(bytes / BLOCK_BYTES);
}

/**
 * A file for each key. Each starts with a digest of its key and its text, so one that is cut, damaged
 * or written by two processes at once counts as missing, and no lock is needed.
 */
export class DiskStore implements Store {
  constructor(
    private readonly folder: string,
    private readonly maxBytes = MAX_BYTES,
  ) {}

  digest(text: string): string {
    return createHash("sha256").update(text).digest("base64url").slice(0, 20);
  }

  private nameOf(key: string): string {
    // Hexadecimal, since a file system may ignore case.
    return createHash("sha256").update(`${buildId} ${key}`).digest("hex").slice(0, 32);
  }

  private static sealOf(name: string, body: Buffer): Buffer {
    return createHash("sha256").update(name).update(body).digest();
  }

  get(key: string): string | null {
    const name = this.nameOf(key);
    const path = join(this.folder, name);
    try {
      // To throw takes longer than to read, and a first build finds nothing.
      if (statSync(path, { throwIfNoEntry: false })?.isFile() !== true) return null;
      const bytes = readFileSync(path);
      const [seal, body] = [bytes.subarray(0, 32), bytes.subarray(32)];
      return seal.equals(DiskStore.sealOf(name, body)) ? body.toString() : null;
    } catch {
      return null;
    }
  }

  set(key: string, text: string): void {
    const name = this.nameOf(key);
    const body = Buffer.from(text);
    const bytes = Buffer.concat([DiskStore.sealOf(name, body), body]);
    const tally = join(this.folder, TALLY);
    try {
      const written = statSync(tally, { throwIfNoEntry: false })?.size;
      if (written === undefined) mkdirSync(this.folder, { recursive: true });
      else if (written * BLOCK_BYTES > this.maxBytes * FREE_SHARE) this.sweep();
      appendFileSync(tally, Buffer.alloc(blocksOf(bytes.length)));
      writeFileSync(join(this.folder, name), bytes);
    } catch {
      // A full or read-only disk only costs the next build time.
    }
  }

  /** Removes the entries that were written longest ago. */
  private sweep(): void {
    writeFileSync(join(this.folder, TALLY), "");
    const names = readdirSync(this.folder).filter((name) => ENTRY_NAME.test(name));
    const entries = names.flatMap((name) => {
      const path = join(this.folder, name);
      const stats = statSync(path, { throwIfNoEntry: false });
      return stats?.isFile() ? { path, size: stats.size, time: stats.mtimeMs } : [];
    });
    let room = this.maxBytes * (1 - FREE_SHARE);
    for (const { path, size } of entries.sort((a, b) => b.time - a.time))
      if ((room -= blocksOf(size) * BLOCK_BYTES) < 0) rmSync(path, { force: true });
  }

  defer(write: () => void): void {
    if (deferred.size === 0) {
      timer = setTimeout(flushCache, DELAY_MS).unref();
      process.on("exit", flushCache);
    }
    deferred.add(write);
  }
}
