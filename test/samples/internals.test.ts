// Each sample of generated code in the packages' READMEs is what Rote writes.
import { describe, expect, test } from "vitest";
import { compile } from "./compile.js";
import { sample, squeezed, tableRows } from "./pages.js";

describe("the generated code", () => {
  const rows = tableRows("packages/codegen/README.md", "const style = { color };");

  /** What completes each row's source as a component. The rows of lists and rests are not here. */
  test.each([
    ["const style", "return [useId(), style];"],
    ["<A on=", ""],
    ["const list", "return [useId(), list];"],
    ["(() => a.b)", ""],
  ])("the row of %s", (start, end) => {
    const [[written], outputs] = rows.find(([[first]]) => first.startsWith(start));
    const body = end === "" ? `useId(); return ${written};` : `${written} ${end}`;
    const { code } = compile(`function App({ a, color, count }) { ${body} }`);
    expect(code).not.toContain(end === "" ? `return ${written}` : `${written} return [`);
    for (const part of outputs.flatMap((output) => output.split("…;")))
      expect(squeezed(code)).toContain(squeezed(part));
  });

  test("the row of a default", () => {
    const [[head], [output]] = rows.find(([[first]]) => first.startsWith("function A("));
    const { code } = compile(`${head} { return useRows(rows); }`);
    for (const part of output.split("…;")) expect(squeezed(code)).toContain(squeezed(part));
  });

  test("the rows that are told in words", () => {
    const written = (start) => rows.find(([[first]]) => first.startsWith(start))[0][0];
    const output = (body) => compile(`function App({ a, rows }) { useId(); ${body} }`).code;
    expect(output(`return ${written("useMemo")};`)).toMatch(
      /return \(?\$\[_slotFor\(\$, -1, a\)\]/,
    );
    expect(output(`${written("const cell").replace("…", "return")};`)).toMatch(
      /useId\(\);[\s;]*return 96;/,
    );
    expect(output(`return ${written("rows.filter")};`)).toMatch(/rows\.filter\(_\w+\)/);
  });

  test("the cache of a function that calls no hook", () => {
    const [[, [plain]], , , [, [owned]]] = tableRows("packages/program/README.md", "Its cache");
    const anySize = (text) => text.replace(/\d+/g, "N");
    const output = (source) => anySize(compile(source).code);
    expect(output('import { memo } from "react"; memo((p) => <a>{p.a}</a>);')).toContain(
      `= ${anySize(plain)};`,
    );
    expect(output("const Row = (p) => <a>{p.a}</a>;")).toContain(`= ${anySize(owned)};`);
  });
});

test("the list that calls the runtime", () => {
  const source = `function Table({ rows, picked }) {
    return <ul>{rows.map((row) => <Row key={row.id} row={row} on={row.id === picked} />)}</ul>;
  }`;
  expect(squeezed(compile(source).code)).toContain(
    squeezed(sample("packages/runtime/README.md", "jsx", "function Table")),
  );
});
