import { versionFault } from "@rote/babel-adapter";
import type { Finding } from "./finding.js";
import { HOSTS, type Host } from "./hosts.js";
import type { Project, ToolFile } from "./project.js";

/** Babel would look for `babel-plugin-rote-compiler`. */
const BARE_PLUGIN = /[[,]\s*["']rote-compiler["']/;

/** Whether a tool of the project's runs Rote, and nothing else compiles the same code first. */
export function checkHosts(project: Project): Finding[] {
  const found = HOSTS.flatMap((host) => {
    const files = project.files(host.config, host.field);
    const isInstalled = project.versionOf(host.package) !== undefined;
    if (!project.declares(host.package) && !(isInstalled && files.length > 0)) return [];
    return { host, files, own: files.flatMap((file) => checkFile(project, host, file)) };
  });
  const main = found.find(({ files }) => files.length > 0) ?? found[0];
  if (main === undefined) {
    const message = "This package has no bundler or Babel that could run Rote.";
    const steps = ["Run this in the app's folder or, for a library: rote compile src -d build"];
    return [{ kind: "add", message, steps }];
  }
  const findings = found.flatMap(({ own }) => own);
  const { host, files, own } = main;
  if (own.some(runsRote)) return findings;
  const where = `to ${files[0]?.name ?? "its config"}:`;
  // Babel may serve the app's build, or only its tests.
  const advice: Finding = findings.some(runsRote)
    ? { kind: "tip", message: `Unless ${host.name} builds through that, add ${where}` }
    : { kind: "add", message: `${host.name} does not run Rote. Add ${where}` };
  return [...findings, ...checkVersion(project, host), { ...advice, steps: host.steps }];
}

function runsRote({ kind }: Finding): boolean {
  return kind === "ok";
}

function checkVersion(project: Project, { versioned, package: name }: Host): Finding[] {
  const version = project.versionOf(name);
  const fault = versioned && version && versionFault(versioned, version);
  return fault ? [{ kind: "wrong", message: fault, steps: [`npm install -D ${name}@latest`] }] : [];
}

function checkFile(project: Project, host: Host, { name, text }: ToolFile): Finding[] {
  const findings: Finding[] = [];
  const wrong = (message: string, step: string): void => {
    findings.push({ kind: "wrong", message: `${name} ${message}`, steps: [step] });
  };
  const loadsAlias = host.aliasSwitch?.test(text) === true;
  if (host.portSwitch?.test(text))
    wrong("turns on a port of React Compiler, which never loads Rote.", "Turn that switch off.");
  if (loadsAlias && !project.hasAlias) {
    wrong(
      "loads React Compiler, and Rote is not installed under that name.",
      "Install Rote as babel-plugin-react-compiler, or turn that switch off.",
    );
  }
  if (host.name === "Babel" && BARE_PLUGIN.test(text))
    wrong("names a plugin that Babel cannot find.", 'Write "module:rote-compiler".');
  if (!host.entry.test(text) && !(loadsAlias && project.hasAlias)) return findings;
  const runs: Finding = { kind: "ok", message: `${host.name} runs Rote, by ${name}.` };
  return [runs, ...findings, ...checkVersion(project, host)];
}
