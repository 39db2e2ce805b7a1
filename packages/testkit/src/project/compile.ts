import { Project, type PluginOptions } from "@rote/babel-adapter";
import { compile } from "../compile.js";
import { MemoryHost, type Files } from "./memory-host.js";

export interface ProjectOptions extends PluginOptions {
  /** By default a new one, which holds just the files that are compiled. */
  readonly project?: Project;
}

/** Compiles the files in their order, with the verifier on. They share their summaries, as in a build. */
export function compileProject(files: Files, given: ProjectOptions = {}): Files {
  const options = { project: new Project(new MemoryHost(files)), ...given };
  return Object.fromEntries(
    Object.entries(files).map(([filename, source]) => [
      filename,
      compile(source, { filename, options }).code,
    ]),
  );
}
