import { code } from "@rote/hir";
import { describe, expect, test } from "vitest";
import { askLast, run } from "./run.js";

const A = "function A() { return <a />; }";

/** The text that is added when each function asks for something and makes an edit. */
function header(source, ask, options) {
  const { edits } = run(source, options, (unit) => {
    ask(unit.module, unit);
    unit.edits.replace(unit.target.node.body, () => code.block([]));
  });
  return edits.flatMap(({ declarations }) => declarations.map((added) => added.code.text));
}

const cache = (module) => module.helperName("cache");

describe("imports", () => {
  const IMPORT = 'import { c as _c } from "react/compiler-runtime";';
  const REQUIRE = 'const { c: _c } = require("react/compiler-runtime");';

  test.each([
    ["a.js", "", IMPORT],
    ["a.js", 'import "m"; require("n");', IMPORT],
    ["a.js", "function f(module) { module.a; }", IMPORT],
    ["a.mjs", "module.hot;", IMPORT],
    ["a.cjs", "", REQUIRE],
    ["a.js", "exports.A = A;", REQUIRE],
    ["a.tsx", 'import type { T } from "m"; export = A;', REQUIRE],
  ])("%s with `%s`", (filename, source, expected) => {
    expect(header(source + A, cache, { filename })).toEqual([expected]);
  });

  test.each([
    [{ target: "18" }, "react-compiler-runtime"],
    [{ target: "17", sharedRuntime: true }, "@rote/runtime"],
    [{ target: "19", sharedRuntime: true }, "@rote/runtime"],
  ])("%j takes the cache from %s", (options, source) => {
    expect(header(A, cache, options)).toEqual([`import { c as _c } from "${source}";`]);
  });

  test("a shared runtime is imported once", () => {
    const ask = (module) => [module.helperName("slotFor"), module.helperName("each")];
    expect(header(`${A} const B = () => <b />;`, ask, { sharedRuntime: true })).toEqual([
      'import { slotFor as _slotFor, each as _each } from "@rote/runtime";',
    ]);
  });

  test("an inline helper brings those that it calls, and reaches a shadowed global", () => {
    const added = header(`class Object {} ${A}`, (module) => module.helperName("hold"));
    expect(added).toEqual([
      expect.stringMatching(/^function _hold\(.*\b_scan\(/s),
      expect.stringMatching(/^function _scan\(.*globalThis\.Object\.is\(/s),
      expect.stringMatching(/^function _scanKey\(/),
    ]);
    expect(added.join()).not.toMatch(/(?<!globalThis\.|")\bObject\b/);
  });

  test("names from the options stay text", () => {
    expect(header(A, (module) => module.importName('a"b', "c d"))).toEqual([
      'import { "c d" as _imported } from "a\\"b";',
    ]);
  });

  test("what a skipped function asked for is not added", () => {
    const ask = (module, unit) => {
      unit.skipped = unit.target.name === "A";
      module.importName("m", unit.target.name);
    };
    expect(header(`${A} const B = () => <b />;`, ask)).toEqual(['import { B as _B } from "m";']);
  });
});

describe("suppressions", () => {
  const RULE = "react-hooks/exhaustive-deps";

  function covered(text, options) {
    const source = `${A}\n${text}`;
    const ranges = askLast(source, ({ module }) => module.suppressions, options);
    const markers = [...source.matchAll(/m(\d)\(\)/g)];
    const isCovered = ({ index }) => ranges.some(({ start, end }) => start <= index && index < end);
    return markers.filter(isCovered).map((match) => Number(match[1]));
  }

  test.each([
    [`m1();\r\n// eslint-disable-next-line a, ${RULE} -- why\r\nm2();\r\nm3();`, [2]],
    [`m1();\nm2(); // eslint-disable-line ${RULE}\nm3();`, [2]],
    [
      `m1();\n/* eslint-disable ${RULE} */\nm2();\n/* eslint-enable a */ m3(); /* eslint-enable */ m4();`,
      [2, 3],
    ],
    [`m1();\n/* eslint-disable ${RULE} */\nm2();\nm3();`, [2, 3]],
    [`// eslint-disable-next-line a -- not ${RULE}\nm1();`, []],
    [`// $FlowFixMe[react-rule-hook]\nm1();\nm2();`, [1]],
  ])("%j", (text, expected) => expect(covered(text)).toEqual(expected));

  test("options turn them off", () => {
    const text = `// eslint-disable-next-line ${RULE}\nm1();\n// $FlowFixMe[react-rule-hook]\nm2();`;
    expect(covered(text, { eslintSuppressionRules: [], flowSuppressions: false })).toEqual([]);
  });
});

test("the source's hash follows its text, not its line endings", () => {
  const environment = { enableResetCacheOnSourceFileChanges: true };
  const hashOf = (source) => askLast(source, ({ module }) => module.sourceHash, { environment });
  expect(hashOf(`${A}\r\n`)).toBe(hashOf(`${A}\n`));
  expect(hashOf(`${A};`)).not.toBe(hashOf(A));
  expect(askLast(A, ({ module }) => module.sourceHash)).toBeNull();
});

test("hasCommentWithin", () => {
  const has = (source) => askLast(source, (unit) => unit.module.hasCommentWithin(unit.target.node));
  expect(has(`/* a */ ${A} /* b */`)).toBe(false);
  expect(has("/* a */ function A() { return <a /* b */ />; } /* c */")).toBe(true);
});

describe("markers in code that runs as written", () => {
  const environment = { enableFire: true, inferEffectDependencies: [] };
  const IMPORTS =
    'import React, { fire as f } from "react"; import { AUTODEPS } from "@rote/runtime";';
  const found = (source, options) =>
    run(IMPORTS + source, { environment, ...options }).diagnostics.map(({ code }) => code);
  const effect = "function A() { useEffect(() => f(g()), AUTODEPS); }";

  test.each([
    [effect, []],
    ["function a(f) { f(o.AUTODEPS); }", []],
    ['const { fire } = require("react");', []],
    ["function a() { useEffect(g, React.AUTODEPS); }", ["uncompiled-autodeps"]],
    ['function A() { "use no memo"; useEffect(() => f(g())); }', ["uncompiled-fire"]],
  ])("%s", (source, expected) => expect(found(source)).toEqual(expected));

  test("gating keeps a copy as written", () => {
    const gating = { source: "flags", importSpecifierName: "on" };
    expect(found(effect, { gating })).toEqual(["uncompiled-fire", "uncompiled-autodeps"]);
  });
});
