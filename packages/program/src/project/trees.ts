import type { ProjectFile } from "./project-file.js";

/** A tree and its analyses take about fifty times the size of the text. */
const MAX_CHARACTERS = 1_000_000;

/** Bounds the memory that parsed files take. What others have learnt from a tree does not go with it. */
export class Trees {
  /** The one that was last used comes last. */
  private readonly files = new Set<ProjectFile>();
  private latest: ProjectFile | null = null;
  private characters = 0;

  use(file: ProjectFile): void {
    if (file === this.latest) return;
    this.forget(file);
    this.files.add((this.latest = file));
    this.characters += file.text.length;
  }

  forget(file: ProjectFile): void {
    if (this.files.delete(file)) this.characters -= file.text.length;
    this.latest = null;
  }

  /** Only for when no analysis is under way. */
  trim(): void {
    for (const file of this.files) {
      if (this.characters <= MAX_CHARACTERS) return;
      this.forget(file);
      file.parsed = null;
    }
  }
}
