import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";

export function write(root, files) {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  }
}

/** A folder with these files, until the test ends. */
export function folder(files) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), "rote files é ")));
  onTestFinished(() => rmSync(root, { recursive: true }));
  write(root, files);
  return root;
}
