import type { Comment, Program } from "@babel/types";
import { applyToAst, helperSource } from "@rote/codegen";
import {
  compileModule,
  mayHoldReact,
  publish,
  resolveOptions,
  withReanimated,
  type PluginOptions,
  type ResolvedOptions,
} from "@rote/program";
import { passOver } from "./admit.js";
import { defaultPipeline } from "./pipeline.js";
import { parseSnippet } from "./snippets.js";

// The parts of Babel that the plugin uses, which are the same in Babel 7 and 8.
export interface BabelApi {
  assertVersion(range: string): void;
}

export interface ProgramPath {
  node: Program;
  scope: { hasUid(name: string): boolean; crawl(): void };
}

export interface PluginState {
  filename?: string | null | undefined;
  file: {
    code: string;
    ast: { comments?: Comment[] | null | undefined };
    opts: { plugins?: readonly unknown[] | null | undefined };
  };
}

export interface BabelPlugin {
  name: string;
  visitor: { Program: { enter(path: ProgramPath, state: PluginState): void } };
}

/** The Babel plugin. It does all its work on entering the program, before other plugins' visitors. */
export function plugin(api: BabelApi, given?: PluginOptions | null): BabelPlugin {
  api.assertVersion("^7.20.0 || ^8.0.0-0");
  const options = resolveOptions(given);
  const enter = (path: ProgramPath, state: PluginState): void => {
    const hasReanimated = state.file.opts.plugins?.some(isReanimatedPlugin) === true;
    compileProgram(path, state, hasReanimated ? withReanimated(options) : options);
  };
  return { name: "rote", visitor: { Program: { enter } } };
}

function isReanimatedPlugin(item: unknown): boolean {
  return /reanimated|worklets/.test((item as { key?: string }).key ?? "");
}

function compileProgram(
  { node: program, scope }: ProgramPath,
  { file, filename = null }: PluginState,
  options: ResolvedOptions,
): void {
  // A tree that was handed to Babel may come without its text.
  const source = file.code ?? "";
  if (source !== "" && options.compilationMode !== "all" && !mayHoldReact(source)) return;
  const module =
    passOver(source, filename, options) ??
    compileModule({ program, comments: file.ast.comments ?? [], source, filename }, options, {
      passes: (options.pipeline ?? defaultPipeline).passes,
      helperSource,
      isReserved: (name) => scope.hasUid(name),
    });
  publish(module, options, source, filename);
  if (module.edits.length === 0) return;
  applyToAst(program, module.edits, parseSnippet);
  // Later plugins rename, hoist and drop code by what the scopes say.
  scope.crawl();
}
