import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** The hosts that tests run keep their cache in a folder that goes with the run. */
export default function setUp() {
  const folder = mkdtempSync(join(tmpdir(), "rote-cache-"));
  process.env.CACHE_DIR = folder;
  return () => rmSync(folder, { recursive: true, force: true });
}
