import { printable } from "@rote/babel-adapter";
import { ExitCode, UsageError } from "../errors.js";
import { inspect } from "../files/paths.js";
import { print } from "../output.js";
import { colorsFor, count } from "../terminal.js";
import type { Arguments } from "../usage/arguments.js";
import { examine } from "./checks.js";
import { Project } from "./project.js";

const COLOR_OF = { ok: "green", tip: "cyan", add: "yellow", wrong: "red" } as const;
const WIDTH = 7;

export function doctor({ values: flags, positionals }: Arguments<"doctor">): ExitCode {
  const [folder = ".", ...others] = positionals;
  if (others.length > 0) throw new UsageError("doctor takes one folder.");
  if (!inspect(folder)?.isDirectory()) throw new UsageError(`${folder}: no such folder.`);
  const findings = examine(new Project(folder), flags.config);
  const colors = colorsFor(process.stdout);
  const lines = findings.flatMap(({ kind, message, steps = [] }) => [
    colors[COLOR_OF[kind]](kind.padEnd(WIDTH)) + printable(message),
    ...steps.map((step) => " ".repeat(WIDTH + 2) + step),
  ]);
  const faults = findings.filter(({ kind }) => kind === "add" || kind === "wrong").length;
  const verdict =
    faults === 0
      ? 'Rote is set up. Next, run "rote check".'
      : `${count(faults, "thing")} to put right.`;
  print(`${lines.join("\n")}\n\n${colors.bold(verdict)}\n`);
  return faults === 0 ? ExitCode.Clean : ExitCode.Findings;
}
