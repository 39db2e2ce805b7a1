import { decodedMappings, TraceMap, traceSegment } from "@jridgewell/trace-mapping";
import type { Module } from "./protocol.js";

/** A function whose body is the module, one line down, under a name that stack traces show. */
export function scriptOf(index: number, parameters: readonly string[], { code }: Module): string {
  return `(function (${parameters.join()}) {\n${code}\n})\n//# sourceURL=rote-module-${index}`;
}

/** The innermost place of a stack trace that is in the visitor's text, such as `App.tsx:3`. */
export function placeIn(trace: string, modules: readonly Module[]): string | null {
  let nearby: string | null = null;
  for (const [, index, line, column] of trace.matchAll(/rote-module-(\d+):(\d+):(\d+)/g)) {
    const module = modules[Number(index)];
    const row = Number(line) - 2;
    if (module === undefined || row < 0) continue;
    const { name, mappings } = module;
    const map = new TraceMap({ version: 3, names: [], sources: [name], mappings });
    const exact = traceSegment(map, row, Number(column) - 1)?.[2];
    if (exact !== undefined) return `${name}:${exact + 1}`;
    // React places a component at its first hook, which may be one that the compiler added.
    const next = decodedMappings(map)
      .slice(row)
      .flat()
      .find((segment) => segment.length > 1)?.[2];
    if (next !== undefined) nearby = `${name}:${next + 1}`;
  }
  return nearby;
}
