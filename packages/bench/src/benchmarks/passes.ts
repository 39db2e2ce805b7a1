import { figure, percent, table, type Report } from "../report.js";
import { ask } from "../runner.js";
import { sum } from "../sampling.js";

type Part = [name: string, milliseconds: number];

const SMALL_SHARE = 0.005;

export function run(): Report {
  const parts = ask<Part[]>("pass-times").sort((a, b) => b[1] - a[1]);
  const total = sum(parts.map(([, time]) => time));
  const small = parts.filter(([, time]) => time < SMALL_SHARE * total);
  const shown: Part[] = [
    ...parts.slice(0, parts.length - small.length),
    [`${small.length} passes that are off, or under 0.5% each`, sum(small.map(([, time]) => time))],
  ];
  const rows = shown.map(([name, time]) => [name, figure(time), percent(time, total)]);
  return { sections: { passes: table(["Part", "ms", "Share"], rows) } };
}
