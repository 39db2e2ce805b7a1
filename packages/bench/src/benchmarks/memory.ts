import type { Retained } from "../probes/retained.js";
import { figure, table, type Report } from "../report.js";
import { ask, runAlone } from "../runner.js";

export async function run(): Promise<Report> {
  const peaks: string[][] = [];
  for (const name of ["oxc", "Rote"] as const) {
    const costs = await runAlone(name, { corpus: "main", stride: 1 }, 10, {
      execArgv: ["--expose-gc"],
    });
    const ends = [costs[0]!, costs[4]!, costs[9]!];
    peaks.push([
      name,
      ...ends.map(({ peakMiB, heapMiB }) => `${figure(peakMiB)} (${figure(heapMiB)})`),
    ]);
  }

  const [syntax, lowered, finished] = ask<[Retained, Retained, Retained]>("retained");
  const row = (name: string, bytes: number): string[] => [
    name,
    figure(bytes / lowered.instructions),
    figure(bytes / lowered.functions / 1024),
  ];
  const kept = [
    row("Babel's tree, with the rest of the file", syntax.bytes),
    row("The IR after lowering", lowered.bytes - syntax.bytes),
    row("The IR with all facts and edits", finished.bytes - syntax.bytes),
  ];
  const memory = [
    table(["Peak MiB (live JavaScript heap)", "After 1 pass", "After 5", "After 10"], peaks),
    table(["Held while a function is compiled", "Bytes per instruction", "KiB per function"], kept),
    `The mean function has ${figure(lowered.instructions / lowered.functions)} instructions.`,
  ];
  return { sections: { memory: memory.join("\n\n") } };
}
