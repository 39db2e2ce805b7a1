import { statSync } from "node:fs";
import { basename, dirname } from "node:path";
import { printable, type TransformResult } from "@rote/babel-adapter";
import { ExitCode, UsageError } from "../errors.js";
import { reportFailure } from "../failure.js";
import { displayPath, portablePath } from "../files/paths.js";
import { findSources } from "../files/search.js";
import { writeWhole } from "../files/write.js";
import { fileInput } from "../input.js";
import { count } from "../terminal.js";
import { planDestinations } from "./destinations.js";
import { claimFiles, isBuildFolder, type Output } from "./own-files.js";
import { compileReporting, type CompileFlags } from "./reporting.js";
import { mapText, withMapComment } from "./source-maps.js";

interface Module {
  readonly outputs: readonly Output[];
  /** Those of its functions. */
  readonly statuses: readonly string[];
}

export function compileToFolder(
  paths: readonly string[],
  outDir: string,
  flags: CompileFlags,
): ExitCode {
  if (paths.length === 0 || paths.includes("-")) {
    throw new UsageError("--out-dir needs files or folders to compile, and not standard input.");
  }
  const sources = findSources(paths, flags);
  const destinations = planDestinations(sources, outDir, flags["source-maps"] === true);
  for (const { path, error } of sources.unreadable) reportFailure(displayPath(path), error);
  const modules: Module[] = [];
  for (const [path, destination] of destinations) {
    const result = compileReporting(fileInput(path), flags);
    if (result === null) continue;
    const statuses = result.functions.map(({ status }) => status);
    modules.push({ outputs: outputsOf(result, path, destination), statuses });
  }
  const planned = modules.flatMap(({ outputs }) => outputs);
  if (!isBuildFolder(outDir, sources.roots)) claimFiles(outDir, planned, flags.force === true);
  const done = modules.filter(({ outputs }) => outputs.every(write));
  const statuses = done.flatMap((module) => module.statuses);
  const compiled = statuses.filter((status) => status === "compiled").length;
  const failed = destinations.size - done.length + sources.unreadable.length;
  if (!flags.quiet) {
    const share = `${compiled} of ${count(statuses.length, "component or hook", "components and hooks")}`;
    const failures = failed > 0 ? ` ${count(failed, "file")} failed.` : "";
    process.stderr.write(
      `Wrote ${count(done.length, "file")} to ${printable(outDir)}, with ${share} compiled.${failures}\n`,
    );
  }
  return failed > 0 ? ExitCode.Findings : ExitCode.Clean;
}

function outputsOf({ code, map }: TransformResult, source: string, path: string): Output[] {
  // A script stays executable.
  const mode = statSync(source).mode | 0o200;
  if (map === null) return [{ path, text: code, mode }];
  const name = basename(path);
  return [
    { path: `${path}.map`, text: mapText(map, portablePath(dirname(path), source), name) },
    { path, text: withMapComment(code, encodeURIComponent(`${name}.map`)), mode },
  ];
}

function write({ path, text, mode }: Output): boolean {
  try {
    // Build output can be made again, so it need not wait for the disk.
    writeWhole(path, text, { flush: false, mode });
    return true;
  } catch (error) {
    reportFailure(displayPath(path), error);
    return false;
  }
}
