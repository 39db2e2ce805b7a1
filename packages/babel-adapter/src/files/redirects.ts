import type { Store } from "@rote/compiler";

type Entry = [key: string, target: string | null];

/** The imports for which a bundler has named another file than the resolver library, as by an alias. */
export class Redirects {
  private readonly targets: Map<string, string | null>;

  constructor(
    private readonly store: Store | null,
    private readonly key: string,
  ) {
    this.targets = new Map(JSON.parse(store?.get(key) ?? "[]") as Entry[]);
  }

  get(specifier: string, importer: string): string | null | undefined {
    return this.targets.size === 0 ? undefined : this.targets.get(`${importer}\0${specifier}`);
  }

  set(specifier: string, importer: string, target: string | null, guess: string | null): void {
    if (target === guess) this.targets.delete(`${importer}\0${specifier}`);
    else this.targets.set(`${importer}\0${specifier}`, target);
    this.store?.defer(this.save);
  }

  private readonly save = (): void => this.store?.set(this.key, JSON.stringify([...this.targets]));
}
