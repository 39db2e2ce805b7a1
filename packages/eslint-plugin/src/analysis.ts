import {
  mayHoldReact,
  OptionError,
  optionsFor,
  SourceError,
  transform,
  type Category,
  type Diagnostic,
  type Environment,
  type PluginOptions,
  type TransformOptions,
  type ValueReport,
} from "@rote/babel-adapter";
import type { Rule, SourceCode } from "eslint";
import type { DiagnosticRule } from "./catalogue.js";

export interface Findings {
  readonly diagnostics: readonly Diagnostic[];
  readonly redundantMemos: readonly ValueReport[];
  /** Why the compiler could not run, and the category whose rule says so. */
  readonly failure: {
    readonly category: Category;
    readonly message: string;
    readonly line: number;
  } | null;
}

const NO_FINDINGS: Findings = { diagnostics: [], redundantMemos: [], failure: null };

/** Each pass of ESLint over a file has a `SourceCode` of its own. */
const analyses = new WeakMap<SourceCode, Analysis>();

/**
 * One run of the compiler on a file, shared by all rules.
 *
 * ESLint creates every rule before it visits a node. So rules say what they need as they are
 * created, and the first to ask for `findings` runs the compiler with those checks on.
 */
export class Analysis {
  readonly rules: DiagnosticRule[] = [];
  readonly environment: Partial<Environment> = {};
  explains = false;
  private result: Findings | null = null;

  private constructor(private readonly context: Rule.RuleContext) {}

  static of(context: Rule.RuleContext): Analysis {
    let analysis = analyses.get(context.sourceCode);
    // An editor or a test may lint one `SourceCode` again, under another config.
    if (analysis === undefined || analysis.result !== null) {
      analysis = new Analysis(context);
      analyses.set(context.sourceCode, analysis);
    }
    return analysis;
  }

  get findings(): Findings {
    return (this.result ??= this.run());
  }

  private reports(category: Category): boolean {
    return this.rules.some((rule) => rule.covers(category));
  }

  private run(): Findings {
    const { sourceCode, filename } = this.context;
    try {
      const options = this.options();
      if (!mayHoldReact(sourceCode.text, options)) return NO_FINDINGS;
      const { diagnostics, functions } = transform(sourceCode.text, options);
      const redundantMemos = functions.flatMap(({ values }) =>
        values.filter((value) => value.redundantMemo),
      );
      return { diagnostics, redundantMemos, failure: null };
    } catch (error) {
      if (error instanceof OptionError && this.reports("Config")) {
        const message = `settings.rote or the config file is not valid, so no rule ran. ${error.message}`;
        return { ...NO_FINDINGS, failure: { category: "Config", message, line: 1 } };
      }
      if (!(error instanceof SourceError)) throw error;
      // A file in another language, such as Vue's, is no concern of Rote's.
      if (!/\.[cm]?[jt]sx?$/.test(filename)) return NO_FINDINGS;
      const message = `Rote cannot parse this file, so no rule ran: ${error.reason}`;
      return {
        ...NO_FINDINGS,
        failure: { category: "UnsupportedSyntax", message, line: error.line },
      };
    }
  }

  private options(): TransformOptions {
    const { settings, filename, id } = this.context;
    const given = optionsFor(filename, (settings.rote ?? {}) as PluginOptions);
    // Under this name, `react-hooks/…` comments are for ESLint to apply. If the compiler applied
    // them first, ESLint would find them unused.
    const ownsComments = id.startsWith("react-hooks/") && !this.reports("Suppression");
    return {
      ...given,
      ...(ownsComments && { eslintSuppressionRules: [] }),
      environment: { ...this.environment, ...given.environment },
      // ESLint has chosen the file.
      sources: given.sources ?? ((): boolean => true),
      filename,
      explain: this.explains,
      noEmit: true,
      panicThreshold: "none",
    };
  }
}
