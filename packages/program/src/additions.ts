import { code, isIdentifierName, type Code } from "@rote/edits";
import { helperSource, isInlineHelper, type InlineHelper } from "@rote/guards";
import { isCommonJs } from "./module-format.js";
import type { Host, Module } from "./module.js";
import type { Survey } from "./survey.js";

/** A name that Rote adds to the module: an import, or a helper written out. */
interface Addition {
  readonly local: string;
  /** Null for a helper that is written into the module. */
  readonly source: string | null;
  readonly imported: string;
  /** Whether a function whose edits were kept uses it. */
  isUsed: boolean;
}

/** Hands out module-level names, and writes the declarations of those that end up used. */
export class Additions {
  private readonly additions: Addition[] = [];
  private requested: Addition[] = [];
  private takenNames: Set<string> | null = null;
  private readonly nextSuffix = new Map<string, number>();

  constructor(
    private readonly module: Module,
    private readonly survey: Survey,
    private readonly host: Host,
  ) {}

  /** A name that starts with `_` and occurs nowhere in the module. */
  uniqueName(base: string): string {
    const taken = (this.takenNames ??= new Set(this.survey.mentions.underscored));
    const stem = base.startsWith("_") ? base : `_${base}`;
    for (let suffix = this.nextSuffix.get(stem) ?? 1; ; suffix++) {
      const name = suffix === 1 ? stem : stem + suffix;
      if (taken.has(name) || this.host.isReserved?.(name) === true) continue;
      this.nextSuffix.set(stem, suffix + 1);
      taken.add(name);
      return name;
    }
  }

  /** Ends a function. What it asked for is declared only if its edits are kept. */
  settle(keepsEdits: boolean): void {
    if (keepsEdits) for (const addition of this.requested) addition.isUsed = true;
    this.requested = [];
  }

  /** The imports and helpers that the kept edits use. */
  declarations(): Code[] {
    const helpers: string[] = [];
    const bySource = new Map<string, Addition[]>();
    const used = new Set(this.additions.filter((addition) => addition.isUsed));
    const nameOf = (free: string): string => {
      if (!isInlineHelper(free))
        return this.survey.root.bindings.has(free) ? `globalThis.${free}` : free;
      const helper = this.additionOf(null, free);
      used.add(helper);
      return helper.local;
    };
    for (const addition of used) {
      const { source, imported, local } = addition;
      if (source !== null) bySource.set(source, [...(bySource.get(source) ?? []), addition]);
      else helpers.push(helperSource(imported as InlineHelper, local, nameOf));
    }
    const usesRequire = bySource.size > 0 && isCommonJs(this.module, this.survey);
    const imports = [...bySource].flatMap(([source, names]) =>
      importTexts(source, names, usesRequire),
    );
    return [...imports, ...helpers].map(code.snippet);
  }

  /** The local name of an import, or with no `source` of a helper. `hook` names one that acts as a hook. */
  request(source: string | null, imported: string, hook?: string): string {
    const addition = this.additionOf(source, imported, hook);
    if (!addition.isUsed) this.requested.push(addition);
    return addition.local;
  }

  /** Fast Refresh remounts when an edit adds or removes a hook, but knows one only by its name. */
  private hookName(imported: string): string {
    const isTaken = (name: string): boolean =>
      this.survey.mentions.nodes.some((node) => node.name === name) ||
      this.host.isReserved?.(name) === true;
    let name = `${imported}$`;
    while (isTaken(name)) name += "$";
    return name;
  }

  private additionOf(
    source: string | null,
    imported: string,
    hook = source === "react" && imported !== "*" ? imported : undefined,
  ): Addition {
    for (const addition of this.additions) {
      if (addition.imported === imported && addition.source === source) return addition;
    }
    const local =
      hook !== undefined
        ? this.hookName(hook)
        : this.uniqueName([imported, source ?? ""].find(isIdentifierName) ?? "imported");
    this.additions.push({ local, source, imported, isUsed: false });
    return this.additions.at(-1)!;
  }
}

function importTexts(source: string, names: readonly Addition[], usesRequire: boolean): string[] {
  const list = names
    .filter(({ imported }) => imported !== "*")
    .map(({ imported, local }) => {
      const key = isIdentifierName(imported) ? imported : JSON.stringify(imported);
      return usesRequire ? `${key}: ${local}` : `${key} as ${local}`;
    })
    .join(", ");
  const quoted = JSON.stringify(source);
  const targets = names
    .filter(({ imported }) => imported === "*")
    .map(({ local }) => (usesRequire ? local : `* as ${local}`));
  if (list !== "") targets.push(`{ ${list} }`);
  return targets.map((target) =>
    usesRequire ? `const ${target} = require(${quoted});` : `import ${target} from ${quoted};`,
  );
}
