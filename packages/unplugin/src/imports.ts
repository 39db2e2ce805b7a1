import { createHash } from "node:crypto";
import { FileHost, type Project } from "@rote/babel-adapter";

/**
 * The bundler's resolver. It gives null, or rejects, for what it does not bundle from a file, and
 * undefined if it cannot say.
 */
export type Resolve = (
  specifier: string,
  importer: string,
  guess: string | null,
) => Promise<string | null | undefined>;

export interface Link {
  specifier: string;
  importer: string;
  /** Null unless it names a script of the project. */
  target: string | null;
}

/** All that an output was concluded from, beside its source. Hosts cache it, so it is plain data. */
export interface Inputs {
  /** A digest of each file's text, by path. */
  texts: Record<string, string>;
  links: Link[];
}

export function digestOf(text: string): string {
  return createHash("sha256").update(text).digest("base64");
}

/**
 * The project as one bundler resolves it. Bundlers answer asynchronously and the compiler cannot
 * wait, so it goes by the resolver library, and the imports that it used are confirmed afterwards.
 */
export class Imports {
  private readonly host = new FileHost();
  readonly project: Project = this.host.project;
  /** Whether the bundler has left an import unconfirmed. */
  isGuessing = false;
  /** By importer and specifier: the question while it is open, and null once it is answered. */
  private questions = new Map<string, Map<string, Promise<void> | null>>();
  private readonly digests = new Map<string, { text: string | null; digest: string }>();

  /** Notices edits to these files, or else to any. */
  refreshTexts(files?: Iterable<string>): void {
    this.host.refreshTexts(files);
  }

  /** Makes each guess the library's own again, for the files as they are now. */
  refreshGuesses(): void {
    this.host.refreshImports();
  }

  /** Has the bundler confirm each import anew, when it is next used. */
  forgetAnswers(): void {
    this.questions = new Map();
    this.isGuessing = false;
  }

  /** The inputs of a compilation that has just ended. One that threw has no `dependencies`. */
  inputsOf(file: string, dependencies: readonly string[] | null, config: string | null): Inputs {
    const importers = new Set([file, ...(dependencies ?? [])]);
    const links: Link[] = [];
    for (const importer of importers) {
      for (const [specifier, target] of this.host.importsOf(importer)) {
        links.push({ specifier, importer, target });
        if (dependencies === null && target !== null) importers.add(target);
      }
    }
    importers.delete(file);
    if (config !== null) importers.add(config);
    const texts = Array.from(importers, (path) => [path, this.digestOfFile(path)] as const);
    return { texts: Object.fromEntries(texts), links };
  }

  /** Whether the bundler resolves each import the same way, and each text is the same. */
  async hold({ texts, links }: Inputs, resolve: Resolve): Promise<boolean> {
    await Promise.all(links.flatMap((link) => this.confirm(link, resolve) ?? []));
    return (
      links.every((link) => this.host.resolve(link.specifier, link.importer) === link.target) &&
      Object.entries(texts).every(([file, digest]) => this.digestOfFile(file) === digest)
    );
  }

  private confirm(link: Link, resolve: Resolve): Promise<void> | null {
    const { specifier, importer } = link;
    if (!this.questions.has(importer)) this.questions.set(importer, new Map());
    const questions = this.questions.get(importer)!;
    const ask = async (): Promise<void> => {
      // An import that does not resolve is for the bundler to report.
      const path = await resolve(specifier, importer, this.host.resolve(specifier, importer)).catch(
        () => null,
      );
      questions.set(specifier, null);
      // The answer may be older than the change for which all others were forgotten.
      if (this.questions.get(importer) !== questions) await this.confirm(link, resolve);
      else if (path === undefined) this.isGuessing = true;
      else this.host.redirect(specifier, importer, path);
    };
    if (!questions.has(specifier)) questions.set(specifier, ask());
    return questions.get(specifier)!;
  }

  private digestOfFile(file: string): string {
    const text = this.host.read(file);
    const known = this.digests.get(file);
    if (known?.text === text) return known.digest;
    const digest = text === null ? "" : digestOf(text);
    this.digests.set(file, { text, digest });
    return digest;
  }
}
