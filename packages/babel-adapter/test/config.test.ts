import { join } from "node:path";
import { transformSync } from "@babel/core";
import plugin, { cacheKey, OptionError, optionsFor, versionFault } from "@rote/babel-adapter";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { folder, write } from "./folder.js";
import { CARD, NO_CONFIG } from "./support.js";

function compile(root, { file = "src/a.jsx", source = CARD, ...options } = {}) {
  const setUp = { filename: join(root, file), parserOpts: { plugins: ["jsx"] } };
  return transformSync(source, { ...NO_CONFIG, ...setUp, plugins: [[plugin, options]] }).code;
}

const importsOf = (code) => Array.from(code.matchAll(/from "(.+)"/g), ([, name]) => name).sort();
const installed = (key, manifest = {}) => ({
  [`node_modules/${key}/package.json`]: JSON.stringify({ name: key, ...manifest }),
});
const ANNOTATION = '{ "compilationMode": "annotation" }';
const isCompiled = (...args) => compile(...args).includes("??=");

describe("output imports what is installed", () => {
  const OLD = installed("react", { version: "18.3.1" });
  const ROTE = installed("rote-compiler");
  const ALIAS = installed("babel-plugin-react-compiler", { name: "rote-compiler" });
  const [REACT, OWN] = ["react/compiler-runtime", "rote-compiler/runtime"];

  test.each([
    ["React 19", { ...installed("react", { version: "19.0.0" }), ...ROTE }, {}, [REACT]],
    ["React 18", { ...OLD, ...ROTE }, {}, [OWN]],
    [
      "the polyfill",
      { ...OLD, ...ROTE, ...installed("react-compiler-runtime") },
      {},
      ["react-compiler-runtime"],
    ],
    ["the alias", { ...OLD, ...ALIAS }, {}, ["babel-plugin-react-compiler/runtime"]],
    [
      "React Compiler",
      { ...OLD, ...installed("babel-plugin-react-compiler") },
      {},
      ["react-compiler-runtime"],
    ],
    ["a stated target", { ...OLD, ...ROTE }, { target: "19" }, [REACT]],
    ["sharedRuntime", ROTE, { sharedRuntime: true }, [OWN]],
    [
      "both runtimes",
      { ...ROTE, ...installed("@rote/runtime") },
      { sharedRuntime: true },
      ["@rote/runtime"],
    ],
  ])("with %s", (_name, files, options, expected) => {
    expect(importsOf(compile(folder(files), options))).toEqual(expected);
  });

  test("with `fire`", () => {
    const source = `import { fire, useEffect } from "react";
      export function useVisit(log) { useEffect(() => { fire(log()); }, []); }`;
    const code = compile(folder(ROTE), { source, environment: { enableFire: true } });
    expect(code).toMatch(/useFire as .* from "rote-compiler\/runtime"/);
  });
});

describe("the config", () => {
  test.each([
    ["json", ANNOTATION],
    ["js", `export default ${ANNOTATION};`],
    ["js", `module.exports = ${ANNOTATION};`],
    ["cjs", `module.exports = ${ANNOTATION};`],
    ["mjs", `export default ${ANNOTATION};`],
    ["ts", `export default ${ANNOTATION} as const;`],
    ["mts", `export default ${ANNOTATION} satisfies object;`],
  ])("is read from rote.config.%s, and again after an edit", (extension, text) => {
    const name = `rote.config.${extension}`;
    const root = folder({ [name]: text });
    expect(isCompiled(root)).toBe(false);
    write(root, { [name]: text.replace("annotation", "infer") });
    expect(isCompiled(root)).toBe(true);
  });

  test("may import the project's TypeScript", () => {
    const root = folder({
      "rote.config.ts": 'export { default } from "./shared";',
      "shared.ts": `export default ${ANNOTATION} as const;`,
    });
    expect(isCompiled(root)).toBe(false);
  });

  test("is the nearest, and never a package's", () => {
    const root = folder({
      "rote.config.json": ANNOTATION,
      "web/rote.config.json": '{ "exclude": ["old"] }',
      "node_modules/kit/rote.config.cjs": "throw 1;",
    });
    const files = ["a.jsx", "web/a.jsx", "web/old/a.jsx", "node_modules/kit/a.jsx"];
    expect(files.map((file) => isCompiled(root, { file }))).toEqual([false, true, false, false]);
  });

  test("gives way to each option that the host states", () => {
    const environment = { enableFire: true, enableJsxOutlining: true };
    const config = { target: "17", compilationMode: "all", environment };
    const file = join(folder({ "rote.config.json": JSON.stringify(config) }), "a.jsx");
    const given = { target: "19", compilationMode: undefined, environment: { enableFire: false } };
    expect(optionsFor(file, given)).toEqual({
      cache: true,
      target: "19",
      compilationMode: "all",
      environment: { enableFire: false, enableJsxOutlining: true },
    });
    expect(optionsFor(file, { configFile: false })).toEqual({ cache: true });
  });

  test("is named when it is broken", () => {
    const root = folder({ "rote.config.ts": "export default {\n  a b };" });
    expect(() => optionsFor(join(root, "a.jsx"))).toThrow(OptionError);
    expect(() => compile(root)).toThrow("rote.config.ts:2:5: Unexpected token");
  });

  test("counts in cacheKey, as React's version does", () => {
    const projects = [
      {},
      { "rote.config.json": ANNOTATION },
      { "rote.config.json": '{ "exclude": ["old"] }' },
      installed("react", { version: "18.3.1" }),
    ];
    const cwd = vi.spyOn(process, "cwd");
    onTestFinished(() => cwd.mockRestore());
    const keys = projects.map((files) => cwd.mockReturnValue(folder(files)) && cacheKey());
    expect(new Set(keys).size).toBe(projects.length);
  });
});

test.each([
  ["7.19.9", false],
  ["7.3.0", false],
  [undefined, false],
  ["7.20.0", true],
  ["8.0.0-beta.1", true],
])("Babel %s is supported: %s", (version, isSupported) => {
  expect(versionFault("Babel", version) === null).toBe(isSupported);
});
