import { BUILD_COLUMNS, buildRow } from "../builds.js";
import { tangledProject } from "../inputs/graphs.js";
import { figure, table, type Report } from "../report.js";

export function run(): Report {
  const rows = [2000, 20_000].map((size) => {
    const files = tangledProject(size);
    const entries = files.map(([path]) => path);
    return [figure(size), ...buildRow(files, entries, 1)];
  });
  return { sections: { projects: table(["Files", ...BUILD_COLUMNS], rows) } };
}
