import { COMMANDS, type Command, type CommandName, type Flag } from "./commands.js";

type Row = readonly [term: string, meaning: string];

const HELP_ROW: Row = ["-h, --help", "Show this help"];

export function overallHelp(): string {
  const commands = Object.entries(COMMANDS).map(([name, { operands, summary }]): Row => [
    `${name} ${operands}`,
    summary,
  ]);
  return `Rote memoizes React components and hooks, and checks the Rules of React.

Usage: rote <command> [options]

Commands:
${table(commands)}

Options:
${table([HELP_ROW, ["-v, --version", "Show the version"]])}

Run "rote <command> --help" for a command's options. All commands read the nearest
rote.config.json (or .js, .ts and the like).
`;
}

export function commandHelp(name: CommandName): string {
  const { operands, description, flags, examples, exitCodes }: Command = COMMANDS[name];
  return `Usage: rote ${name} ${operands}${Object.keys(flags).length > 0 ? " [options]" : ""}

${description}

Options:
${table([...Object.entries(flags).map(flagRow), HELP_ROW])}

Examples:
  ${examples.join("\n  ")}

Exit codes: ${exitCodes}.
`;
}

function flagRow([name, { short, value, help }]: [string, Flag]): Row {
  return [`${short ? `-${short},` : "   "} --${name}${value ? ` ${value}` : ""}`, help];
}

function table(rows: readonly Row[]): string {
  const width = Math.max(...rows.map(([term]) => term.length));
  return rows.map(([term, meaning]) => `  ${term.padEnd(width)}  ${meaning}`).join("\n");
}
