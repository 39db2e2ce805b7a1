import {
  formatDiagnostic,
  MAX_MODULE_NESTING,
  MAX_SOURCE_LENGTH,
  SourceError,
  transform,
} from "@rote/compiler";
import { describe, expect, test } from "vitest";
import { CARD } from "../../babel-adapter/test/support.js";

const HOOK = "function useA(a) { return [useB(), a]; }";

describe("syntax", () => {
  test.each([
    ["a.js", CARD],
    ["a.mjs", `import a from "a" with { type: "json" }; await a; ${CARD}`],
    ["a.cjs", `if (a) return; with (o) { var await = 010; } ${HOOK}`],
    ["a.jsx", `// @flow\nconst a = f<string>((b: any)); ${CARD}`],
    ["a.js", `import type { T } from "t"; opaque type U = {| a: ?T |}; ${CARD}`],
    ["a.ts", `const a = <T>(b: T) => <string>b; ${HOOK}`],
    ["a.mts", `export { Missing }; ${HOOK}`],
    ["a.cts", `import a = require("a"); export = useA; ${HOOK}`],
    ["a.tsx?v=1", `class A { constructor(@inject() private a: T) {} @b accessor c = 1; } ${CARD}`],
    ["a.js", `export @sealed class A {} ${CARD}`],
    [undefined, `enum E { A } ${CARD}`],
  ])("%s: %s", (filename, source) => {
    const { changed, functions } = transform(source, { filename });
    expect([changed, functions.map(({ status }) => status)]).toEqual([true, ["compiled"]]);
  });

  test("a syntax error has its place and a frame", () => {
    const attempt = () => transform("type A = 1;\nconst a = <b></c>;", { filename: "a.js" });
    expect(attempt).toThrow(SourceError);
    expect(attempt).toThrow(
      /^a\.js:2:14: Expected corresponding JSX closing tag.*\n[^]*> 2 \| const a/,
    );
  });

  test("a byte order mark, CRLF and a shebang change nothing else", () => {
    const source = `#!/usr/bin/env node\n"use client";\n${CARD}\n`;
    const { code } = transform(source);
    expect(code).toMatch(/^#!\/usr\/bin\/env node\n"use client";\nimport /);
    const saved = `\ufeff${source.replaceAll("\n", "\r\n")}`;
    expect(transform(saved).code).toBe(code.replaceAll("\n", "\r\n"));
  });
});

describe("limits", () => {
  test.each([
    ["file-too-large", `${CARD}//${"x".repeat(MAX_SOURCE_LENGTH)}`],
    ["file-too-deep", `${CARD} a = ${"[".repeat(50_000)}${"]".repeat(50_000)};`],
    ["file-too-deep", `${CARD} a${".b()".repeat(50_000)};`],
    ["file-too-deep", `${CARD} memo(a${" + a".repeat(MAX_MODULE_NESTING)});`],
  ])("%s (%#)", (expected, source) => {
    const { code, diagnostics, map } = transform(source, { sourceMaps: source.length < 1e6 });
    expect(code === source).toBe(true);
    expect(map === null).toBe(expected === "file-too-large");
    expect(diagnostics.map(({ code }) => code)).toEqual([expected]);
    expect(formatDiagnostic(diagnostics[0], source, "a.js").length).toBeLessThan(1000);
  });

  test("a file just within them is compiled", () => {
    expect(transform(`${CARD} a${".b".repeat(MAX_MODULE_NESTING - 5)};`).changed).toBe(true);
  });
});

test("the result describes each function", () => {
  const source = `${CARD}\nasync function Page() { "use memo"; return <p />; }\nfunction Off() { "use no memo"; return <p />; }`;
  const { functions, diagnostics, map } = transform(source, { explain: true });
  expect(functions.map(({ name, status, span }) => [name, status, span.loc.start.line])).toEqual([
    ["Card", "compiled", 1],
    ["Page", "skipped", 2],
    ["Off", "opted-out", 3],
  ]);
  expect(functions[0].slots).toBeGreaterThan(0);
  expect(functions[0].values).toContainEqual(
    expect.objectContaining({ cached: true, dependencies: ["title"] }),
  );
  expect(map).toBeNull();
  expect(formatDiagnostic(diagnostics[0], source, "a.js").split("\n")).toEqual(
    expect.arrayContaining([
      "a.js:2:16: warning: This function is left as written because it is async [async-or-generator]",
      "    |                ^^^^",
    ]),
  );
});

test("a file in node_modules is not even parsed", () => {
  expect(transform("<<<", { filename: "/node_modules/a.js" })).toMatchObject({ changed: false });
});
