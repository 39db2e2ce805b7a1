import { join } from "node:path";
import {
  configFor,
  installedTarget,
  OptionError,
  optionsFor,
  resolveOptions,
  versionFault,
  type ResolvedOptions,
} from "@rote/babel-adapter";
import { displayPath } from "../files/paths.js";
import { checkHosts } from "./check-hosts.js";
import type { Finding } from "./finding.js";
import type { Project } from "./project.js";

const ROTE_PACKAGES = ["rote-compiler", "@rote/unplugin", "@rote/babel-adapter"];

export function examine(project: Project, configFile: string | undefined): Finding[] {
  return [
    ...checkRote(project),
    ...checkReact(project),
    ...checkConfig(project, configFile),
    ...checkHosts(project),
    ...checkTypeScript(project),
    ...checkLint(project),
  ];
}

function checkRote(project: Project): Finding[] {
  if (project.hasAlias || ROTE_PACKAGES.some((name) => project.versionOf(name))) return [];
  const steps = ["npm install -D /path/to/rote-compiler.tgz"];
  return [{ kind: "add", message: "Rote is not installed in this project.", steps }];
}

function checkReact(project: Project): Finding[] {
  const version = project.versionOf("react");
  if (version === undefined) {
    const steps = [project.declares("react") ? "npm install" : "npm install react"];
    return [{ kind: "add", message: "React is not installed, so Rote takes it to be 19.", steps }];
  }
  // React's experimental builds are all 0.0.0.
  const fault = version.startsWith("0.0.0-") ? null : versionFault("React", version);
  return [{ kind: fault ? "wrong" : "ok", message: fault ?? `React ${version} is installed.` }];
}

function checkConfig(project: Project, configFile: string | undefined): Finding[] {
  let path, options;
  try {
    path = configFor(project.root, { configFile }).path;
    options = resolveOptions(optionsFor(join(project.root, "index.js"), { configFile }));
  } catch (error) {
    if (!(error instanceof OptionError)) throw error;
    return [{ kind: "wrong", message: error.message }];
  }
  const findings: Finding[] = [];
  if (path !== null) findings.push({ kind: "ok", message: `${displayPath(path)} is valid.` });
  const own = project.files(/^rote\.config\.(?:json|[cm]?[jt]s)$/).map(({ name }) => name);
  if (own.length > 1) {
    const message = `Rote reads only one of ${own.join(" and ")}.`;
    findings.push({ kind: "wrong", message, steps: ["Keep one."] });
  }
  const needed = installedTarget(project.root);
  if (needed !== undefined && options.target === "19") {
    const message = `\`target\` is "19", and output for that fails on React ${needed}.`;
    findings.push({ kind: "wrong", message, steps: ["Delete it: Rote finds React's version."] });
  }
  return [...findings, ...checkRuntime(project, options)];
}

/** The bundler plugins bring a runtime of their own. */
function checkRuntime(project: Project, options: ResolvedOptions): Finding[] {
  const { sharedRuntime, target, environment } = options;
  if (typeof sharedRuntime === "string" || project.versionOf("@rote/unplugin")) return [];
  const names = [
    ...(sharedRuntime || environment.enableFire ? ["@rote/runtime"] : []),
    ...(!sharedRuntime && target !== "19" ? ["react-compiler-runtime"] : []),
  ];
  return names
    .filter((name) => !project.versionOf(name))
    .map((name) => ({
      kind: "add",
      message: `Compiled code imports ${name}, which is not installed.`,
      steps: [`npm install ${name}`],
    }));
}

function checkTypeScript(project: Project): Finding[] {
  if (!project.declares("@rollup/plugin-typescript")) return [];
  const files = project.files(/^(?:tsconfig.*\.json|rollup\.config\..*)$/);
  if (files.some(({ text }) => /\bjsx["']?\s*:\s*["']preserve/.test(text))) return [];
  return [
    {
      kind: "tip",
      message: "@rollup/plugin-typescript compiles JSX before Rote sees it, so less is cached.",
      steps: ['jsx: "react-jsx", plugins: [rote(), typescript({ jsx: "preserve" })]'],
    },
  ];
}

function checkLint(project: Project): Finding[] {
  const version = project.declares("eslint") ? project.versionOf("eslint") : undefined;
  if (version === undefined) return [];
  const fault = versionFault("ESLint", version);
  if (fault !== null) return [{ kind: "tip", message: fault }];
  const file = project
    .files(/^eslint\.config\./)
    .find(({ text }) => /(?:rote-compiler|@rote)\/eslint-plugin/.test(text));
  if (file) return [{ kind: "ok", message: `ESLint runs Rote's rules, by ${file.name}.` }];
  const steps = [
    'import rote from "rote-compiler/eslint-plugin";',
    "export default [rote.configs.recommended, …];",
  ];
  return [{ kind: "tip", message: "ESLint can show Rote's reports. Add to its config:", steps }];
}
