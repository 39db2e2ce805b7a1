import { originalPositionFor, TraceMap } from "@jridgewell/trace-mapping";
import type { Module } from "./protocol.js";

/** A function whose body is the module, one line down, under a name that stack traces show. */
export function scriptOf(index: number, parameters: readonly string[], { code }: Module): string {
  return `(function (${parameters.join()}) {\n${code}\n})\n//# sourceURL=rote-module-${index}`;
}

/** The innermost place of a stack trace that is in the visitor's text, such as `App.tsx:3`. */
export function placeIn(trace: string, modules: readonly Module[]): string | null {
  for (const [, index, row, column] of trace.matchAll(/rote-module-(\d+):(\d+):(\d+)/g)) {
    const module = modules[Number(index)];
    if (module === undefined || Number(row) < 2) continue;
    const { name, mappings } = module;
    const map = new TraceMap({ version: 3, names: [], sources: [name], mappings });
    const { line } = originalPositionFor(map, {
      line: Number(row) - 1,
      column: Number(column) - 1,
    });
    if (line !== null) return `${name}:${line}`;
  }
  return null;
}
