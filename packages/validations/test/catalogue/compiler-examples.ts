import { defaultPipeline } from "@rote/babel-adapter";
import { definePass } from "@rote/hir";
import { MAX_SOURCE_LENGTH } from "@rote/program/limits";
import { edit, pair, type Example } from "./example.js";

const NAME = `function Name({ name }) { return <b>{name}</b>; }`;
const GATED = { dynamicGating: { source: "flags" } };

function nested(depth: number): string {
  return "[".repeat(depth) + "]".repeat(depth);
}

function describing(kind: string): object {
  const useGrid = { kind, returnType: { kind: "type", name: "Any" } };
  const description = { kind: "object", properties: { useGrid } };
  return { environment: { moduleTypeProvider: { "grid-kit": description } } };
}

const GRID = `import { useGrid } from "grid-kit"; function Grid() { return <Rows grid={useGrid()} />; }`;

const brokenPass = definePass({
  name: "countHooks",
  run() {
    throw new Error("not written yet");
  },
});

/** For the entries that other packages define, by code. */
export const COMPILER_EXAMPLES: Record<string, Example> = {
  "dynamic-scope": edit(
    `function Result({ formula }) { return <b>{eval(formula)}</b>; }`,
    "eval",
    "calculate",
  ),
  "unknown-syntax": {
    ...pair(`function Name({ name }) { return <b>{do { name }}</b>; }`, NAME),
    parserPlugins: ["doExpressions"],
  },
  "function-too-deep": {
    ...pair(
      `function Tree() { return <Show data={${nested(700)}} />; }`,
      `import data from "./tree.json"; function Tree() { return <Show data={data} />; }`,
    ),
    shown: `function Tree() { return <Show data={[[[/* and 700 levels more */]]]} />; }`,
  },
  "file-too-deep": {
    ...pair(`const data = ${nested(20_000)}; ${NAME}`, `import data from "./tree.json"; ${NAME}`),
    shown: `const data = [[[/* and 20,000 levels more */]]]; ${NAME}`,
  },
  "file-too-large": {
    ...pair(
      `const data = "${"x".repeat(MAX_SOURCE_LENGTH)}"; ${NAME}`,
      `import data from "./data.json"; ${NAME}`,
    ),
    shown: `const data = "…many megabytes…"; ${NAME}`,
  },
  "async-or-generator": edit(
    `async function Page() { return <Posts posts={await load()} />; }`,
    "{ return",
    `{ "use no memo"; return`,
  ),
  "observer-component": edit(
    `import { observer } from "mobx-react-lite"; function Total({ cart }) { return <b>{cart.total}</b>; } export default observer(Total);`,
    "{ return",
    `{ "use no memo"; return`,
  ),
  "suppressed-rule": {
    ...pair(
      `function useRoom(id) {\n// eslint-disable-next-line react-hooks/exhaustive-deps\nuseEffect(() => join(id), []); }`,
      `function useRoom(id) { useEffect(() => join(id), [id]); }`,
    ),
    options: { eslintSuppressionRules: ["react-hooks/exhaustive-deps"] },
  },
  "bad-gate-name": {
    ...edit(`function Logo() { "use memo if(flags.on)"; return <img />; }`, "flags.on", "isOn"),
    options: GATED,
  },
  "several-gates": {
    ...edit(
      `function Logo() { "use memo if(isOn)"; "use memo if(isStaff)"; return <img />; }`,
      `"use memo if(isStaff)";`,
      "",
    ),
    options: GATED,
  },
  "ungatable-function": {
    ...pair(
      `namespace Brand { export function Logo({ size }) { return <img width={size} />; } }`,
      `namespace Brand { export const Logo = ({ size }) => <img width={size} />; }`,
    ),
    options: { gating: { source: "flags", importSpecifierName: "isOn" } },
  },
  "uncompiled-fire": edit(
    `import { fire, useEffect } from "react"; function useVisit(track) { "use no memo"; useEffect(() => { fire(track()); }); }`,
    `"use no memo";`,
    "",
    { enableFire: true },
  ),
  "uncompiled-autodeps": edit(
    `import { AUTODEPS, useEffect } from "react"; function useRoom(id) { "use no memo"; useEffect(() => join(id), AUTODEPS); }`,
    `"use no memo";`,
    "",
    {
      inferEffectDependencies: [
        { function: { source: "react", importSpecifierName: "useEffect" }, autodepsIndex: 1 },
      ],
    },
  ),
  "internal-error": {
    ...edit(NAME, "{ return", `{ "use no memo"; return`),
    options: { pipeline: defaultPipeline.insertAfter("lowerFunction", brokenPass) },
    note: "With a custom pass that throws:",
  },
  "bad-module-description": {
    ...pair(GRID, GRID),
    options: describing("function"),
    fixedOptions: describing("hook"),
  },
};
