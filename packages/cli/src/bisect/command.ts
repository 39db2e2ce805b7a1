import { stripVTControlCharacters } from "node:util";
import { describeError, printable } from "@rote/babel-adapter";
import { ExitCode, UsageError } from "../errors.js";
import { explainInput } from "../explain/explanation.js";
import { describeFunctions } from "../explain/text.js";
import { compareText } from "../files/paths.js";
import { fileInput } from "../input.js";
import { print } from "../output.js";
import { commandOf, withScratchFolder } from "../run/child.js";
import { colorsFor, count } from "../terminal.js";
import type { Arguments } from "../usage/arguments.js";
import { Runner } from "./runner.js";
import { findCulprits } from "./search.js";

/** What is cached in a function, as `rote explain` says it. */
function describeCulprit(id: string): string {
  const [file, line, column] = JSON.parse(id) as [string | null, number, number];
  const input = fileInput(file ?? "(no file)");
  const place = `The function at ${input.name}:${line}`;
  try {
    const explanation = explainInput(input, undefined);
    const functions = explanation.functions.filter(
      ({ span: { loc } }) => loc?.start.line === line && loc.start.column === column,
    );
    const [text] = describeFunctions(
      { ...explanation, functions, diagnostics: [] },
      colorsFor(process.stdout),
    );
    return text ?? printable(`${place}, in the text that an earlier plugin has made of the file`);
  } catch (error) {
    return printable(`${place}, which cannot be shown: ${describeError(error)}`);
  }
}

async function search(runner: Runner, command: readonly string[]): Promise<ExitCode> {
  if (!(await runner.run([], "with nothing compiled")).hasPassed) {
    const output = stripVTControlCharacters(runner.lastOutput());
    throw new UsageError(
      `The command fails with nothing compiled, so Rote is not the cause. Its output ends:\n${output}`,
    );
  }
  const { hasPassed, ids } = await runner.run(null, "with everything compiled");
  if (hasPassed) throw new UsageError("The command passes compiled, so there is nothing to find.");

  const culprits = await findCulprits([...ids].sort(compareText), async (chosen, left) => {
    const doubt = left > 1 ? `${left} in doubt` : "to confirm";
    const purpose = `with ${chosen.length} of ${count(ids.length, "function")} compiled, ${doubt}`;
    return !(await runner.run(chosen, purpose)).hasPassed;
  });
  if (culprits === null) {
    throw new UsageError(
      "The command has both passed and failed with the same functions compiled. Choose tests that always end alike.",
    );
  }
  const [these, one] =
    culprits.length === 1
      ? ["this function", "its body"]
      : [`these ${culprits.length} functions together`, "the body of one"];
  const sections = [
    `Compiling ${these} makes the command fail. That took ${count(runner.runs, "run")}.`,
    ...culprits.map(describeCulprit),
    `To find the stale value, run: ${printable(["rote verify --", ...command].join(" "))}
To leave a function as written, start ${one} with "use no memo".`,
  ];
  print(`\n${sections.join("\n\n")}\n`);
  return ExitCode.Clean;
}

export function bisect({ positionals }: Arguments<"bisect">): Promise<ExitCode> {
  const command = commandOf("bisect", positionals);
  return withScratchFolder((folder) => search(new Runner(command, folder), command));
}
