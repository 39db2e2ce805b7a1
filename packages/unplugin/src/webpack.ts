import { createHash } from "node:crypto";
import { createRequire } from "node:module";
import { dirname } from "node:path";
import { requireVersion } from "@rote/babel-adapter";
import type { Compiler as Bundler, RuleSetRule, RuleSetUseItem } from "webpack";
import { Compiler, SCRIPT, SERVER_CONDITION } from "./compiler.js";
import { compilerOptionsOf, type Options } from "./options.js";
import type { WebpackPlugin } from "./plugins.js";
import { summarize, type Tally } from "./summary.js";
import { followTypeChecker } from "./ts-loader.js";

const LOADER = createRequire(import.meta.url).resolve("./loader.cjs");

function ruleFor(options: Options, root: string): RuleSetRule {
  const compiler = new Compiler(options, { root, tracksInputs: true });
  const keyOf = (file: string): string | null => {
    try {
      return compiler.takesFile(file) ? compiler.keyIn(dirname(file)) : null;
    } catch {
      // The loader reports a broken config. From here it would end a watcher.
      return "";
    }
  };
  const use = ({ resource = "" }: { resource?: string }): RuleSetUseItem[] => {
    const key = keyOf(resource);
    if (key === null) return [];
    // A module's identifier holds the loader's `ident` and not its options, and is its key in the
    // persistent cache.
    const ident = `rote-${createHash("sha256").update(key).digest("hex").slice(0, 16)}`;
    return [{ loader: LOADER, options, ident }];
  };
  return { enforce: "pre", test: SCRIPT, use };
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

/** The plugin for webpack 5. It adds the loader ahead of all others but one that checks types. */
export default function rote(options: Options = {}): WebpackPlugin {
  compilerOptionsOf(options);
  return {
    apply(bundler: Bundler): void {
      // webpack 4 has no `webpack`, and Rspack gives the version of webpack that it follows.
      requireVersion("webpack", bundler.webpack?.version);
      if (bundler.options.resolve.conditionNames?.includes(SERVER_CONDITION)) return;
      bundler.options.module.rules.push(ruleFor(options, bundler.context));
      followTypeChecker(bundler, LOADER);
      if (options.summary !== false) printSummary(bundler);
    },
  };
}
