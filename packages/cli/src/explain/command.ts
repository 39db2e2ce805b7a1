import { OptionError, printable } from "@rote/babel-adapter";
import { ExitCode, UsageError } from "../errors.js";
import { reportFailure } from "../failure.js";
import { displayPath } from "../files/paths.js";
import { findSources } from "../files/search.js";
import { fileInput, singleInput, type Input } from "../input.js";
import { print } from "../output.js";
import { colorsFor } from "../terminal.js";
import type { Arguments } from "../usage/arguments.js";
import { explainInput, type Explanation } from "./explanation.js";
import { failedEntry, fileEntry, formatJson, type FileEntry } from "./json.js";
import { describeFunctions } from "./text.js";

type Flags = Arguments<"explain">["values"];

const NOTHING_FOUND = `has no component or hook for Rote to compile.
A component's name starts with a capital letter and a hook's with "use", and each holds JSX or
calls a hook. To have any other function compiled, start its body with "use memo".`;

const MOST_NAMES = 20;

export async function explain({
  values: flags,
  positionals,
}: Arguments<"explain">): Promise<ExitCode> {
  const { inputs, subject } = await chooseInputs(positionals, flags);
  const colors = colorsFor(process.stdout);
  const names = new Set<string>();
  const entries: FileEntry[] = [];
  const texts: string[] = [];
  let hasFailed = false;
  for (const input of inputs) {
    let whole;
    try {
      whole = explainInput(input, flags.config);
    } catch (error) {
      if (error instanceof OptionError) throw error;
      hasFailed = true;
      if (flags.json) entries.push(failedEntry(input.name, error));
      else reportFailure(input.name, error);
      continue;
    }
    for (const { name } of whole.functions) if (name !== null) names.add(name);
    const explanation = narrow(whole, flags.function);
    if (explanation.functions.length + explanation.diagnostics.length === 0) continue;
    if (flags.json) entries.push(fileEntry(explanation));
    else texts.push(describeFunctions(explanation, colors).join("\n\n"));
  }
  if (flags.function !== undefined && !names.has(flags.function) && !hasFailed) {
    const others = names.size > MOST_NAMES ? "" : [...names].join(", ");
    throw new UsageError(
      `${subject} has no component or hook named ${flags.function}.${others && ` It has ${others}.`}`,
    );
  }
  if (flags.json) print(formatJson(entries));
  else if (texts.length > 0) print(`${texts.join("\n\n")}\n`);
  else if (!hasFailed) print(`${printable(subject)} ${NOTHING_FOUND}\n`);
  return hasFailed ? ExitCode.Findings : ExitCode.Clean;
}

/** `subject` is what messages call them all. */
async function chooseInputs(
  paths: readonly string[],
  flags: Flags,
): Promise<{ inputs: Input[]; subject: string }> {
  if (paths.length === 0)
    throw new UsageError('explain takes files or folders, as in "rote explain src/App.tsx".');
  const single = paths.length === 1 ? await singleInput(paths[0]!, flags.filename) : null;
  if (single !== null) return { inputs: [single], subject: single.name };
  if (flags.filename !== undefined) throw new UsageError("--filename is for standard input only.");
  const { files, unreadable } = findSources(paths, flags);
  const folders = unreadable.map(({ path, error }): Input => {
    const read = (): never => {
      throw error;
    };
    return { path, name: displayPath(path), read };
  });
  return { inputs: [...files.map(fileInput), ...folders], subject: paths.join(" ") };
}

function narrow(explanation: Explanation, name: string | undefined): Explanation {
  if (name === undefined) return explanation;
  const functions = explanation.functions.filter((fn) => fn.name === name);
  return { ...explanation, functions, diagnostics: [] };
}
