import type { OuterBinding } from "@rote/pipeline";
import { Barrel } from "./barrel.js";
import type { Declaration, Outline } from "./outline.js";
import type { Link, ProjectFile } from "./project-file.js";
import type { ProjectVariable } from "./project-variable.js";

/** A chain of aliases and re-exports is followed this far. It may be a cycle. */
const MAX_HOPS = 100;

/** What a name stands for, once imports and aliases have been followed. */
export interface Meaning extends OuterBinding {
  readonly variable?: ProjectVariable | undefined;
  readonly member?: ((name: string) => Meaning | undefined) | undefined;
  readonly isMacro?: boolean;
  /** Whether `variable` or `member` was reached through an import. */
  readonly isImported?: boolean;
  /** The imports that were resolved to find it. */
  readonly links: readonly Link[];
}

/** The outcome of looking for an export. */
interface Lookup {
  readonly found: Meaning | null;
  readonly links: readonly Link[];
}

const NO_LINKS: readonly Link[] = [];
const NOT_FOUND: Lookup = { found: null, links: NO_LINKS };
const LOCAL = { source: null, imported: null } as const;

/** Follows a file's names to the files that declare them. It goes by outlines, and needs no tree. */
export class LinkedNames {
  readonly declarations: ReadonlyMap<string, Declaration>;
  /** The key of each export, by its name. */
  readonly exports: ReadonlyMap<string, string>;
  private readonly meanings = new Map<string, Meaning>();
  private readonly lookups = new Map<string, Lookup>();
  private barrel: Barrel | undefined;

  constructor(
    private readonly file: ProjectFile,
    readonly outline: Outline,
  ) {
    this.declarations = new Map(outline.declarations.map((each) => [each.key, each]));
    this.exports = new Map(outline.exports);
  }

  meaningOf(declaration: Declaration, hops = 0): Meaning {
    let meaning = this.meanings.get(declaration.key);
    if (meaning === undefined)
      this.meanings.set(declaration.key, (meaning = this.find(declaration, hops)));
    return meaning;
  }

  private meaningAt(key: string | undefined, hops = 0): Meaning | undefined {
    const declaration = key === undefined ? undefined : this.declarations.get(key);
    return declaration && this.meaningOf(declaration, hops);
  }

  private find(declaration: Declaration, hops: number): Meaning {
    const { key, kind, changes, imports, aliases, statics } = declaration;
    if (kind === "global") return { kind, ...LOCAL, changes, links: NO_LINKS };
    if (imports !== undefined) {
      const { source, name, isMacro } = imports;
      if (!isMacro) return this.ofImport(source, name, hops + 1);
      return { kind: "import", source, imported: name, changes, isMacro, links: NO_LINKS };
    }
    const aliased = hops < MAX_HOPS ? this.meaningAt(aliases, hops + 1) : undefined;
    // It is a second name, unless the first is given other values.
    if (aliased?.changes === false) return aliased;
    const keys = statics && new Map(statics);
    return {
      kind,
      ...LOCAL,
      changes,
      variable: this.file.variable(key),
      member: keys && ((name): Meaning | undefined => this.meaningAt(keys.get(name))),
      links: aliased?.links ?? NO_LINKS,
    };
  }

  private ofImport(source: string, imported: string, hops: number): Meaning {
    const link = hops > MAX_HOPS ? null : this.file.link(source);
    const target = this.file.graph.targetOf(link);
    const { found, links } =
      target === null || imported === "*" ? NOT_FOUND : target.names.ofExport(imported, hops);
    const unfollowed: Meaning = {
      kind: "import",
      source,
      imported,
      changes: false,
      links: link === null ? NO_LINKS : [link, ...links],
    };
    if (target !== null && imported === "*")
      return { ...unfollowed, member: (name) => this.ofImport(source, name, 0), isImported: true };
    if (found === null) return unfollowed;
    const { variable, member, changes } = found;
    if (variable !== undefined || member !== undefined)
      return { ...unfollowed, changes, variable, member, isImported: true };
    return found.kind === "import" ? { ...found, links: unfollowed.links } : unfollowed;
  }

  private ofExport(name: string, hops: number): Lookup {
    const { lookups } = this;
    // Barrels may export each other.
    if (!lookups.has(name)) lookups.set(name, NOT_FOUND).set(name, this.findExport(name, hops));
    return lookups.get(name)!;
  }

  private findExport(name: string, hops: number): Lookup {
    if (this.exports.has(name) || name === "default") {
      const found = this.meaningAt(this.exports.get(name), hops);
      return found === undefined ? NOT_FOUND : { found, links: found.links };
    }
    const barrel = (this.barrel ??= new Barrel(this.file));
    const provider = barrel.providerOf(name);
    if (provider !== undefined) {
      const { found, links } = provider.file.names.ofExport(name, hops + 1);
      return { found, links: [...provider.links, ...links] };
    }
    const { links } = barrel;
    const source = barrel.packageWith(name);
    if (source === undefined) return { found: null, links };
    return { found: { kind: "import", source, imported: name, changes: false, links }, links };
  }
}
