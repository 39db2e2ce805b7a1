import type { ESLint, Linter, Rule } from "eslint";
import manifest from "../package.json" with { type: "json" };
import { DIAGNOSTIC_RULES } from "./catalogue.js";
import { createDiagnosticRule } from "./diagnostic-rule.js";
import { noRedundantMemo } from "./no-redundant-memo.js";

const meta = { name: manifest.name, version: manifest.version, namespace: "rote" };

const rules: Record<string, Rule.RuleModule> = {
  ...Object.fromEntries(DIAGNOSTIC_RULES.map((rule) => [rule.name, createDiagnosticRule(rule)])),
  "no-redundant-memo": noRedundantMemo,
};

const plugins: Record<string, ESLint.Plugin> = {};

const configs: { recommended: Linter.Config } = {
  recommended: {
    name: "rote/recommended",
    plugins,
    rules: Object.fromEntries(
      DIAGNOSTIC_RULES.flatMap(({ name, recommended }) =>
        recommended ? [[`rote/${name}`, recommended]] : [],
      ),
    ),
  },
};

const plugin = { meta, rules, configs };
plugins.rote = plugin;

export default plugin;
