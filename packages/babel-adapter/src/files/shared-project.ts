import type { PluginOptions, Project } from "@rote/compiler";
import { FileHost } from "./file-host.js";

/** The share of the time that may go to looking for changes. */
const SHARE = 1 / 50;
/** How much of it can be saved up, so that a small project is looked over before each file. */
const MAX_CREDIT_MS = 10;

/**
 * A project for callers that never say when a file has changed. To look over all files before each
 * compilation would be quadratic, so it looks when it has the time, and when a build starts again.
 */
class SharedProject {
  private readonly host = new FileHost();
  /** The sources that have been compiled since the last look, by file. */
  private readonly compiled = new Map<string, string>();
  private latest = "";
  private credit = MAX_CREDIT_MS;
  private creditedAt = performance.now();

  forFile(filename: string, source: string): Project {
    const now = performance.now();
    this.credit = Math.min(MAX_CREDIT_MS, this.credit + (now - this.creditedAt) * SHARE);
    this.creditedAt = now;
    // The same file with another text is no new build if it comes at once: `eslint --fix` does that to each file.
    const known = this.compiled.get(filename);
    const isAgain = known !== undefined && (known === source || filename !== this.latest);
    this.latest = filename;
    if (this.credit > 0 || isAgain) {
      this.host.refreshTexts();
      this.host.refreshImports();
      this.compiled.clear();
      this.credit = Math.max(this.credit, 0) - (performance.now() - now);
    }
    this.host.refreshTexts([filename]);
    this.compiled.set(filename, source);
    return this.host.project;
  }
}

let shared: SharedProject | undefined;

/** The process's one project, or null where imports are not followed. */
export function sharedProject(
  filename: string | null | undefined,
  source: string,
  { followImports }: Pick<PluginOptions, "followImports">,
): Project | null {
  if (typeof filename !== "string" || followImports === false) return null;
  return (shared ??= new SharedProject()).forFile(filename, source);
}
