import { ExitCode, UsageError } from "./errors.js";
import { print } from "./output.js";
import { parseCommand } from "./usage/arguments.js";
import { COMMANDS, isCommandName, type CommandName } from "./usage/commands.js";
import { commandHelp, overallHelp } from "./usage/help.js";

/** Runs `rote` with these arguments. Each command's code and libraries load only when it is used. */
export async function main(args: readonly string[]): Promise<ExitCode> {
  try {
    return await dispatch(args);
  } catch (error) {
    const { describeError, printable } = await import("@rote/babel-adapter");
    process.stderr.write(`rote: ${printable(describeError(error))}\n`);
    return ExitCode.Usage;
  }
}

async function dispatch([first, ...rest]: readonly string[]): Promise<ExitCode> {
  if (first === undefined) {
    process.stderr.write(overallHelp());
    return ExitCode.Usage;
  }
  if (first === "--version" || first === "-v" || first === "-V") {
    return show(`${(await import("@rote/babel-adapter")).version}\n`);
  }
  if (first === "help" || isHelpFlag(first)) {
    return show(rest[0] === undefined ? overallHelp() : commandHelp(commandNamed(rest[0])));
  }
  const name = commandNamed(first);
  const own = rest.includes("--") ? rest.slice(0, rest.indexOf("--")) : rest;
  if (own.some(isHelpFlag)) return show(commandHelp(name));
  switch (name) {
    case "compile":
      return (await import("./compile/command.js")).compile(parseCommand(name, rest));
    case "check":
      return (await import("./check/command.js")).check(parseCommand(name, rest));
    case "doctor":
      return (await import("./doctor/command.js")).doctor(parseCommand(name, rest));
    case "explain":
      return (await import("./explain/command.js")).explain(parseCommand(name, rest));
    case "verify":
      return (await import("./verify/command.js")).verify(parseCommand(name, rest));
    case "bisect":
      return (await import("./bisect/command.js")).bisect(parseCommand(name, rest));
  }
}

function isHelpFlag(arg: string): boolean {
  return arg === "--help" || arg === "-h";
}

function commandNamed(name: string): CommandName {
  if (isCommandName(name)) return name;
  const names = Object.keys(COMMANDS).join(", ");
  throw new UsageError(`"${name}" is not a command. Start with one of ${names}, or with --help.`);
}

function show(text: string): ExitCode {
  print(text);
  return ExitCode.Clean;
}
