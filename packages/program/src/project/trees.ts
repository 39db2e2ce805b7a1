import type { ProjectFile } from "./project-file.js";

/** A tree and its analyses take about fifty times the size of the text. */
const MAX_CHARACTERS = 500_000;

/** Bounds the memory that parsed files take. What others have learnt from a tree does not go with it. */
export class Trees {
  /** The one that was last used comes last. */
  private readonly idle = new Set<ProjectFile>();
  /** Those that the current compilation analyses. A second tree of one would hide its cycles. */
  private readonly busy = new Set<ProjectFile>();
  private characters = 0;

  /** For a tree that has only given its outline so far. */
  add(file: ProjectFile): void {
    this.trim();
    this.idle.add(file);
    this.characters += file.text.length;
  }

  use(file: ProjectFile): void {
    if (this.busy.has(file)) return;
    if (!this.idle.delete(file)) this.characters += file.text.length;
    this.busy.add(file);
  }

  /** For when no analysis is under way. */
  release(): void {
    for (const file of this.busy) this.idle.add(file);
    this.busy.clear();
    this.trim();
  }

  drop(file: ProjectFile): void {
    if (this.idle.delete(file) || this.busy.delete(file)) this.characters -= file.text.length;
    file.dropTree();
  }

  private trim(): void {
    for (const file of this.idle) {
      if (this.characters <= MAX_CHARACTERS) return;
      this.drop(file);
    }
  }
}
