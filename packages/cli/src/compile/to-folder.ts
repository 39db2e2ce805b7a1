import { statSync } from "node:fs";
import { basename, dirname } from "node:path";
import { printable, type TransformResult } from "@rote/babel-adapter";
import type { Config } from "../config/config.js";
import { ExitCode, UsageError } from "../errors.js";
import { reportFailure } from "../failure.js";
import { displayPath, portablePath } from "../files/paths.js";
import { findSources } from "../files/search.js";
import { writeWhole } from "../files/write.js";
import { fileInput } from "../input.js";
import { count } from "../terminal.js";
import { planDestinations } from "./destinations.js";
import { compileReporting, type CompileFlags } from "./reporting.js";
import { mapText, withMapComment } from "./source-maps.js";

export async function compileToFolder(
  paths: readonly string[],
  outDir: string,
  flags: CompileFlags,
  config: Config,
): Promise<ExitCode> {
  if (paths.length === 0 || paths.includes("-")) {
    throw new UsageError("--out-dir needs files or folders to compile, and not standard input.");
  }
  const sources = await findSources(paths, flags, config);
  const destinations = planDestinations(sources, outDir, flags["source-maps"] === true);
  let written = 0;
  let functions = 0;
  let compiled = 0;
  for (const [path, destination] of destinations) {
    const result = compileReporting(fileInput(path), config, flags);
    if (result === null || !writeResult(result, path, destination)) continue;
    written++;
    functions += result.functions.length;
    compiled += result.functions.filter(({ status }) => status === "compiled").length;
  }
  const failed = destinations.size - written;
  if (!flags.quiet) {
    const share = `${compiled} of ${count(functions, "component or hook", "components and hooks")}`;
    const failures = failed > 0 ? ` ${count(failed, "file")} failed.` : "";
    process.stderr.write(
      `Wrote ${count(written, "file")} to ${printable(outDir)}, with ${share} compiled.${failures}\n`,
    );
  }
  return failed > 0 ? ExitCode.Findings : ExitCode.Clean;
}

function writeResult({ code, map }: TransformResult, path: string, destination: string): boolean {
  try {
    // Build output can be made again, so it need not wait for the disk.
    const fsync = false;
    const name = basename(destination);
    if (map) {
      const source = portablePath(dirname(destination), path);
      writeWhole(`${destination}.map`, mapText(map, source, name), { fsync });
    }
    const text = map ? withMapComment(code, encodeURIComponent(`${name}.map`)) : code;
    // A script stays executable.
    writeWhole(destination, text, { fsync, mode: statSync(path).mode | 0o200 });
    return true;
  } catch (error) {
    reportFailure(displayPath(destination), error);
    return false;
  }
}
