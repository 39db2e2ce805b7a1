import { useState } from "react";
import { transform } from "@rote/babel-adapter";
import { describe, expect, test } from "vitest";
import { MODES } from "../src/index.js";
import { assertCached, assertFresh, smallApp } from "../src/project/index.js";

/** An object whose methods the compiler cannot see, and which `App` gets in the way that is named. */
const SOURCES = {
  "a prop": (body) => `function View({ editor, turn }) { ${body} }
    function App({ turn }) { const [editor] = useState(() => createEditor(tally)); return <View editor={editor} turn={turn} />; }`,
  "a package's hook": (body) =>
    `function App({ turn }) { const editor = useEditor(tally); ${body} }`,
  "a package's call": (body) =>
    `const editor = createEditor(tally); function App({ turn }) { ${body} }`,
  "a context": (body) => `const Editors = createContext(createEditor(tally));
    function App({ turn }) { const editor = useContext(Editors); ${body} }`,
};

/** A package, whose code is never analysed. */
function createEditor(tally) {
  const live = { n: 0 };
  return {
    type: () => void live.n++,
    count: () => live.n,
    live: () => live,
    snapshot: () => ({ counts: [live.n] }),
    title: () => tally("calls", "draft"),
    options: () => ({ name: tally("calls", "draft"), sizes: [1, { wide: true }] }),
  };
}
const modules = {
  "editor-kit": { createEditor, useEditor: (tally) => useState(() => createEditor(tally))[0] },
};

describe.each(Object.entries(SOURCES))("a method of %s", (_name, wrap) => {
  const appOf = (body) =>
    smallApp(`import { createEditor, useEditor } from "editor-kit"; ${wrap(body)}`);
  const typing = (read, setUp = "") =>
    appOf(
      `${setUp} return <p><output>{${read}}</output><button onClick={() => editor.type()} /></p>;`,
    );

  test.each([
    ["a primitive", "[editor.count()]"],
    ["new data", "editor.snapshot().counts.join()"],
    ["the same object, changed in place", "JSON.stringify(editor.live())"],
    ["a value in a list's item", "[1, 2].map((key) => <i key={key}>{editor.count()}</i>)"],
    ["a value, called optionally", "[editor?.count?.()]"],
    ["a value, once taken off its object", "[count()]", "const { count } = editor;"],
    ["a value that is said to be a string", "[text]", "const text: string = editor.count();"],
  ])("runs in each render for %s", async (_kind, read, setUp) => {
    await assertFresh(typing(read, setUp), { modules });
  });

  test.each(MODES)("runs in each render in the mode %s", async (mode) => {
    await assertFresh(typing("editor.snapshot().counts.join()"), { modules, mode });
  });

  test("leaves what follows from an equal primitive cached", async () => {
    const body = `const title = editor.title();
      return <p>{turn}<Show tally="shown" value={[tally("work", title + "!")]} /></p>;`;
    await assertCached(appOf(body), { calls: 2 }, { modules });
  });

  test("keeps the identity of equal data, for a child and for an effect", async () => {
    const body = `const options = editor.options();
      useEffect(() => { tally("effects", options.name); }, [options]);
      return <p>{turn}<Show tally="shown" value={options} /></p>;`;
    await assertCached(appOf(body), { calls: 2 }, { modules });
  });

  test("runs an effect again once the data differs", async () => {
    const setUp = "const data = editor.snapshot(); useEffect(() => log(data), [data]);";
    const { trusting } = await assertFresh(typing("data.counts", setUp), { modules });
    expect(trusting.lines.filter((line) => line.startsWith("log"))).toHaveLength(3);
  });
});

test("a package's plain function is cached", async () => {
  await assertCached(smallApp('return <p>{turn}{tally("calls", "a")}</p>;'));
});

test("what a bundler's macro gives is cached, since it is written into the module", () => {
  const source = (attributes) => `import { style } from "./style" ${attributes};
    const look = style({ color: "red" });
    export function Badge({ tone }) { const className = look({ tone }); return <b className={className} />; }`;
  const isCached = (text) =>
    transform(text, { explain: true }).functions[0].values.find(
      ({ label }) => label === "className",
    ).cached;
  expect(isCached(source('with { type: "macro" }'))).toBe(true);
  expect(isCached(source(""))).toBe(false);
});

test("a function of the language's own needs no signature to be cached", () => {
  const source = `export function Row({ row }) { const own = [Object.prototype.hasOwnProperty.call(row, "id")]; return <Show own={own} />; }`;
  expect(
    transform(source, { explain: true }).functions[0].values.filter(({ cached }) => !cached),
  ).toEqual([]);
});

test.each(["search", "match", "exec"])(
  "a method named `%s` is not taken for a text's",
  async (name) => {
    const app = `function make() { let n = 0; return { ${name}: (q) => [q, n], add: () => { n++; } }; }
    const Child = ({ index, q }) => <output>{index.${name}(q)}</output>;
    function App({ turn }) {
      const [index] = useState(make);
      return <div>{turn}<Child index={index} q="a" /><button onClick={() => index.add()} /></div>;
    }`;
    await assertFresh(smallApp(app));
  },
);
