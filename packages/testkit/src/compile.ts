import { transformSync } from "@babel/core";
import plugin, {
  defaultPipeline,
  definePipeline,
  transform,
  type Diagnostic,
  type PluginOptions,
} from "@rote/babel-adapter";
import { verifyUnit, type Pass, type Unit } from "@rote/hir";
import { DEFAULT_FILENAME, flowSyntax, isFlow } from "./evaluate.js";

/** "text" is `transform`, which edits the source; "babel" is the plugin. */
export type Route = "text" | "babel";

export interface CompileOptions {
  readonly filename?: string;
  readonly route?: Route;
  readonly options?: PluginOptions;
  /** Runs these in place of the default pipeline. */
  readonly passes?: readonly Pass[];
  readonly afterPass?: (unit: Unit, pass: Pass) => void;
}

export interface Compiled {
  readonly code: string;
  /** Each function that went into the pipeline, in source order. */
  readonly units: readonly Unit[];
  readonly diagnostics: readonly Diagnostic[];
}

function throughBabel(source: string, filename: string, options: PluginOptions): string {
  const syntax = /\.tsx?$/.test(filename) ? (["typescript"] as const) : [];
  return transformSync(source, {
    filename,
    configFile: false,
    babelrc: false,
    sourceType: filename.endsWith(".cjs") ? "script" : "module",
    parserOpts: { plugins: filename.endsWith(".ts") ? [...syntax] : [...syntax, "jsx"] },
    plugins: [...(isFlow(filename) ? [flowSyntax()] : []), [plugin, options]],
  })!.code!;
}

/** Compiles with the verifier after each pass, and throws an error that a build would only report. */
export function compile(source: string, settings: CompileOptions = {}): Compiled {
  const { filename = DEFAULT_FILENAME, passes = defaultPipeline.passes, afterPass } = settings;
  const { route = isFlow(filename) ? "babel" : "text" } = settings;
  const units = new Set<Unit>();
  const errors: Error[] = [];
  const verified = (pass: Pass): Pass => ({
    ...pass,
    run(unit: Unit): void {
      units.add(unit);
      try {
        pass.run(unit);
        afterPass?.(unit, pass);
        verifyUnit(unit);
      } catch (cause) {
        errors.push(new Error(`In ${pass.name}: ${(cause as Error).stack}`, { cause }));
        unit.skipped = true;
      }
    },
  });
  const options = { ...settings.options, pipeline: definePipeline(passes.map(verified)) };
  const code =
    route === "babel"
      ? throughBabel(source, filename, options)
      : transform(source, { ...options, filename }).code;
  if (errors[0] !== undefined) throw errors[0];
  const sorted = [...units].sort((a, b) => a.target.node.start! - b.target.node.start!);
  return { code, units: sorted, diagnostics: sorted.flatMap(({ diagnostics }) => diagnostics) };
}
