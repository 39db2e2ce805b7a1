import { transform } from "@rote/compiler";
import { evaluate, toScript } from "@rote/testkit";
import ts from "typescript";
import { expect, test } from "vitest";

/** Calls a compiled hook outside React, with a cache that starts empty. */
function call(script, ...args) {
  return evaluate(script, { "react/compiler-runtime": { c: () => [] } }).useThing(...args);
}

test("a const enum is no guard's input, since TypeScript erases it", () => {
  const source = `export function useThing(n: number) { "use memo";
    const first = 1;
    const enum Tab { Home = first }
    const tabs = [Tab.Home, n];
    return [tabs, () => Tab.Home];
  }`;
  const { code } = transform(source, { filename: "a.ts" });
  const { outputText } = ts.transpileModule(code.replace(/^import.*/, "const _c = () => [];"), {
    compilerOptions: { target: "es2022", module: "esnext" },
  });
  expect(code).toContain("_slotFor(");
  expect(code).not.toMatch(/\bTab\b(?!\.Home| \{)/);
  const [tabs, read] = call(toScript(outputText, "a.js"), 2);
  expect([tabs, read()]).toEqual([[1, 2], 1]);
});

test("in development a cached function keeps its name", () => {
  const source = `export function useThing(n, m, { fallback = () => m } = {}) { "use memo";
    const save = () => n;
    let later;
    later = function () { return m; };
    return { save, later, fallback, inline: () => n, other: m };
  }`;
  const environment = { enableResetCacheOnSourceFileChanges: true };
  const { code } = transform(source, { filename: "a.js", environment });
  const { other, ...functions } = call(toScript(code, "a.js"), 1, 2);
  expect(Object.values(functions).map(({ name }) => name)).toEqual(Object.keys(functions));
});
