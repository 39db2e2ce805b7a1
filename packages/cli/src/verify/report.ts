import { printable, type Config } from "@rote/babel-adapter";
import { displayPath } from "../files/paths.js";
import { count, type Colors } from "../terminal.js";
import type { Finding, ModuleDescription, Observations } from "./log.js";

const MOST_PLACES = 10;

function describePlace(finding: Finding, colors: Colors): string {
  const { file, line, column, owner, code, path, cached, fresh, fix, descriptions } = finding;
  const place = `${file === null ? "(no file)" : displayPath(file)}:${line}:${column}`;
  const details = [
    `cached${path}: ${cached}`,
    `fresh${path}:  ${fresh}`,
    ...(descriptions === null ? [`Fix: ${fix}`] : []),
  ];
  const heading = printable(`${owner === null ? "" : `, in ${owner}`}: ${code}`);
  return [`  ${colors.bold(printable(place))}${heading}`, ...details.map(printable)].join("\n    ");
}

/** The commonest cause comes first. */
function describeCauses(findings: readonly Finding[], colors: Colors): string[] {
  const byCause = new Map<string, Finding[]>();
  for (const finding of findings)
    if (!byCause.get(finding.cause)?.push(finding)) byCause.set(finding.cause, [finding]);
  return [...byCause]
    .sort(([, a], [, b]) => b.length - a.length)
    .map(([cause, places]) => {
      // A place that no description mends has a fix of its own, so none of those is left out.
      const shown = places[0]!.descriptions === null ? places : places.slice(0, MOST_PLACES);
      const rest = places.length - shown.length;
      return [
        colors.red(printable(cause)),
        ...shown.map((finding) => describePlace(finding, colors)),
        ...(rest > 0 ? [`  and ${count(rest, "more place")}`] : []),
      ].join("\n");
    });
}

/** The descriptions that mend the findings. Each holds what the config already says of its module. */
function mergeDescriptions(findings: readonly Finding[], { options }: Config): object | null {
  const provider = options.environment?.moduleTypeProvider;
  const given = new Map(typeof provider === "object" ? Object.entries(provider ?? {}) : []);
  const modules = new Map<string, ModuleDescription>();
  for (const { descriptions } of findings) {
    for (const [source, added] of Object.entries(descriptions ?? {})) {
      const own = given.get(source) as ModuleDescription | undefined;
      const base =
        modules.get(source) ?? (own?.kind === "alias" ? { ...added, extends: own } : own);
      const properties = { ...base?.properties, ...added.properties };
      modules.set(source, { ...(base ?? added), properties });
    }
  }
  return modules.size === 0 ? null : Object.fromEntries(modules);
}

function describeFix(findings: readonly Finding[], config: Config): string[] {
  const moduleTypeProvider = mergeDescriptions(findings, config);
  if (moduleTypeProvider === null) return [];
  const where =
    config.path === null
      ? "save this as rote.config.json"
      : `merge this into ${displayPath(config.path)}`;
  const json = JSON.stringify({ environment: { moduleTypeProvider } }, null, 2);
  return [printable(`To run these functions in each render, ${where}:\n\n${json}`)];
}

export function formatReport(
  { findings, ran, checked }: Observations,
  config: Config,
  colors: Colors,
): string {
  const reach = `${count(ran, "function")} with a cache ran, and ${checked} rendered again with a hit to check.`;
  const verdict =
    findings.length === 0
      ? colors.green("No stale value.")
      : colors.red(`${count(findings.length, "stale value")}.`);
  const sections = [...describeCauses(findings, colors), ...describeFix(findings, config)];
  return `\n${[...sections, `${verdict} ${reach}`].join("\n\n")}\n`;
}
