// Each sample of compiled code in the user's pages does what the text around it says.
import { transform } from "@rote/compiler";
import { evaluate, render, toScript } from "@rote/testkit";
import { describe, expect, test } from "vitest";
import { read, sample, samples, squeezed, tableRows } from "./pages.js";

function compile(source, options = {}) {
  return transform(source, { filename: "a.jsx", explain: true, ...options });
}

function run(code, modules = {}) {
  return evaluate(toScript(code, "a.jsx"), modules);
}

/** The value of a variable that a sample declares. */
function declared(code, name) {
  return run(`${code}\nexport { ${name} };`)[name];
}

test("README.md: a new selection gives React two new rows, and the rest as they were", async () => {
  const source = `import { tally } from "probes";
    ${sample("README.md", "jsx", "function Users")}
    function Row({ name, active }) { tally("row"); return <p>{name}{active && "*"}</p>; }
    const users = [1, 2, 3, 4, 5].map((id) => ({ id, name: "user " + id })), onPick = () => {};
    const renders = [1, 4].map((selected) => ({ users, selected, onPick }));
    export const scenario = { component: Users, renders };`;
  const [written, compiled] = [await render(source), await render(compile(source).code)];
  expect(compiled.lines).toEqual(written.lines);
  expect([written.counts.row, compiled.counts.row]).toEqual([5, 2]);
});

describe("docs/caching.md", () => {
  const rows = tableRows("docs/caching.md", "const style = { color };");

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
    const [[, [plain]], , , [, [owned]]] = tableRows("docs/caching.md", "Its cache");
    const anySize = (text) => text.replace(/\d+/g, "N");
    const output = (source) => anySize(compile(source).code);
    expect(output('import { memo } from "react"; memo((p) => <a>{p.a}</a>);')).toContain(
      `= ${anySize(plain)};`,
    );
    expect(output("const Row = (p) => <a>{p.a}</a>;")).toContain(`= ${anySize(owned)};`);
  });
});

describe("docs/containment.md", () => {
  test("the calls in Toolbar run in each render, and its element is cached", () => {
    const source = sample("docs/containment.md", "jsx", "function Toolbar");
    const { functions, diagnostics } = compile(source);
    const texts = (cached) =>
      functions[0].values
        .filter((value) => value.cached === cached)
        .map(({ start, end }) => source.slice(start, end));
    expect(texts(true)).toEqual(["<Button title={title} active={active} />"]);
    expect(texts(false)).toEqual(['t("format")', 'editor.isActive("bold")']);
    expect(diagnostics).toEqual([]);
  });

  test("a library that is declared incompatible is not cached", () => {
    const useGrid = {
      kind: "hook",
      returnType: { kind: "type", name: "Any" },
      knownIncompatible: "grid-kit changes the grid in place",
    };
    const environment = {
      moduleTypeProvider: (name) =>
        name === "grid-kit" ? { kind: "object", properties: { useGrid } } : null,
    };
    const source = `import { useGrid } from "grid-kit";
      function Sheet() { const grid = useGrid(); return <p>{grid.cells}</p>; }`;
    expect(compile(source).functions[0].slots).toBeGreaterThan(0);
    const { functions, diagnostics } = compile(source, { environment });
    expect(functions[0].slots).toBe(0);
    expect(diagnostics[0].message).toContain("changes the grid in place");
  });
});

describe("docs/options.md", () => {
  test("the gate has the form that is shown", () => {
    const gating = declared(
      `const ${/`(gating): (.*?)`/.exec(read("docs/options.md")).slice(1).join("=")};`,
      "gating",
    );
    const { code } = compile("export function Price(props) { return <b>{useTax(props)}</b>; }", {
      gating,
    });
    const parts = sample("docs/options.md", "js", "_isCompilerOn").split(
      /\/\*.*?\*\/|(?<=flags";)/,
    );
    const output = squeezed(code).replace("{Price=", "Price=");
    for (const part of parts)
      expect(output.replace("};}export", "};export")).toContain(squeezed(part));
  });

  test("a described function is known to leave its argument alone", () => {
    const moduleTypeProvider = JSON.parse(sample("docs/libraries.md", "json", "./money"));
    const source = `import { format } from "./money";
      function Price({ a }) { const parts = [a]; const text = format(parts); return <b parts={parts}>{text}</b>; }`;
    const described = compile(source, { environment: { moduleTypeProvider } });
    expect(described.diagnostics).toEqual([]);
    const cachedApart = /const parts = \$\[_slotFor/;
    expect(described.code).toMatch(cachedApart);
    expect(compile(source).code).not.toMatch(cachedApart);
  });
});

describe("docs/transforms.md", () => {
  const page = "docs/transforms.md";
  const options = declared(sample(page, "js", "enableFire"), "options");
  const HEAD = `import { useContext, useEffect, useRef } from "react"; import { AUTODEPS } from "@rote/runtime";`;

  test("fire", () => {
    const { code } = compile(sample(page, "jsx", "function Chat"), options);
    const [hook, call] = sample(page, "jsx", "_useFire").split(/(?<=\(onJoin\);)/);
    expect(squeezed(code)).toContain(squeezed(hook));
    // The sample leaves out the guards around the callback and the list.
    const unguarded = code.replace(/\$\[_slotFor\([^)]*\)\] \?\?= /g, "");
    expect(squeezed(unguarded)).toContain(squeezed(call));
  });

  test("an inferred list", () => {
    const effect = sample(page, "jsx", "AUTODEPS);");
    const source = `${HEAD} function App({ isOpen, user }) { const ref = useRef();\n${effect} }`;
    expect(compile(source, options).code.split("//")[0]).toContain(/becomes (.*)/.exec(effect)[1]);
  });

  test("a selector", () => {
    const source = `${HEAD} function App() { ${sample(page, "jsx", "useContext(")} return theme + user; }`;
    for (const part of sample(page, "jsx", "_select").split(/(?=const)/))
      expect(squeezed(compile(source, options).code)).toContain(squeezed(part));
  });

  test("an outlined item", () => {
    const source = `function List({ rows }) { return ${sample(page, "jsx", "<Avatar")} }`;
    const { code } = compile(source, { environment: { enableJsxOutlining: true } });
    // The sample leaves out that the call is cached, in a temporary.
    expect(code.replace("{t}", "{format(row.date)}")).toContain(
      /becomes `(<_ListItem.*?)`/.exec(read(page))[1],
    );
  });

  test.each(tableRows(page, "Form[submit]"))("the name of %s", ([written, outer], [name]) => {
    const used = `${written}; use(${/^const (\w+)/.exec(written)?.[1] ?? ""});`;
    const body = outer
      ? `function ${outer} { ${used} } use(start);`
      : written.startsWith("<")
        ? `return ${written};`
        : used;
    const source = `function Form() { useId(); ${body} }`;
    const { code } = compile(source, { environment: { enableNameAnonymousFunctions: true } });
    expect(code).toContain(JSON.stringify(name));
  });

  test("no sample is left out", () => expect(samples(page, "jsx")).toHaveLength(6));
});
