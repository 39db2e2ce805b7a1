// Prints the heap that the main corpus's functions hold after no pass, after lowering and after all.
import type { Pass, Unit } from "@rote/babel-adapter";
import { loadAdapter, rote } from "../compilers.js";
import { loadCorpus } from "../inputs/corpus.js";
import { sum } from "../sampling.js";

export interface Retained {
  readonly bytes: number;
  readonly functions: number;
  readonly instructions: number;
}

const { defaultPipeline, definePass, definePipeline } = loadAdapter();
const files = loadCorpus("main");

function heapBytes(): number {
  gc!();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

function retain(passes: readonly Pass[]): Retained {
  const units: Unit[] = [];
  const keep = definePass({ name: "keep", run: (unit) => void units.push(unit as Unit) });
  const compile = rote({ pipeline: definePipeline([keep, ...passes]) });
  for (const { source, filename } of files) compile(source, filename);
  const functions = units.length;
  const instructions = sum(
    units.map((unit) => (unit.facts.has("hir") ? unit.get("hir").instructions.length : 0)),
  );
  const full = heapBytes();
  units.length = 0;
  return { bytes: full - heapBytes(), functions, instructions };
}

const { passes } = defaultPipeline;
console.log(JSON.stringify([[], passes.slice(0, 1), passes].map(retain)));
