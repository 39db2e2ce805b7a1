import { readFileSync } from "node:fs";
import { format } from "prettier";
import ts from "typescript";
import { expect, test } from "vitest";
import { helperSource, isInlineHelper } from "../src/index.js";

test("the inline helpers are generated from the runtime's source", async () => {
  const source = ["caller", "helpers", "changes", "renew", "lists", "latch"]
    .map((file) => readFileSync(new URL(`../../runtime/src/${file}.ts`, import.meta.url), "utf8"))
    .join("\n")
    .replace(/^import .*\n/gm, "");
  const compilerOptions = { target: ts.ScriptTarget.ES2022, removeComments: true };
  const { outputText } = ts.transpileModule(source, { compilerOptions });
  const formatted = await format(outputText, { parser: "babel", printWidth: 100 });
  // `let` is shorter, and lets a minifier join neighbouring declarations.
  const entries = formatted
    .replaceAll("const ", "let ")
    .split("export ")
    .slice(1)
    .map((text) => `  ${/function (\w+)/.exec(text)![1]}: \`${text.trim()}\`,\n`);
  await expect(
    "// Generated from the runtime's source by helper-source.test.ts; `vitest -u` updates it.\n" +
      `export const HELPER_TEXT = {\n${entries.join("")}};\n`,
  ).toMatchFileSnapshot("../src/helper-text.ts");
});

test("the helpers work under other names, in a module that shadows the globals", () => {
  const nameOf = (name: string) => (isInlineHelper(name) ? `$${name}` : `globalThis.${name}`);
  const helpers = (["slotFor", "scan", "scanKey", "hold", "each", "equal", "steady"] as const).map(
    (name) => helperSource(name, `$${name}`, nameOf),
  );
  const steady = new Function(`
    const Array = null, Object = null, Map = null, WeakMap = null, Symbol = null, each = null;
    return $steady;
    ${helpers.join("\n")}
  `)();
  const cache: unknown[] = [];
  const item = { a: NaN };
  expect(steady(cache, 0, [item])).toBe(steady(cache, 0, [item]));
});
