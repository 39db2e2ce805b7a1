import type { SourceMap } from "@rote/edits";
import { resolveOptions, type PluginOptions } from "@rote/options";
import type { Diagnostic } from "@rote/pipeline";
import type { FunctionReport, Link, PassedOver, Project } from "@rote/program";
import { TextCompiler } from "./compile-text.js";
import type { FlowParser } from "./parse.js";
import { publish } from "./report/publish.js";

export interface TransformOptions extends PluginOptions {
  /** Chooses the syntax, and names the file in messages. Nothing is read from it. */
  filename?: string | null | undefined;
  sourceMaps?: boolean | undefined;
  /** Fills each function's `values`. */
  explain?: boolean | undefined;
  /**
   * With `noEmit`: works out what a function caches only where a diagnostic depends on that, so that
   * `slots` may be 0. A `pipeline`, a `logger` and `explain` turn it off.
   */
  diagnosticsOnly?: boolean | undefined;
  /** Where imports are followed, if there is a `filename`. */
  project?: Project | null | undefined;
  /** For `@flow` files with newer syntax than Babel's parser has. Node's entry brings one. */
  parseFlow?: FlowParser | undefined;
}

export interface TransformResult {
  /** With its JSX, types and comments as they were written. */
  code: string;
  /** Null unless `sourceMaps` is on. */
  map: SourceMap | null;
  changed: boolean;
  functions: FunctionReport[];
  /** What looks like a component or a hook and is not among `functions`, with the reason. */
  passedOver: PassedOver[];
  /** Those of the functions and those of the file, in source order. */
  diagnostics: Diagnostic[];
  /** The other files on which the result depends. It is worked out when it is read. */
  readonly dependencies: string[];
  /** The imports that lead to them, in this file and in those. The same holds. */
  readonly links: Link[];
}

/**
 * Compiles a module's text, with no Babel traversal or generator.
 *
 * Throws an `OptionError` for a wrong option, a `SourceError` if the text does not parse, and a
 * `BuildError` for a fatal diagnostic or one that reaches `panicThreshold`.
 */
export function transform(source: string, given: TransformOptions = {}): TransformResult {
  if (typeof source !== "string") {
    throw new TypeError(`transform() takes the source as a string, not ${typeof source}.`);
  }
  const options = resolveOptions(given);
  const { filename = null } = given;
  // Editors do not count a byte order mark as a column, and a shebang must come first.
  const text = source.charCodeAt(0) === 0xfeff ? source.slice(1) : source;
  const [output, links] = new TextCompiler(text, given, options).run();
  const { code, map, outcomes, passedOver } = output;
  return {
    code: code ?? source,
    map,
    changed: code !== null,
    functions: outcomes.map(({ report }) => report),
    passedOver: [...passedOver],
    diagnostics: publish(output, options, text, filename),
    get dependencies(): string[] {
      const targets = new Set(links().flatMap(({ target }) => target ?? []));
      return [...targets].filter((file) => file !== filename);
    },
    get links(): Link[] {
      return links();
    },
  };
}
