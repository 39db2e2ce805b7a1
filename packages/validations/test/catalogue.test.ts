import { existsSync, readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { transformSync } from "@babel/core";
import plugin, { transform } from "@rote/babel-adapter";
import { expect, test } from "vitest";
import { COMPILER_EXAMPLES } from "./catalogue/compiler-examples.js";
import { LINT_EXAMPLES } from "./catalogue/lint-examples.js";
import { referencePage } from "./catalogue/page.js";
import { RULE_EXAMPLES } from "./catalogue/rule-examples.js";
import { diagnose } from "./check.js";

const PACKAGES = fileURLToPath(new URL("../..", import.meta.url));
const PAGE = fileURLToPath(new URL("../../../docs/diagnostics.md", import.meta.url));
const EXAMPLES = { ...RULE_EXAMPLES, ...LINT_EXAMPLES, ...COMPILER_EXAMPLES };

/** Every entry that any package's source defines. */
async function loadEntries() {
  const files = readdirSync(PACKAGES)
    .map((name) => `${PACKAGES}${name}/src`)
    .filter(existsSync)
    .flatMap((src) => readdirSync(src, { recursive: true }).map((file) => `${src}/${file}`))
    .filter(
      (file) => file.endsWith(".ts") && readFileSync(file, "utf8").includes("= defineDiagnostic"),
    );
  const modules = await Promise.all(files.map((file) => import(file)));
  return modules
    .flatMap((module) => Object.values(module))
    .filter((value) => value?.code && value.why)
    .sort((a, b) => (a.code < b.code ? -1 : 1));
}

function findings(source, options, parserPlugins) {
  const all = { outputMode: "lint", ...options };
  if (!parserPlugins) return diagnose(source, all);
  const found = [];
  const logEvent = (_file, { detail }) => detail && found.push(detail.diagnostic);
  transformSync(source, {
    filename: "example.jsx",
    configFile: false,
    parserOpts: { plugins: ["jsx", ...parserPlugins] },
    plugins: [[plugin, { ...all, logger: { logEvent } }]],
  });
  return found;
}

function messageOf(code) {
  const { failing, options, parserPlugins } = EXAMPLES[code];
  return findings(failing, options, parserPlugins).find((found) => found.code === code)?.message;
}

const entries = await loadEntries();

test("each entry has a code of its own, and an example", () => {
  expect(entries.map(({ code }) => code)).toEqual(Object.keys(EXAMPLES).sort());
});

test.each(Object.keys(EXAMPLES))("%s is reported until it is fixed", (code) => {
  const { fixed, options, fixedOptions = options, parserPlugins } = EXAMPLES[code];
  expect(messageOf(code)).toBeTruthy();
  expect(findings(fixed, fixedOptions, parserPlugins)).toEqual([]);
});

test("`diagnosticsOnly` finds the same, and caches nothing where it need not", () => {
  for (const { failing, options, parserPlugins } of Object.values(EXAMPLES)) {
    if (parserPlugins) continue;
    expect(findings(failing, { ...options, diagnosticsOnly: true })).toEqual(
      findings(failing, options),
    );
  }
  const slots = (diagnosticsOnly) =>
    transform("function A({ a }) { useB(); return <b>{a}</b>; }", { noEmit: true, diagnosticsOnly })
      .functions[0].slots;
  expect([slots(true), slots(false) > 0]).toEqual([0, true]);
});

test("docs/diagnostics.md shows the catalogue", async () => {
  const items = entries.map((entry) => ({
    entry,
    example: EXAMPLES[entry.code],
    message: messageOf(entry.code),
  }));
  await expect(await referencePage(items, PAGE)).toMatchFileSnapshot(PAGE);
});
