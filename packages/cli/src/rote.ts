#!/usr/bin/env node
import nodeModule from "node:module";
import { main } from "./main.js";
import { onOutputError } from "./output.js";

// From Node 22 on, this keeps the compiler's bytecode between runs.
(nodeModule as { enableCompileCache?: () => unknown }).enableCompileCache?.();

// A limit on the size of files must fail the write. The library for locks would end the process.
process.on("SIGXFSZ", () => {});

process.stdout.on("error", onOutputError);

void main(process.argv.slice(2)).then((code) => {
  process.exitCode = code;
});
