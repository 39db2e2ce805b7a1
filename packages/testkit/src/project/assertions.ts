import assert from "node:assert/strict";
import type { RenderOptions } from "../render.js";
import { runProject, type ProjectRuns } from "./compare.js";
import type { Files } from "./memory-host.js";

function listing(files: Files): string {
  return Object.entries(files)
    .map(([file, code]) => `\n\n// ${file}\n${code}`)
    .join("");
}

async function runAlike(files: Files, options: RenderOptions): Promise<ProjectRuns> {
  const runs = await runProject(files, options);
  const thrown = runs.source.lines.find((line) => line.includes(" threw "));
  assert.ok(thrown === undefined, `The source fails: ${thrown}${listing(files)}`);
  assert.ok(runs.difference === null, `${runs.difference}${listing(files)}`);
  return runs;
}

/** The program's first `<output>` changes as it runs, and compiled it behaves as its source. */
export async function assertFresh(files: Files, options: RenderOptions = {}): Promise<ProjectRuns> {
  const runs = await runAlike(files, options);
  const shown = runs.source.lines.flatMap((line) => /<output>.*?<\/output>/.exec(line) ?? []);
  assert.ok(new Set(shown).size > 1, `The source's <output> never changes.${listing(files)}`);
  return runs;
}

/**
 * The program behaves as its source. With `trustImports`, it repeats none of the work that the source
 * tallies after the first render, apart from what is `allowed`, which it does exactly so often.
 */
export async function assertCached(
  files: Files,
  allowed: Readonly<Record<string, number>> = {},
  options: RenderOptions = {},
): Promise<ProjectRuns> {
  const runs = await runAlike(files, options);
  const { source, trusting } = runs;
  const labels = Object.keys(source.counts);
  const expected = { ...Object.fromEntries(labels.map((label) => [label, 0])), ...allowed };
  assert.notDeepEqual(source.counts, expected, `The source has no work to save.${listing(files)}`);
  const [done, wanted] = [JSON.stringify(trusting.counts), JSON.stringify(expected)];
  assert.deepEqual(trusting.counts, expected, `Tallied ${done}, not ${wanted}.${listing(files)}`);
  return runs;
}
