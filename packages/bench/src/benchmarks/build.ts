import { BUILD_COLUMNS, buildRow } from "../builds.js";
import { wholeCorpus } from "../inputs/corpus.js";
import { figure, table, type Report } from "../report.js";

export function run(): Report {
  const rows = (["main", "second"] as const).map((name) => {
    const { files, entries } = wholeCorpus(name);
    const subject = { files, sources: entries, options: { entryPoints: entries } };
    return [`The ${name} corpus, ${figure(entries.length)} files`, ...buildRow(subject, 3)];
  });
  return { sections: { build: table(["", ...BUILD_COLUMNS], rows) } };
}
