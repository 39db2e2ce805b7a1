import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { up as findUp } from "empathic/find";
import ignore, { type Ignore } from "ignore";
import { isWithin, portablePath } from "./paths.js";

/** What the .gitignore files in, above and below one folder leave out. All paths are absolute. */
export class GitIgnore {
  /** The repository or, outside of one, the current folder. */
  private readonly top: string;
  private readonly rules = new Map<string, Ignore | null>();
  private readonly folders = new Map<string, boolean>();

  constructor(start: string) {
    const repository = findUp(".git", { cwd: start });
    const here = process.cwd();
    this.top = repository ? dirname(repository) : isWithin(here, start) ? here : start;
  }

  ignoresFile(path: string): boolean {
    return this.ignoresFolder(dirname(path)) || this.lists(path, "");
  }

  ignoresFolder(path: string): boolean {
    if (path === this.top) return false;
    if (!this.folders.has(path))
      this.folders.set(path, this.ignoresFolder(dirname(path)) || this.lists(path, "/"));
    return this.folders.get(path)!;
  }

  /** The nearest file with a rule for the path decides. */
  private lists(path: string, ending: "" | "/"): boolean {
    for (let folder = path; folder !== this.top;) {
      folder = dirname(folder);
      const rules = this.rulesIn(folder);
      if (rules === null) continue;
      const parent = portablePath(folder, dirname(path));
      // These rules leave out the path's folder, which nearer ones have taken back.
      if (parent !== "" && rules.ignores(`${parent}/`)) continue;
      const { ignored, unignored } = rules.test(portablePath(folder, path) + ending);
      if (ignored || unignored) return ignored;
    }
    return false;
  }

  private rulesIn(folder: string): Ignore | null {
    if (!this.rules.has(folder)) this.rules.set(folder, readRules(join(folder, ".gitignore")));
    return this.rules.get(folder)!;
  }
}

function readRules(path: string): Ignore | null {
  try {
    return ignore({ ignorecase: false, allowRelativePaths: true }).add(readFileSync(path, "utf8"));
  } catch {
    // Most folders have none, and Git too goes on without one that it cannot read.
    return null;
  }
}
