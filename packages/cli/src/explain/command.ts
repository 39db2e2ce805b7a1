import { isProblem, printable, type FunctionReport, type PassedOver } from "@rote/babel-adapter";
import { ExitCode, UsageError } from "../errors.js";
import { reportFailure } from "../failure.js";
import { inspect } from "../files/paths.js";
import { compileInput, optionsOf, singleInput, type Input } from "../input.js";
import { print } from "../output.js";
import { inspectionOptions, paintStatus, statusLabel } from "../status.js";
import { colorsFor, count, type Colors } from "../terminal.js";
import type { Arguments } from "../usage/arguments.js";
import { Listing } from "./listing.js";
import { problemNote, valueNote } from "./notes.js";

type Found = FunctionReport | PassedOver;

const NOTHING_FOUND = `has no component or hook for Rote to compile.
A component's name starts with a capital letter and a hook's with "use", and each holds JSX or
calls a hook. To have any other function compiled, start its body with "use memo".`;

export async function explain({
  values: flags,
  positionals,
}: Arguments<"explain">): Promise<ExitCode> {
  const input = await chooseInput(positionals, flags.filename);
  const options = inspectionOptions(optionsOf(input, flags.config));
  let source, result;
  try {
    source = input.read();
    result = compileInput(input, source, { ...options, explain: true });
  } catch (error) {
    reportFailure(input.name, error);
    return ExitCode.Findings;
  }
  const colors = colorsFor(process.stdout);
  const listing = new Listing(source, colors);
  const functions = [...result.functions, ...result.passedOver].sort(
    (a, b) => (a.span.start ?? 0) - (b.span.start ?? 0),
  );
  const sections = chooseFunctions(functions, flags.function, input).map((fn) =>
    "reason" in fn
      ? `${titleOf(fn, input, colors)} is ${colors.gray("passed over")}: ${fn.message}`
      : describeFunction(fn, input, listing, colors),
  );
  const owned = new Set(result.functions.flatMap((fn) => fn.diagnostics));
  for (const diagnostic of result.diagnostics) {
    if (owned.has(diagnostic) || flags.function !== undefined) continue;
    const line = diagnostic.span.loc?.start.line ?? 1;
    sections.push(listing.print(line, line, [problemNote(diagnostic, colors)]));
  }
  if (sections.length === 0) sections.push(`${printable(input.name)} ${NOTHING_FOUND}`);
  print(`${sections.join("\n\n")}\n`);
  return ExitCode.Clean;
}

async function chooseInput(
  paths: readonly string[],
  stdinName: string | undefined,
): Promise<Input> {
  const [path] = paths;
  if (path === undefined || paths.length > 1) {
    throw new UsageError('explain takes one file, as in "rote explain src/App.tsx".');
  }
  const input = await singleInput(path, stdinName);
  if (input !== null) return input;
  const cause = inspect(path)
    ? 'this is a folder. Name one file, or use "rote check"'
    : "no such file";
  throw new UsageError(`${path}: ${cause}.`);
}

function chooseFunctions(
  functions: readonly Found[],
  name: string | undefined,
  input: Input,
): readonly Found[] {
  if (name === undefined) return functions;
  const chosen = functions.filter((fn) => fn.name === name);
  if (chosen.length > 0) return chosen;
  const names = functions.flatMap((fn) => fn.name ?? []).join(", ");
  throw new UsageError(
    `${input.name} has no component or hook named ${name}.${names && ` It has ${names}.`}`,
  );
}

function titleOf({ name, kind, span }: Found, input: Input, colors: Colors): string {
  const place = `${printable(input.name)}:${span.loc?.start.line ?? 1}`;
  const details = colors.dim(`(${kind === "other" ? "function" : kind}, ${place})`);
  return `${colors.bold(printable(name ?? "(unnamed)"))} ${details}`;
}

function describeFunction(
  fn: FunctionReport,
  input: Input,
  listing: Listing,
  colors: Colors,
): string {
  const first = fn.span.loc?.start.line ?? 1;
  const last = fn.span.loc?.end.line ?? first;
  const { status, diagnostics } = fn;
  const problems = diagnostics.filter(isProblem).length;
  const but = problems > 0 ? `, with ${count(problems, "problem")}` : "";
  const heading = `${titleOf(fn, input, colors)} is ${paintStatus(status, statusLabel(status), colors)}${but}: ${outcome(fn)}`;
  if (status === "opted-out") return heading;
  const notes = [
    ...fn.values.map((value) => valueNote(value, colors)),
    ...fn.diagnostics.map((diagnostic) => problemNote(diagnostic, colors)),
  ];
  return `${heading}\n\n${listing.print(first, last, notes)}`;
}

function outcome({ status, values }: FunctionReport): string {
  if (status === "opted-out") return 'a directive such as "use no memo" leaves it as written';
  if (status === "skipped") return "it is left as written";
  if (values.length === 0) return "it makes nothing that needs a cache";
  const cached = values.filter((value) => value.cached).length;
  return `${cached} of ${count(values.length, "value")} cached`;
}
