import type { HostName } from "@rote/babel-adapter";

/** A tool that can run Rote, and how its config shows that it does. */
export interface Host {
  readonly name: string;
  readonly package: string;
  /** Under which name Rote states the oldest version that it works with. */
  readonly versioned?: HostName;
  readonly config: RegExp;
  /** The field of package.json that can hold its config. */
  readonly field?: string;
  /** An import of Rote's entry for it. */
  readonly entry: RegExp;
  /** The switch that loads `babel-plugin-react-compiler`, which may be Rote. */
  readonly aliasSwitch?: RegExp;
  /** The switch that runs a port of React Compiler, whatever is installed. */
  readonly portSwitch?: RegExp;
  readonly steps: readonly string[];
}

const configNamed = (names: string): RegExp =>
  new RegExp(`^(?:${names})\\.config\\.(?:.+\\.)?(?:[cm]?[jt]s|json)$`);
const entryNamed = (names: string): RegExp =>
  new RegExp(`(?:rote-compiler|@rote/unplugin)/(?:${names})["']`);

function bundler(name: string, id: string, details: Partial<Host> = {}): Host {
  return {
    name,
    package: id,
    config: configNamed(id),
    entry: entryNamed(`${id}|loader`),
    steps: [`import rote from "rote-compiler/${id}";`, "plugins: [rote(), …]"],
    ...details,
  };
}

const ALIAS = "npm install -D babel-plugin-react-compiler@file:/path/to/rote-compiler.tgz";
const BABEL_ENTRY = /(?:rote-compiler|@rote\/babel-adapter)(?:\/preset)?["']/;

/** Frameworks come before the tools that they are built on. */
export const HOSTS: readonly Host[] = [
  {
    name: "Next.js",
    package: "next",
    config: configNamed("next"),
    entry: entryNamed("webpack|loader"),
    aliasSwitch: /\breactCompiler\s*:\s*(?:true|\{)/,
    portSwitch: /\bturbopackRustReactCompiler\s*:\s*true/,
    steps: [ALIAS, "reactCompiler: true"],
  },
  {
    name: "Expo",
    package: "expo",
    config: /^app\.(?:json|config\.\w+)$/,
    entry: BABEL_ENTRY,
    aliasSwitch: /\breactCompiler["']?\s*:\s*true/,
    steps: [ALIAS, "experiments: { reactCompiler: true }"],
  },
  bundler("Vite", "vite", {
    versioned: "Vite",
    config: configNamed("vite|vitest"),
    aliasSwitch: /\breactCompilerPreset\(|babel-plugin-react-compiler/,
    portSwitch: /\breact\(\s*\{[^}]*\bcompiler\s*:\s*(?:true|\{)/,
  }),
  bundler("Rsbuild", "rspack", {
    package: "@rsbuild/core",
    config: configNamed("rsbuild"),
    portSwitch: /\breactCompiler\s*:\s*(?:true|\{)/,
    steps: ['import rote from "rote-compiler/rspack";', "tools: { rspack: { plugins: [rote()] } }"],
  }),
  bundler("Rspack", "rspack", { package: "@rspack/core" }),
  bundler("webpack", "webpack", {
    versioned: "webpack",
    entry: new RegExp(`${entryNamed("webpack|loader").source}|${BABEL_ENTRY.source}`),
  }),
  bundler("Rollup", "rollup", { versioned: "Rollup" }),
  bundler("esbuild", "esbuild", { versioned: "esbuild", config: /^(?:es)?build\..*[jt]s$/ }),
  {
    name: "Babel",
    package: "@babel/core",
    versioned: "Babel",
    config: /^(?:babel\.config\.\w+|\.babelrc(?:\.\w+)?)$/,
    field: "babel",
    entry: BABEL_ENTRY,
    aliasSwitch: /["'](?:babel-plugin-)?react-compiler["']/,
    steps: ['plugins: ["module:rote-compiler"]'],
  },
];
