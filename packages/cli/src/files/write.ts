import { randomUUID } from "node:crypto";
import * as fs from "node:fs";
import { dirname, join } from "node:path";
import { describeError, FileError } from "@rote/babel-adapter";

/**
 * Writes the whole file or, on any failure, leaves what was there. The libraries for this make a
 * single `write` and ignore how much of it fitted, so on a full disk they put a cut file in place.
 */
export function writeWhole(
  path: string,
  text: string,
  { flush, mode }: { flush: boolean; mode?: number | undefined },
): void {
  let temporary: string | undefined;
  try {
    fs.mkdirSync(dirname(path), { recursive: true });
    const old = fs.statSync(path, { throwIfNoEntry: false });
    const target = old ? fs.realpathSync(path) : path;
    temporary = join(dirname(target), `.rote-${randomUUID()}`);
    fs.writeFileSync(temporary, text, { flush });
    const permissions = mode ?? old?.mode;
    if (permissions !== undefined) fs.chmodSync(temporary, permissions);
    if (old && process.getuid?.() === 0) fs.chownSync(temporary, old.uid, old.gid);
    fs.renameSync(temporary, target);
  } catch (error) {
    if (temporary !== undefined && fs.existsSync(temporary)) fs.unlinkSync(temporary);
    throw new FileError(`Cannot write the file: ${describeError(error)}.`);
  }
}
