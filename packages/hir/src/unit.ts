import {
  createDiagnostic,
  type Diagnostic,
  type DiagnosticEntry,
  type DiagnosticExtras,
  type Span,
} from "./diagnostics.js";
import { Edits } from "./edits.js";
import type { FactName, Facts } from "./facts.js";
import type { ModuleContext, Target } from "./module.js";
import type { Environment } from "./options.js";

function missing(name: FactName): never {
  throw new Error(`No earlier pass provides the fact "${name}".`);
}

/** One function on its way through the pipeline. */
export class Unit {
  readonly facts = new Map<FactName, unknown>();
  readonly diagnostics: Diagnostic[] = [];
  readonly edits = new Edits();
  /** Set by a pass to end the pipeline and leave the function as written. Report why, too. */
  skipped = false;
  private readonly nextSuffix = new Map<string, number>();

  constructor(
    readonly target: Target,
    readonly module: ModuleContext,
  ) {}

  get environment(): Readonly<Environment> {
    return this.module.options.environment;
  }

  get<Name extends FactName>(name: Name): Facts[Name] {
    return (this.facts.get(name) ?? missing(name)) as Facts[Name];
  }

  set<Name extends FactName>(name: Name, fact: Facts[Name]): void {
    this.facts.set(name, fact);
  }

  report<Details>(
    entry: DiagnosticEntry<Details>,
    span: Span,
    details: Details,
    extras?: DiagnosticExtras,
  ): void {
    this.diagnostics.push(createDiagnostic(entry, span, details, extras));
  }

  /** A new name that the function does not mention: `base`, then `base1`, `base2` and so on. */
  localName(base: string): string {
    const { names } = this.get("hir");
    let suffix = this.nextSuffix.get(base) ?? 0;
    let name = suffix === 0 ? base : base + suffix;
    while (names.has(name)) name = base + ++suffix;
    this.nextSuffix.set(base, suffix + 1);
    names.add(name);
    return name;
  }
}
