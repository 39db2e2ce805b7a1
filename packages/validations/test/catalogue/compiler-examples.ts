import { defaultPipeline, MAX_SOURCE_LENGTH } from "@rote/compiler";
import { definePass } from "@rote/hir";
import { edit, pair, type Example } from "./example.js";

const NAME = `function Name({ name }) { return <b>{name}</b>; }`;
const GATED = { dynamicGating: { source: "flags" } };

function describing(kind: string): object {
  const useGrid = { kind, returnType: { kind: "type", name: "Any" } };
  const description = { kind: "object", properties: { useGrid } };
  return { environment: { moduleTypeProvider: { "grid-kit": description } } };
}

const GRID = `import { useGrid } from "grid-kit"; function Grid() { return <Rows grid={useGrid()} />; }`;

function firing(body: string, from: string, to: string): Example {
  const wrap = (code: string): string =>
    `import { fire, useEffect } from "react"; function useVisit(track) { ${code} }`;
  return pair(wrap(body), wrap(body.replace(from, to)), { enableFire: true });
}

function inferring(failing: string, fixed: string): Example {
  const wrap = (code: string): string =>
    `import { AUTODEPS, useEffect, useLayoutEffect } from "react"; function useRoom(id) { ${code} }`;
  const effect = { source: "react", importSpecifierName: "useEffect" };
  return pair(wrap(failing), wrap(fixed), {
    inferEffectDependencies: [{ function: effect, autodepsIndex: 1 }],
  });
}

const brokenPass = definePass({
  name: "countHooks",
  run() {
    throw new Error("not written yet");
  },
});

const each = (write) => Array.from({ length: 3000 }, (_, n) => write(n)).join(" ");

/** For the entries that other packages define, by code. */
export const COMPILER_EXAMPLES: Record<string, Example> = {
  "dynamic-scope": edit(
    `function Result({ formula }) { return <b>{eval(formula)}</b>; }`,
    "eval",
    "calculate",
  ),
  "unknown-syntax": {
    ...pair(`function Name({ name }) { return <b>{name ?? throw new Error()}</b>; }`, NAME),
    parserPlugins: ["throwExpressions"],
  },
  "function-too-deep": {
    ...pair(
      `function Sum({ a }) { return <b>{a${" + a".repeat(700)}}</b>; }`,
      `function Sum({ terms }) { return <b>{sum(terms)}</b>; }`,
    ),
    shown: `function Sum({ a, b, c }) { return <b>{a + b + c /* and 700 terms more */}</b>; }`,
  },
  "function-too-complex": {
    ...pair(
      `function Pick({ kind }) { ${each((n) => `let v${n};`)} switch (kind) { ${each((n) => `case ${n}: v${n} = 1; break;`)} } return <b>{[${each((n) => `v${n},`)}]}</b>; }`,
      `function Pick({ kind }) { return <b>{VALUES[kind]}</b>; }`,
    ),
    shown: `function Pick({ kind }) { let a, b; switch (kind) { case 1: a = 1; break; /* and 3,000 variables and cases more */ } return <b>{[a, b]}</b>; }`,
  },
  "file-too-deep": {
    ...pair(
      `const data = ${"[".repeat(20_000)}${"]".repeat(20_000)}; ${NAME}`,
      `import data from "./tree.json"; ${NAME}`,
    ),
    shown: `const data = [[[/* and 20,000 levels more */]]]; ${NAME}`,
  },
  "file-too-large": {
    ...pair(
      `const data = "${"x".repeat(MAX_SOURCE_LENGTH)}"; ${NAME}`,
      `import data from "./data.json"; ${NAME}`,
    ),
    shown: `const data = "…over a megabyte…"; ${NAME}`,
  },
  "async-or-generator": pair(
    `"use client"; async function Page({ posts }) { return <Posts posts={await posts} />; }`,
    `"use client"; function Page({ posts }) { return <Posts posts={use(posts)} />; }`,
  ),
  "observer-component": edit(
    `import { observer } from "mobx-react-lite"; function Total({ cart }) { "use memo"; return <b>{cart.total}</b>; } export default observer(Total);`,
    `"use memo"; `,
    "",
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
  "uncompiled-fire": firing(
    `"use no memo"; useEffect(() => { fire(track()); });`,
    `"use no memo";`,
    "",
  ),
  "uncompiled-autodeps": inferring(
    `"use no memo"; useEffect(() => join(id), AUTODEPS);`,
    "useEffect(() => join(id), AUTODEPS);",
  ),
  "malformed-fire": firing("useEffect(() => { fire(track); });", "(track)", "(track())"),
  "fire-outside-effect": firing(
    "useEffect(() => {}); fire(track());",
    "}); fire(track());",
    "fire(track()); });",
  ),
  "fire-with-other-use": firing(
    "useEffect(() => { fire(track(1)); track(2); });",
    "track(2)",
    "fire(track(2))",
  ),
  "fire-with-hidden-list": firing(
    "const list = [track]; useEffect(() => { fire(track()); }, list);",
    "}, list)",
    "}, [track])",
  ),
  "misplaced-autodeps": inferring(
    "useLayoutEffect(() => join(id), AUTODEPS);",
    "useLayoutEffect(() => join(id), [id]);",
  ),
  "autodeps-without-callback": inferring(
    "useEffect(joining(id), AUTODEPS);",
    "useEffect(() => join(id), AUTODEPS);",
  ),
  "autodeps-before-value": inferring(
    "useEffect(() => join(room), AUTODEPS); const room = roomOf(id);",
    "const room = roomOf(id); useEffect(() => join(room), AUTODEPS);",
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
