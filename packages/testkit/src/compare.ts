import { compile, type CompileOptions } from "./compile.js";
import { firstDifference, render, type RenderOptions } from "./render.js";

/**
 * Renders a program as written and compiled. Gives the first observation on which the two runs
 * disagree, or null if there is none.
 */
export async function compare(
  source: string,
  options: CompileOptions & RenderOptions = {},
): Promise<string | null> {
  const { code } = compile(source, options);
  return firstDifference(await render(source, options), await render(code, options));
}
