import { ExitCode, UsageError } from "../errors.js";
import { inspect } from "../files/paths.js";
import { singleInput } from "../input.js";
import { print } from "../output.js";
import type { Arguments } from "../usage/arguments.js";
import { compileReporting } from "./reporting.js";
import { inlineMapUrl, withMapComment } from "./source-maps.js";

export async function compile({
  values: flags,
  positionals,
}: Arguments<"compile">): Promise<ExitCode> {
  const outDir = flags["out-dir"];
  if (outDir !== undefined) {
    const { compileToFolder } = await import("./to-folder.js");
    return compileToFolder(positionals, outDir, flags);
  }
  if (positionals.length === 0 && process.stdin.isTTY) {
    throw new UsageError('Name a file to compile, or pipe one in. See "rote compile --help".');
  }
  const [path = "-"] = positionals;
  const input = positionals.length > 1 ? null : await singleInput(path, flags.filename);
  if (input === null) {
    const missing = positionals.find((path) => !/[*?{]/.test(path) && inspect(path) === undefined);
    if (missing !== undefined) throw new UsageError(`${missing}: no such file or folder.`);
    throw new UsageError("Folders, globs and several files need --out-dir DIR.");
  }
  const result = compileReporting(input, flags);
  if (result === null) return ExitCode.Findings;
  const { code, map } = result;
  print(map ? withMapComment(code, inlineMapUrl(map, input.name)) : code);
  return ExitCode.Clean;
}
