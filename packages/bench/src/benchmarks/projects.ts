import { BUILD_COLUMNS, buildRow } from "../builds.js";
import { tangledProject } from "../inputs/graphs.js";
import { figure, table, type Report } from "../report.js";

export function run(): Report {
  const rows = [2000, 20_000].map((size) => {
    const files = tangledProject(size);
    const options = { entryPoints: ["src/index.js"], bundle: true, packages: "external" as const };
    return [figure(size), ...buildRow({ files, sources: files.map(([path]) => path), options }, 1)];
  });
  return { sections: { projects: table(["Files", ...BUILD_COLUMNS], rows) } };
}
