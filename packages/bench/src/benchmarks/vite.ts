import { readFileSync } from "node:fs";
import { join } from "node:path";
import { cards, LINES_PER_CARD } from "../inputs/cards.js";
import { sampleProject } from "../inputs/corpus.js";
import { home } from "../places.js";
import type { Route } from "../probes/vite.js";
import { figure, ratio, table, type Report } from "../report.js";
import { ask } from "../runner.js";
import { project } from "../setup.js";

const ROUTES: readonly Route[] = ["Uncompiled", "oxc", "Babel peer", "Rote"];

function row(name: string, files: readonly [string, string][], ...args: string[]): string[] {
  const cwd = project("vite", files);
  const times = ROUTES.map((route) => ask<number>("vite", [route, ...args], cwd));
  return [name, ...times.map(figure), ratio(times[2]!, times[3]!)];
}

function update(source: string): string[] {
  const name = `Hot update, ${figure(source.split("\n").length)} lines`;
  return row(name, [["App.jsx", source]], "App.jsx");
}

export function run(): Report {
  const rows = [
    ...[5, 200].map((count) => row(`Build, ${count} files`, sampleProject(count))),
    update(readFileSync(join(home, "apps/form.jsx"), "utf8")),
    update(cards(Math.ceil(1000 / LINES_PER_CARD))),
  ];
  return { sections: { vite: table(["ms", ...ROUTES, "Babel peer / Rote"], rows) } };
}
