import { mkdirSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { configFor } from "@rote/babel-adapter";
import { ExitCode, UsageError } from "../errors.js";
import { print } from "../output.js";
import { commandOf, readLog, runCommand, withScratchFolder } from "../run/child.js";
import { colorsFor } from "../terminal.js";
import type { Arguments } from "../usage/arguments.js";
import { observationsIn } from "./log.js";
import { formatReport } from "./report.js";

const NOTHING_RAN = `Nothing was checked, since no compiled component or hook ran under verify.
Either the command does not run Rote ("rote doctor" says what to add), a cache has served it old
output, or it does not pass on the variables ROTE_VERIFY and ROTE_VERIFY_LOG.`;

/** A cache that knows nothing of the mode must not mix the two kinds of output. It may last, though. */
function folderForCaches(): string {
  const folder = join(tmpdir(), `rote-verify-${process.getuid?.() ?? "user"}`);
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  return folder;
}

export async function verify({ positionals }: Arguments<"verify">): Promise<ExitCode> {
  const command = commandOf("verify", positionals);
  // Compiled code reaches the log through it.
  if (process.getBuiltinModule === undefined)
    throw new UsageError(`verify needs Node 20.16, 22.3 or later, and this is ${process.version}.`);
  const config = configFor(".");
  return withScratchFolder(async (folder) => {
    const log = join(folder, "verify.log");
    const env = { ROTE_VERIFY: "1", ROTE_VERIFY_LOG: log };
    const ending = await runCommand(command, { env, temporary: folderForCaches() });
    const observations = observationsIn(readLog(log));
    const hasFailed = !ending.hasPassed && !ending.isInterrupted;
    if (observations.ran === 0 && !hasFailed) throw new UsageError(NOTHING_RAN);
    print(formatReport(observations, config, colorsFor(process.stdout)));
    if (hasFailed) print("The command itself failed.\n");
    return hasFailed || observations.findings.length > 0 ? ExitCode.Findings : ExitCode.Clean;
  });
}
