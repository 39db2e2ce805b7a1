import type { ResolvedOptions } from "@rote/options";
import { compileFile } from "./compile.js";
import { keepOutput, recallOutput } from "./kept/outputs.js";
import type { CompiledModule, Host, Module } from "./module.js";
import type { Link } from "./project/project-file.js";
import { sharedFile } from "./project/project.js";

/** A file of the project, which is parsed once for its summaries and its output, or not at all. */
export interface SharedModule {
  /** Its nodes must not be changed. */
  compile(): [Module, CompiledModule];
  links(): Link[];
  /** What was kept under these settings, if it still holds. */
  recall<Output>(settings: string): Output | undefined;
  /** Keeps plain data that was made from `compile`, where the option `cache` is on. */
  keep<Output>(settings: string, output: Output): void;
}

/** Null unless the project has this very text under this name, and can parse it. */
export function sharedModule(
  source: string,
  filename: string | null,
  options: ResolvedOptions,
  host: Host,
): SharedModule | null {
  const file = sharedFile(source, filename, options, host);
  return (
    file && {
      compile: () => [file.tree.module, compileFile(file.tree, options, host)],
      links: () => file.questions.linkFinder()(),
      recall: (settings) => recallOutput(file, settings),
      keep: (settings, output) => keepOutput(file, settings, output),
    }
  );
}
