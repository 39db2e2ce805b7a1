import { transformSync } from "@babel/core";
import { originalPositionFor, TraceMap } from "@jridgewell/trace-mapping";
import plugin, { transform } from "@rote/babel-adapter";
import { compile } from "@rote/testkit";
import { transformSync as esbuild } from "esbuild";
import { describe, expect, test } from "vitest";
import { commentsOf } from "./routes.js";

function withMap(source, route) {
  if (route === "text") return transform(source, { filename: "a.jsx", sourceMaps: true });
  const options = { filename: "a.jsx", sourceMaps: true, configFile: false, babelrc: false };
  return transformSync(source, { ...options, parserOpts: { plugins: ["jsx"] }, plugins: [plugin] });
}

/** Where calling `App` throws, in the terms of `code`. */
function placeOfThrow(code, props) {
  const script = esbuild(code, {
    loader: "jsx",
    jsxFactory: "Array",
    format: "cjs",
    sourcemap: true,
  });
  const module = { exports: {} };
  const react = { c: () => [], useMemo: (compute) => compute() };
  (0, eval)(`(module, require) => {${script.code}}\n//# sourceURL=thrower`)(module, () => react);
  try {
    module.exports
      .App(props)
      .flat(9)
      .find((each) => each?.onClick)
      .onClick();
  } catch (error) {
    const [, line, column] = /thrower:(\d+):(\d+)/.exec(error.stack);
    return originalPositionFor(new TraceMap(script.map), { line: +line, column: column - 1 });
  }
}

describe.each(["text", "babel"])("on the %s route", (route) => {
  test.each([
    ["an expression", "const style = { é: 1, top: a.fail() };\n  return <p style={style} />;"],
    ["statements", "const list = [];\n  list.push(\n    a.fail(),\n  );\n  return <p>{list}</p>;"],
    ["an element", "return (\n    <p>\n      <b title={a.b}>😀 {a.fail()}</b>\n    </p>\n  );"],
    ["an item", "return <p>{a.rows.map((row) =>\n    <b key={row.id}>{row.fail()}</b>)}</p>;"],
    [
      "a useMemo",
      "const b = useMemo(() => {\n    return [a.fail()];\n  }, [a]);\n  return <p>{b}</p>;",
    ],
    ["an outlined function", "return <p title={a} onClick={() =>\n    Math.fail()} />;"],
  ])("a throw in %s maps to its own line and column", (_name, body) => {
    const text = `import { useMemo } from "react";\n// About App.\nexport function App({ a }) {\n  ${body}\n}\n`;
    for (const source of [text, text.replaceAll("\n", "\r\n")]) {
      const { code, map } = withMap(source, route);
      expect(code).toContain("compiler-runtime");
      const props = { a: { rows: [{ id: 1 }] } };
      const { line, column } = originalPositionFor(new TraceMap(map), placeOfThrow(code, props));
      expect(source.split("\n")[line - 1].slice(column)).toMatch(/^fail\(\)/);
    }
  });

  test("comments, directives and the text of elements stay", () => {
    const source = `#!/usr/bin/env node
/** @jsxImportSource react */
"use client";
import { useCallback, useMemo } from "react"; // after the import
/** About App. */
export function App({ a, rows, /* in a pattern */ ...rest }) {
  "use memo"; // after a directive
  // before a run
  const list = [/* in an array */];
  /* istanbul ignore next */
  list.push(a); // after a statement
  // before dead code
  const unused = 1 + /* in dead code */ 2;
  const size = 2 * /* in a constant */ 3;
  const load = () => import(/* webpackChunkName: "lazy" */ "./lazy");
  const step = () => { "worklet"; return a; };
  const sum = useMemo(/* before a callback */ () => [a /* in a callback */], [a /* in a list */]);
  const twice = useMemo(() => /* before a result */ [a, a], [a]);
  const pick = useCallback(() => a, [a] /* after a list */);
  return ( // before an element
    <p title='a &amp; "b"' {...rest} data={[list, load, step, sum, twice, pick, size]}>
      one &nbsp;  two {/* for translators */}
      {rows.map(/* before an item */ (row) => /* in an item */ <b key={row.id}>{row.id}</b>)}
    </p>
  );
  // at the end
}
export const Short = ({ a }) => ( // before a body
  <b>{a}</b> /* after a body */
);
`;
    const { code } = compile(source, { route });
    expect(commentsOf(code)).toEqual(commentsOf(source));
    expect(code).toMatch(/^#!.*\n\/\*\* @jsxImportSource react \*\/\s*"use client";/);
    expect(code).toMatch(/About App. \*\/\s*export function App/);
    expect(code).toMatch(/\) \{\s*"use memo";/);
    expect(code).toMatch(/=> \{\s*"worklet";/);
    expect(code).toMatch(/ignore next \*\/\s*list.push/);
    expect(code).toContain(`title='a &amp; "b"'`);
    expect(code).toContain("\n      one &nbsp;  two {");
  });
});
