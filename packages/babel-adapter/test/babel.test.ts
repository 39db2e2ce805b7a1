import * as babel7 from "@babel/core";
import plugin from "@rote/babel-adapter";
import preset from "@rote/babel-adapter/preset";
import { firstDifference, render } from "@rote/testkit";
import * as babel8 from "babel-8";
import { expect, test } from "vitest";
import { CARD, NO_CONFIG, recorder, require } from "./support.js";

const APP = `import { useState, type ReactNode } from "react";
  import { count } from "probe";
  const Row = ({ label = "none" }: { label?: string }): ReactNode => <li>{count(label)}</li>;
  export function App({ rows }: { rows: string[] }) {
    const [picked, pick] = useState<string | null>(null);
    const shown = [];
    for (const row of rows.filter((row) => row !== "")) shown.push(row as string);
    return <ul onClick={() => pick("a")}>{picked}{shown.map((row) => <Row key={row} label={row} />)}</ul>;
  }
  const rows = ["a", "", "b"];
  export const scenario = { component: App, renders: [{ rows }, { rows }] };`;

/** Renders the output beside the source, and counts the rows that the output renders. */
async function rowRenders(code) {
  let calls = 0;
  const modules = { probe: { count: (label) => (calls++, label) } };
  const expected = await render(APP, { modules });
  calls = 0;
  expect(firstDifference(expected, await render(code, { modules }))).toBeNull();
  return calls;
}

const typescript = require("@babel/preset-typescript");
const react = [require("@babel/preset-react"), { runtime: "automatic" }];
const commonJs = require("@babel/plugin-transform-modules-commonjs");
const refresh = [require("react-refresh/babel"), { skipEnvCheck: true }];

test.each([
  ["the plugin, first", { plugins: [plugin, commonJs], presets: [typescript, react] }],
  ["the plugin, last", { plugins: [commonJs, plugin], presets: [react, typescript] }],
  ["the preset, first", { presets: [preset, typescript, react] }],
  ["the preset, last", { presets: [typescript, react, [preset, { sharedRuntime: true }]] }],
  ["Fast Refresh after it", { plugins: [plugin, refresh], presets: [typescript, react] }],
  ["Fast Refresh before it", { plugins: [refresh, plugin], presets: [typescript, react] }],
])("Babel 7 with %s", async (_name, config) => {
  const { code } = babel7.transformSync(APP, { ...NO_CONFIG, filename: "a.tsx", ...config });
  const refreshGlobals = "const $RefreshReg$ = () => {}, $RefreshSig$ = () => (type) => type;";
  expect(await rowRenders(refreshGlobals + code)).toBe(2);
});

test("a visitor that comes beside it, or in a later pass, still sees the whole output", () => {
  const settings = { ...NO_CONFIG, parserOpts: { plugins: ["jsx"] } };
  const seen = [];
  const visitor = { JSXElement: (path) => void seen.push(path.scope.hasBinding("$")) };
  babel7.transformSync(CARD, { ...settings, plugins: [() => ({ inherits: plugin, visitor })] });
  const later = { plugins: [() => ({ visitor })] };
  const presets = [{ plugins: [plugin] }, later];
  babel7.transformSync(CARD, { ...settings, passPerPreset: true, presets });
  expect(seen).toEqual([true, true]);
});

test("Babel 8", async () => {
  const parserOpts = { plugins: ["jsx", "typescript"] };
  const { code } = babel8.transformSync(APP, { ...NO_CONFIG, parserOpts, plugins: [plugin] });
  expect(code).toContain("useState<string | null>(null)");
  expect(await rowRenders(code)).toBe(2);
});

test("added code has no position that a source map or a coverage tool could use", () => {
  const parserOpts = { plugins: ["jsx"] };
  const { ast } = babel7.transformSync(CARD, {
    ...NO_CONFIG,
    parserOpts,
    plugins: [plugin],
    ast: true,
  });
  expect(ast.program.body.map(({ loc }) => loc?.start.line)).toEqual([
    undefined,
    undefined,
    undefined,
    1,
  ]);
});

test("a tree that comes without its text", () => {
  const ast = babel7.parseSync(CARD, { ...NO_CONFIG, parserOpts: { plugins: ["jsx"] } });
  const { code } = babel7.transformFromAstSync(ast, undefined, { ...NO_CONFIG, plugins: [plugin] });
  expect(code).toContain("_own(_c, 3, Card)");
});

test("Flow's component and hook declarations", () => {
  const hermes = {
    parserOverride: (code) => require("hermes-parser").parse(code, { babel: true, flow: "all" }),
  };
  const source = `component A(a: string, ref: R) { return <a ref={ref}>{a}</a>; }
    hook useB(b: number) { return [b]; }
    function C() { return <c />; }`;
  const { events, logger } = recorder();
  const plugins = [hermes, [plugin, { compilationMode: "syntax", logger }]];
  babel7.transformSync(source, { ...NO_CONFIG, plugins });
  expect(events.map(({ fnName, memoSlots }) => [fnName, memoSlots])).toEqual([
    ["A_withRef", 3],
    ["useB", 3],
  ]);
});
