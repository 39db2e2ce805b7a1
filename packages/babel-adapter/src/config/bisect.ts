// The compiler's side of `rote bisect`, which runs a command with only some functions compiled.
import { appendFileSync, readFileSync } from "node:fs";
import {
  defaultPipeline,
  definePass,
  definePipeline,
  type Pass,
  type PluginOptions,
} from "@rote/compiler";

/**
 * `file` holds the ids of the functions to compile, or null for all. Each one that is met is added to
 * the log beside it. The pass's name has the path, which is new for each run and so in no cache's key.
 */
function choosingPass(file: string, name: string): Pass {
  let chosen: ReadonlySet<string> | null | undefined;
  return definePass({
    name,
    requires: [],
    provides: [],
    // A linter that the command runs reports as usual.
    enabled: ({ outputMode }) => outputMode !== "lint",
    run(unit) {
      if (chosen === undefined) {
        const ids = JSON.parse(readFileSync(file, "utf8")) as string[] | null;
        chosen = ids && new Set(ids);
      }
      const { line, column } = unit.target.node.loc?.start ?? {};
      const id = JSON.stringify([unit.module.filename, line, column]);
      appendFileSync(`${file}.log`, `${id}\n`);
      if (chosen?.has(id) === false) unit.skipped = true;
    },
  });
}

let latest: Pass | undefined;

/** The same options, unless the process is one of `rote bisect`'s. */
export function withBisection(options: PluginOptions): PluginOptions {
  const file = process.env.ROTE_BISECT;
  if (!file) return options;
  const name = `bisect ${file}`;
  const { passes } = options.pipeline ?? defaultPipeline;
  if (passes[0]?.name === name) return options;
  if (latest?.name !== name) latest = choosingPass(file, name);
  return { ...options, pipeline: definePipeline([latest, ...passes]) };
}
