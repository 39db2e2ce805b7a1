import { sampleProject } from "../inputs/corpus.js";
import type { LintTimes } from "../probes/lint.js";
import { figure, ratio, table, type Report } from "../report.js";
import { ask, withCache } from "../runner.js";
import { project } from "../setup.js";

export function run(): Report {
  const rows = [5, 200].flatMap((count) => {
    const cwd = project("lint", sampleProject(count));
    const lint = (plugin: string): LintTimes => withCache(() => ask("lint", [plugin], cwd));
    const [peer, ours, again] = [lint("peer"), lint("Rote"), lint("Rote")];
    const row = (name: string, part: keyof LintTimes): string[] => [
      `${count} files: ${name}`,
      figure(peer[part]),
      figure(ours[part]),
      ratio(peer[part], ours[part]),
      figure(again[part]),
    ];
    return [row("rule time", "rules"), row("whole run", "whole")];
  });
  return {
    sections: {
      eslint: table(
        ["ms", "eslint-plugin-react-hooks", "Rote", "Peer / Rote", "Rote, cached"],
        rows,
      ),
    },
  };
}
