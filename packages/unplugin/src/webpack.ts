import { createHash } from "node:crypto";
import { fileURLToPath } from "node:url";
import type { Compiler as Bundler, RuleSetRule } from "webpack";
import { Compiler, SCRIPT, SERVER_CONDITION } from "./compiler.js";
import { compilerOptionsOf, type Options } from "./options.js";
import type { WebpackPlugin } from "./plugins.js";
import { summarize, type Tally } from "./summary.js";

const LOADER = fileURLToPath(new URL("./loader.cjs", import.meta.url));

function ruleFor(options: Options, root: string): RuleSetRule {
  const compiler = new Compiler(options, { root, tracksInputs: true });
  // A module's identifier holds the loader's `ident` and not its options, and is its key in the
  // persistent cache.
  const ident = `rote-${createHash("sha256").update(compiler.key).digest("hex").slice(0, 16)}`;
  return {
    enforce: "pre",
    test: SCRIPT,
    include: (file) => compiler.takesFile(file),
    use: [{ loader: LOADER, options, ident }],
  };
}

function printSummary(bundler: Bundler): void {
  let tallies: (Tally | undefined)[] = [];
  bundler.hooks.thisCompilation.tap("rote", ({ hooks }) => {
    hooks.finishModules.tap("rote", (modules) => {
      tallies = Array.from(modules, ({ buildInfo }) => buildInfo?.rote as Tally | undefined);
    });
  });
  bundler.hooks.done.tap("rote", (stats) => {
    if (bundler.watchMode || stats.hasErrors()) return;
    bundler.getInfrastructureLogger("rote").info(summarize(tallies));
  });
}

/** The plugin for webpack 5. It adds the loader ahead of all others. */
export default function rote(options: Options = {}): WebpackPlugin {
  compilerOptionsOf(options);
  return {
    apply(bundler: Bundler): void {
      if (bundler.options.resolve.conditionNames?.includes(SERVER_CONDITION)) return;
      bundler.options.module.rules.push(ruleFor(options, bundler.context));
      if (options.summary !== false) printSummary(bundler);
    },
  };
}
