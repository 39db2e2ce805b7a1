import { firstDifference, type RenderOptions, type Trace } from "../render.js";
import { compileProject } from "./compile.js";
import type { Files } from "./memory-host.js";
import { renderProject } from "./render.js";

export interface ProjectRuns {
  readonly source: Trace;
  /** Compiled without `trustImports`. */
  readonly cautious: Trace;
  /** Compiled with `trustImports`. */
  readonly trusting: Trace;
  /** The first observation on which a compiled run disagrees with the source, or null. */
  readonly difference: string | null;
}

/** Renders a program as written, and compiled without and with `trustImports`. */
export async function runProject(files: Files, options: RenderOptions = {}): Promise<ProjectRuns> {
  const source = await renderProject(files, options);
  const first = compileProject(files, { trustImports: false });
  const cautious = await renderProject(first, options);
  const second = compileProject(files, { trustImports: true });
  const isSame = Object.keys(files).every((file) => first[file] === second[file]);
  const trusting = isSame ? cautious : await renderProject(second, options);
  const differenceOf = (trace: Trace, label: string): string | null => {
    const found = firstDifference(source, trace);
    return found && `${label} trustImports\n${found}`;
  };
  const difference = differenceOf(cautious, "without") ?? differenceOf(trusting, "with");
  return { source, cautious, trusting, difference };
}

/** As `compare`, for several modules. */
export async function compareProject(
  files: Files,
  options: RenderOptions = {},
): Promise<string | null> {
  return (await runProject(files, options)).difference;
}
