import { fileURLToPath } from "node:url";
import { parseSync, traverse } from "@babel/core";
import { buildSync, transformSync } from "esbuild";
import { format } from "prettier";
import { expect, test } from "vitest";

function bundle(define) {
  const { outputFiles } = buildSync({
    stdin: {
      contents: 'import { inspect } from "./inspect.ts"; inspector = inspect(table);',
      resolveDir: fileURLToPath(new URL("../src/inspect", import.meta.url)),
    },
    bundle: true,
    minify: true,
    target: "es2022",
    define,
    write: false,
  });
  return `let inspector;${outputFiles[0].text.trim()}return inspector;`;
}

function freeNames(text) {
  const names = [];
  const tree = parseSync(`(table) => {${text}}`, { configFile: false, babelrc: false });
  traverse(tree, { Program: ({ scope }) => void names.push(...Object.keys(scope.globals)) });
  return names.filter((name) => name !== "globalThis");
}

test("the inline inspector is generated from the runtime's source", async () => {
  // A module may declare any of these names for itself.
  const text = bundle(
    Object.fromEntries(freeNames(bundle({})).map((name) => [name, `globalThis.${name}`])),
  );
  expect(freeNames(text)).toEqual([]);
  // Minified code can read as something else in TypeScript: `a<b>(c)`.
  const readAs = (loader) => transformSync(`(table) => {${text}}`, { loader }).code;
  expect(readAs("tsx")).toBe(readAs("js"));
  const file = `// Generated from the runtime's source by inspector-text.test.ts; \`vitest -u\` updates it.
export const INSPECTOR_TEXT: string = ${JSON.stringify(text)};`;
  await expect(await format(file, { parser: "typescript" })).toMatchFileSnapshot(
    "../../guards/src/inspector-text.ts",
  );
});
