import {
  BuildError,
  formatDiagnostic,
  printable,
  type DebugValue,
  type TransformResult,
} from "@rote/babel-adapter";
import { reportFailure } from "../failure.js";
import { compileInput, optionsOf, type Input } from "../input.js";
import { print } from "../output.js";
import { colorsFor, hasColor } from "../terminal.js";
import type { Arguments } from "../usage/arguments.js";

export type CompileFlags = Arguments<"compile">["values"];

/** Compiles one input, and prints its problems on standard error. Null if it failed. */
export function compileReporting(input: Input, flags: CompileFlags): TransformResult | null {
  const compiler = optionsOf(input, flags.config);
  const logger = flags.debug ? { ...compiler.logger, debugLogIRs: printPass } : compiler.logger;
  let source = "";
  const report = ({ diagnostics }: TransformResult | BuildError): void => {
    for (const diagnostic of diagnostics) {
      const text = formatDiagnostic(diagnostic, source, input.name, {
        color: hasColor(process.stderr),
      });
      process.stderr.write(`${text}\n\n`);
    }
  };
  try {
    source = input.read();
    const result = compileInput(input, source, {
      ...compiler,
      // A folder of output is for a build, which may run `tsc` on it.
      keepTypes: compiler.keepTypes ?? flags["out-dir"] !== undefined,
      logger,
      sourceMaps: flags["source-maps"],
    });
    if (!flags.quiet) report(result);
    return result;
  } catch (error) {
    if (error instanceof BuildError) report(error);
    reportFailure(
      input.name,
      error instanceof BuildError ? "The problems above stop the build." : error,
    );
    return null;
  }
}

function printPass({ name, functionName, value }: DebugValue): void {
  const heading = printable(`=== ${functionName ?? "(unnamed)"}, after ${name} ===`);
  print(`${colorsFor(process.stdout).bold(heading)}\n${printable(value.trimEnd())}\n\n`);
}
