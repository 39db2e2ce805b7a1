import { parseArgs } from "node:util";
import { UsageError } from "../errors.js";
import { COMMANDS, type CommandName } from "./commands.js";

export type Arguments<Name extends CommandName> = ReturnType<
  typeof parseArgs<{ options: (typeof COMMANDS)[Name]["flags"]; allowPositionals: true }>
>;

export function parseCommand<Name extends CommandName>(
  name: Name,
  args: string[],
): Arguments<Name> {
  try {
    return parseArgs({
      args,
      options: COMMANDS[name].flags,
      allowPositionals: true,
    }) as Arguments<Name>;
  } catch (error) {
    // Node goes on to explain `--`, which is rarely what went wrong.
    const [cause] = (error as Error).message.split(/\.\s/);
    throw new UsageError(`${cause}. See "rote ${name} --help".`);
  }
}
