#!/usr/bin/env node
import nodeModule from "node:module";
import { describeError, ExitCode } from "./errors.js";
import { main } from "./main.js";

// From Node 22 on, this keeps the compiler's bytecode between runs.
(nodeModule as { enableCompileCache?: () => unknown }).enableCompileCache?.();

process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  // A reader such as `head` may stop early, which is no fault.
  if (error.code === "EPIPE") return;
  process.stderr.write(`rote: cannot write to standard output: ${describeError(error)}\n`);
  process.exit(ExitCode.Findings);
});

void main(process.argv.slice(2)).then((code) => {
  process.exitCode = code;
});
