import { createHash } from "node:crypto";
import { FileHost, type Link, type Project } from "@rote/babel-adapter";

/**
 * The bundler's resolver. It gives null, or rejects, for what it does not bundle from a file, and
 * undefined if it cannot say.
 */
export type Resolve = (
  specifier: string,
  importer: string,
  guess: string | null,
) => Promise<string | null | undefined>;

/** All that an output was concluded from, beside its source. Hosts cache it, so it is plain data. */
export interface Inputs {
  /** A digest of each file's text, by path. */
  texts: Record<string, string>;
  links: Link[];
}

export function digestOf(text: string): string {
  return createHash("sha256").update(text).digest("base64");
}

/** For how long a module waits for the answers to other modules' questions, which may wait for it. */
const PATIENCE_MS = 200;

type Import = Omit<Link, "target">;

/**
 * The project as one bundler resolves it. Bundlers answer asynchronously and the compiler cannot
 * wait, so it goes by the resolver library, and the imports that it used are confirmed afterwards.
 */
export class Imports {
  private readonly host: FileHost;
  readonly project: Project;
  /** Whether the bundler has left an import unconfirmed. */
  isGuessing = false;
  /** By importer and specifier: the question while it is open, and null once it is answered. */
  private questions = new Map<string, Map<string, Promise<void> | null>>();
  /** Grows with each guess that the bundler corrects. */
  private corrections = 0;
  /** Those that have been resolved, and not yet given to `confirmAll`. */
  private unasked: Import[] = [];
  private allAnswered: Promise<unknown> = Promise.resolve();
  private readonly digests = new Map<string, { text: string | null; digest: string }>();

  constructor(root: string) {
    this.host = new FileHost(root, (specifier, importer) =>
      this.unasked.push({ specifier, importer }),
    );
    this.project = this.host.project;
  }

  /** Starts from the answers that the bundler gave in the last build of this name. */
  rememberAnswers(name: string): void {
    this.host.rememberRedirects(name);
  }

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
    const { questions } = this;
    this.unasked = this.unasked.filter(
      (each) => !questions.get(each.importer)?.has(each.specifier),
    );
    for (const [importer, asked] of questions)
      for (const specifier of asked.keys()) this.unasked.push({ specifier, importer });
    this.questions = new Map();
    this.isGuessing = false;
  }

  /** The inputs of a compilation that has just ended. One that threw has no `links`. */
  inputsOf(file: string, followed: Link[] | null, config: string | null): Inputs {
    const links = followed ?? this.linksFrom(file);
    const texts: Inputs["texts"] = {};
    for (const path of [...links.map(({ target }) => target), config])
      if (path !== null && path !== file) texts[path] ??= this.digestOfFile(path);
    return { texts, links };
  }

  /** All that have been resolved, in a file and in those that it leads to. */
  private linksFrom(file: string): Link[] {
    const importers = new Set([file]);
    const links: Link[] = [];
    for (const importer of importers) {
      for (const [specifier, target] of this.host.importsOf(importer)) {
        links.push({ specifier, importer, target });
        if (target !== null) importers.add(target);
      }
    }
    return links;
  }

  /**
   * Has the bundler confirm every import that any module has used so far. A build that needs no
   * module's own inputs is then linear, where to list them for each would be quadratic.
   *
   * @param share Gets the imports that no earlier call has got.
   * @returns False if a guess was wrong, or the answers are slow to come.
   */
  async confirmAll(resolve: Resolve, share: Link[]): Promise<boolean> {
    const { corrections } = this;
    const imports = this.unasked.splice(0);
    const asked = imports.flatMap((each) => this.confirm(each, resolve) ?? []);
    if (asked.length > 0) this.allAnswered = Promise.all([this.allAnswered, ...asked]);
    const { allAnswered } = this;
    await Promise.all(asked);
    let timer: NodeJS.Timeout | undefined;
    const isAnswered = await Promise.race([
      allAnswered.then(() => true),
      new Promise<boolean>((settle) => (timer = setTimeout(settle, PATIENCE_MS, false))),
    ]);
    clearTimeout(timer);
    for (const { specifier, importer } of imports)
      share.push({ specifier, importer, target: this.host.resolve(specifier, importer) });
    return isAnswered && corrections === this.corrections;
  }

  /** Whether the bundler resolves each import the same way, and each text is the same. */
  async hold({ texts, links }: Inputs, resolve: Resolve): Promise<boolean> {
    await Promise.all(links.flatMap((link) => this.confirm(link, resolve) ?? []));
    return (
      links.every((link) => this.host.resolve(link.specifier, link.importer) === link.target) &&
      Object.entries(texts).every(([file, digest]) => this.digestOfFile(file) === digest)
    );
  }

  private confirm(link: Import, resolve: Resolve): Promise<void> | null {
    const { specifier, importer } = link;
    if (!this.questions.has(importer)) this.questions.set(importer, new Map());
    const questions = this.questions.get(importer)!;
    const ask = async (): Promise<void> => {
      // An import that does not resolve is for the bundler to report.
      const guess = this.host.guess(specifier, importer);
      const path = await resolve(specifier, importer, guess).catch(() => null);
      questions.set(specifier, null);
      // The answer may be older than the change for which all others were forgotten.
      if (this.questions.get(importer) !== questions)
        return void (await this.confirm(link, resolve));
      this.isGuessing ||= path === undefined;
      if (this.host.redirect(specifier, importer, path === undefined ? guess : path))
        this.corrections++;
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
