import { Edits } from "@rote/edits";
import {
  createDiagnostic,
  type Diagnostic,
  type DiagnosticEntry,
  type DiagnosticExtras,
  type Span,
} from "./diagnostics.js";
import type { Environment } from "./environment.js";
import type { ModuleContext, Target } from "./module.js";

function missing(name: string): never {
  throw new Error(`No earlier pass provides the fact "${name}".`);
}

/** One function on its way through a pipeline. `Known` has the facts that its holder may read. */
export class FunctionUnit<out Known extends object = object> {
  /** Never set. It makes a unit with fewer facts unfit where more are asked for. */
  declare readonly known?: Known;
  readonly facts = new Map<string, unknown>();
  readonly diagnostics: Diagnostic[] = [];
  /** Where the running pass makes its edits. Once the pipeline has ended, all of them. */
  edits = new Edits();
  /** The edits that change what the function does, and so have to be lowered with it. */
  rewrites: Edits | null = null;
  /** Every name that the function declares or mentions. Lowering fills it. */
  readonly names = new Set<string>();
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

  get<Name extends keyof Known & string>(name: Name): Known[Name] {
    return (this.facts.get(name) ?? missing(name)) as Known[Name];
  }

  /** For a fact that the pipeline may not have come to yet. */
  find<Name extends keyof Known & string>(name: Name): Known[Name] | undefined {
    return this.facts.get(name) as Known[Name] | undefined;
  }

  /** For code that runs passes by hand. A pass returns its facts instead. */
  set(name: string, fact: unknown): void {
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
    const { names } = this;
    let suffix = this.nextSuffix.get(base) ?? 0;
    let name = suffix === 0 ? base : base + suffix;
    while (names.has(name)) name = base + ++suffix;
    this.nextSuffix.set(base, suffix + 1);
    names.add(name);
    return name;
  }
}
