// Each sample of compiled code in the user's pages does what the text around it says.
import { slotFor } from "@rote/runtime";
import { evaluate, render, toScript } from "@rote/testkit";
import { describe, expect, test } from "vitest";
import { compile } from "./compile.js";
import { read, sample, samples, squeezed, tableRows } from "./pages.js";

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

/** Each line's comment, as far as it speaks of caching, beside what Rote says of the line's first value. */
function verdicts(source) {
  const values = compile(source).functions.flatMap((each) => each.values);
  const claims = [...source.matchAll(/^.*\/\/ (not cached|cached until (.*?) changes)/gm)];
  return claims.map(({ 0: line, 2: inputs, index }) => {
    const value = values.find(({ start }) => start >= index && start < index + line.length);
    return {
      shown: [line, inputs?.split(/, | or /).sort() ?? null],
      found: [line, value.cached ? [...value.dependencies].sort() : null],
    };
  });
}

describe.each(["docs/caching.md", "docs/containment.md"])("the comments in %s", (page) => {
  const commented = samples(page, "jsx").filter((source) => /\/\/ (not )?cached/.test(source));

  test.each(commented.map((source) => [/function (\w+)/.exec(source)[1], source]))(
    "say what is cached in %s",
    (_name, source) => {
      const all = verdicts(source);
      expect(all).toHaveLength(source.match(/\/\/ (not )?cached/g).length);
      expect(all.map(({ found }) => found)).toEqual(all.map(({ shown }) => shown));
    },
  );
});

describe("docs/caching.md", () => {
  const page = "docs/caching.md";
  const source = "function Tag({ color }) { useId(); const style = { color }; return [style]; }";

  test("the guard is the one that Rote writes", () => {
    // Prettier puts the assignment in parentheses.
    const shown = sample(page, "js", "_slotFor").replace(/= \((.*)\);/, "= $1;");
    expect(compile(source).code).toContain(shown.trim());
  });

  test("the guard that is spelt out hits and misses as the real one does", () => {
    const reuses = (text) => {
      const { styleOf } = run(
        `import { slotFor as _slotFor } from "runtime"; const cache = {}, $ = [];
        export function styleOf(color) { ${sample(page, "js", text)} return style; }`,
        { runtime: { slotFor } },
      );
      const styles = [undefined, "red", "red", "blue", "red"].map((color) => styleOf(color));
      return styles.map((style) => [style.color, styles.indexOf(style)]);
    };
    expect(reuses("Object.is")).toEqual(reuses("_slotFor"));
  });

  test("the fixes that the text suggests bring the cache back", () => {
    const [head, sorted, hook, ...rest] = sample(page, "jsx", "useSearch").split("\n");
    const moved = [head, hook, sorted, ...rest].join("\n");
    const rendered = sample(page, "jsx", "preview").replace(/Price\(\{ cents: .*\)/, "<Price />");
    expect(verdicts(moved)[0].found[1]).toEqual(["rows", "search.extra"]);
    expect(verdicts(rendered)[0].found[1]).not.toBeNull();
  });

  test.each(tableRows(page, "user.address.city"))("the inputs of %s", ([written], inputs) => {
    const body = written.startsWith("const")
      ? `${written}; useKept(id, rest);`
      : `useKept(${written});`;
    const parameter = written.includes("props") ? "props" : "{ user, player }";
    const [{ values }] = compile(`function App(${parameter}) { ${body} return null; }`).functions;
    expect(values.map(({ dependencies }) => dependencies)).toEqual([inputs]);
  });

  test("ticking one row renders one row", async () => {
    const source = `import { useState } from "react"; import { tally } from "probes";
      ${sample(page, "jsx", "function Todos").replace("onToggle }) {", '$& tally("row");')}
      const initial = [1, 2, 3].map((id) => ({ id, done: false }));
      export const scenario = { component: Todos, renders: [{ initial }] };`;
    const [written, compiled] = [await render(source), await render(compile(source).code)];
    expect(compiled.lines).toEqual(written.lines);
    // Each of the three buttons is clicked once.
    expect([written.counts.row, compiled.counts.row]).toEqual([9, 3]);
  });

  test("a list shows an item that is changed in place", async () => {
    const source = `import { useState } from "react";
      function Row({ todo }) { return <p>{String(todo.done)}</p>; }
      function Todos() {
        const [todos, setTodos] = useState(() => [{ id: 1, done: false }]);
        const flip = (todo) => { ${sample(page, "js", "todo.done")} };
        return <button onClick={() => flip(todos[0])}>{todos.map((todo) => <Row key={todo.id} todo={todo} />)}</button>;
      }
      export const scenario = { component: Todos, renders: [{}] };`;
    const { lines } = await render(compile(source).code);
    expect(lines.join()).toContain("<p>true</p>");
  });
});

describe("docs/containment.md", () => {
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

  test("the functions that are said to be compiled are", () => {
    const source = sample("docs/options.md", "jsx", "// compiled");
    const lineAt = (offset) => source.slice(0, offset).split("\n").length - 1;
    const lines = source.split("\n");
    expect(compile(source).functions.map(({ span }) => lines[lineAt(span.start)])).toEqual(
      lines.filter((line) => line.includes("// compiled")),
    );
  });

  test("the comment turns the report off", () => {
    const lines = sample("docs/options.md", "jsx", "rote-ignore-next-line");
    const source = `function Box() { const size = useRef(0);\n${lines}return <p>{width}</p>; }`;
    const codes = (text) => compile(text).diagnostics.map(({ code }) => code);
    expect(codes(source.replace("rote-ignore", ""))).toEqual(["ref-read-in-render"]);
    expect(codes(source)).toEqual([]);
  });
});

describe("docs/libraries.md", () => {
  const page = "docs/libraries.md";
  const isCached = (source, call, options) =>
    compile(source, options).functions[0].values.find(
      ({ start, end }) => source.slice(start, end) === call,
    )?.cached;

  test("the description makes formatPrice run in each render", () => {
    const source = `import { formatPrice } from "money";
      function Price({ cents }) { const text = formatPrice(cents); return <b>{text}</b>; }`;
    const config = JSON.parse(sample(page, "json", "formatPrice"));
    expect(isCached(source, "formatPrice(cents)", {})).toBe(true);
    expect(isCached(source, "formatPrice(cents)", config)).toBe(false);
  });

  test.each([
    ["cash(1).times(2)", true],
    ['cash(1).convert("EUR")', false],
  ])("%s is cached: %s", (call, expected) => {
    const moduleTypeProvider = JSON.parse(sample(page, "json", "cash-kit"));
    const source = `import { cash } from "cash-kit"; function useSum() { useId(); return ${call}; }`;
    expect(read(page)).toContain(call);
    expect(isCached(source, call, { environment: { moduleTypeProvider } })).toBe(expected);
  });
});

describe("docs/tools.md", () => {
  const page = "docs/tools.md";

  test("what is listed under asWritten stays so", () => {
    const call = "<Message values={{ name }} size={size} />";
    const source = `import { Message } from "text-kit";
      function Hello({ name, size }) { return ${call}; }`;
    const config = JSON.parse(sample(page, "json", "asWritten"));
    expect(compile(source, config).code).toContain(call);
    expect(compile(source).code).not.toContain(call);
  });

  test("keepTypes adds the branch that is shown", () => {
    const source = "export function Name({ text }: { text: string }) { return <b>{text}</b>; }";
    const { code } = compile(source, { filename: "a.tsx", keepTypes: true });
    expect(squeezed(code)).toContain(squeezed(sample(page, "tsx", "false as boolean")));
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
