import { Project, transform } from "@rote/compiler";
import { describe, expect, test } from "vitest";
import { MAX_SOURCE_LENGTH } from "../../compiler/src/admit.js";
import {
  assertCached,
  assertFresh,
  compileProject,
  MemoryHost,
  renderProject,
  smallApp,
} from "../src/project/index.js";
import { firstDifference } from "../src/index.js";

const COUNTER = "let n = 0;\nexport const bump = () => { n++; };\nexport const get = () => [n];";
const PURE = "export const bump = () => {};\nexport const get = () => [1];";
const appOf = (imports, prefix = "") =>
  `${imports}\nfunction App() { useId(); const value = ${prefix}get(); return <p><output>{value}</output><button onClick={() => ${prefix}bump()} /></p>; }`;
const APP = appOf('import { bump, get } from "./lib";');

function compileApp(host, options = {}) {
  const { project = new Project(host) } = options;
  return transform(host.files.get("app.tsx"), {
    filename: "app.tsx",
    trustImports: true,
    explain: true,
    project,
    ...options,
  });
}

const reasonsIn = ({ functions }) =>
  functions.flatMap(({ values }) => values.flatMap(({ reason }) => reason ?? []));

test.each([
  ["a folder's index", APP, { "lib/index.ts": COUNTER }],
  ["a barrel", APP, { "lib.ts": 'export { bump, get } from "./state";' }],
  [
    "barrels that export each other",
    APP,
    {
      "lib.ts": 'export * from "./more";',
      "more.ts": 'export * from "./lib"; export * from "./state";',
    },
  ],
  [
    "a second name",
    APP,
    {
      "lib.ts":
        'import { get as read } from "./state"; export { bump } from "./state"; export const get = read;',
    },
  ],
  ["a namespace", appOf('import * as all from "./state";', "all."), {}],
  [
    "a namespace that is taken apart",
    appOf('import * as all from "./state"; const { bump, get } = all;'),
    {},
  ],
  [
    "a default object",
    appOf('import all from "./lib";', "all."),
    { "lib.ts": 'import { bump, get } from "./state"; export default { bump, get };' },
  ],
  [
    "a default function",
    appOf('import get from "./lib"; import { bump } from "./state";'),
    { "lib.ts": 'import { get } from "./state"; export default function () { return get(); }' },
  ],
])("an import is followed through %s", async (_name, app, files) => {
  await assertFresh(smallApp(app, { ...files, "state.ts": COUNTER }));
});

describe("`explain`", () => {
  test.each([
    ["a variable", { "lib.ts": COUNTER }, /module variable.*`n` at lib\.ts:3\b/],
    [
      "the clock",
      { "lib.ts": "\nexport const get = () =>\n  [Date.now()];" },
      /impure call.* at lib\.ts:3\b/,
    ],
    [
      "what is two files away",
      {
        "lib.ts": 'import { width } from "./deep/screen"; export const get = () => [width()];',
        "deep/screen.ts": "\nexport const width = () => window.innerWidth;",
      },
      /browser.* at deep\/screen\.ts:2\b/,
    ],
    [
      "the writer of an object",
      {
        "lib.ts":
          "const all = [];\nexport const bump = () => { all.push(1); };\nexport const get = () => all.join();",
      },
      /`all` at lib\.ts:2\b/,
    ],
  ])("names the place of %s in another file", (_name, files, reason) => {
    expect(reasonsIn(compileApp(new MemoryHost(smallApp(APP, files))))).toContainEqual(
      expect.stringMatching(reason),
    );
  });

  test("names the place in a child", () => {
    const files = smallApp(
      'import { Child } from "./child"; function App() { useId(); return <Child />; }',
      {
        "child.tsx": "\nexport const Child = () => <b>{Date.now()}</b>;",
      },
    );
    expect(reasonsIn(compileApp(new MemoryHost(files)))).toContainEqual(
      expect.stringMatching(/ at child\.tsx:2\b/),
    );
  });
});

describe.each([2, 3, 9])("a cycle of %i modules", (size) => {
  /** Each calls the next, and only the last reads `last`. */
  function ringOf(last) {
    const ring = Array.from({ length: size }, (_, index) => [
      `ring${index}.tsx`,
      `import { step as next } from "./ring${(index + 1) % size}"; import { get } from "./state";
       export function step(left) { return left > 0 ? next(left - 1) : ${index === size - 1 ? last : "[0]"}; }
       export function View() { useId(); return <output>{step(${size - 1 - index})}</output>; }`,
    ]);
    const app = `import { View } from "./ring0"; import { bump } from "./state";
      function App({ turn }) { return <p>{turn}<View /><button onClick={() => bump()} /></p>; }`;
    return smallApp(app, { ...Object.fromEntries(ring), "state.ts": COUNTER });
  }

  test.each([false, true])(
    "compiles alike whichever is first, with `trustImports` %s",
    (trustImports) => {
      const entries = Object.entries(ringOf("get()"));
      const expected = compileProject(Object.fromEntries(entries), { trustImports });
      for (let first = 1; first < entries.length; first++) {
        const turned = [...entries.slice(first), ...entries.slice(0, first)];
        for (const order of [turned, turned.toReversed()])
          expect(compileProject(Object.fromEntries(order), { trustImports })).toEqual(expected);
      }
    },
  );

  test("shows what its farthest function reads", async () => {
    await assertFresh(ringOf("get()"));
  });

  test("is cached if it is pure", async () => {
    await assertCached(ringOf('[tally("work", 1)]'));
  });
});

describe("a chain of 1,000 imports", () => {
  const chainOf = (link) =>
    smallApp(appOf('import { get } from "./link0"; import { bump } from "./link1000";'), {
      ...Object.fromEntries(
        Array.from({ length: 1000 }, (_, index) => [
          `link${index}.ts`,
          link(`"./link${index + 1}"`),
        ]),
      ),
      "link1000.ts": COUNTER,
    });

  test.each([
    ["calls", (next) => `import { get as next } from ${next}; export const get = () => next();`],
    ["`export *`", (next) => `export * from ${next};`],
  ])("of %s is followed to its end", (_name, link) => {
    const host = new MemoryHost(chainOf(link));
    const result = compileApp(host);
    expect(reasonsIn(result)).toContainEqual(expect.stringContaining("link1000.ts:3"));
    expect(result.dependencies).toHaveLength(1001);
    expect(host.reads).toHaveLength(1002);
  });

  test.fails("of named re-exports is followed to its end", () => {
    const host = new MemoryHost(chainOf((next) => `export { get } from ${next};`));
    expect(reasonsIn(compileApp(host))).toContainEqual(expect.stringContaining("link1000.ts:3"));
  });
});

describe("an import that cannot be analysed", () => {
  const padded = (length) => COUNTER.padEnd(length);

  test.each([
    ["is missing", {}],
    ["does not parse", { "lib.ts": "export const get = (;" }],
    ["is not text", { "lib.ts": "\0\u0001\ufffd" }],
    ["is too long", { "lib.ts": padded(MAX_SOURCE_LENGTH + 1) }],
    [
      "is nested too deeply",
      { "lib.ts": `${COUNTER} const deep = ${"[".repeat(20_000)}${"]".repeat(20_000)};` },
    ],
    ["lacks the export", { "lib.ts": "export const other = 1;" }],
    ["exports the names from itself", { "lib.ts": 'export { bump, get } from "./lib";' }],
  ])("counts as a package if it %s", (_name, files) => {
    const host = new MemoryHost(smallApp(APP, files));
    expect(compileApp(host)).toMatchObject({
      changed: true,
      diagnostics: [],
      code: compileApp(host, { followImports: false }).code,
    });
  });

  test("counts as a package if it is resolved and cannot be read", () => {
    const host = new MemoryHost(smallApp(APP));
    const project = new Project({
      resolve: (name) => (name === "./lib" ? "lib.ts" : null),
      read: () => null,
    });
    expect(compileApp(host, { project })).toMatchObject({
      code: compileApp(host, { followImports: false }).code,
      dependencies: ["lib.ts"],
    });
  });

  test("is still followed at the greatest length", () => {
    const host = new MemoryHost(smallApp(APP, { "lib.ts": padded(MAX_SOURCE_LENGTH) }));
    expect(reasonsIn(compileApp(host))).toContainEqual(expect.stringContaining("lib.ts:3"));
  });
});

describe("`Project.invalidate`", () => {
  function open(files) {
    const host = new MemoryHost(smallApp(APP, files));
    const project = new Project(host);
    return { host, project, compile: (options) => compileApp(host, { project, ...options }).code };
  }
  const BARREL = 'export * from "./state";';

  test.each([true, false])(
    "makes an edit behind a barrel count, with `trustImports` %s",
    async (trustImports) => {
      const { host, project, compile } = open({ "lib.ts": BARREL, "state.ts": PURE });
      const before = compile({ trustImports });
      host.files.set("state.ts", COUNTER);
      expect(compile({ trustImports })).toBe(before);

      project.invalidate("state.ts");
      const files = Object.fromEntries(host.files);
      const source = await renderProject(files);
      const differenceWith = async (code) =>
        firstDifference(source, await renderProject({ ...files, "app.tsx": code }));
      expect(await differenceWith(before)).not.toBeNull();
      expect(await differenceWith(compile({ trustImports }))).toBeNull();
    },
  );

  test.each([
    ["gives a cache back", COUNTER, PURE],
    ["reads a file that has been mended", "export const (", COUNTER],
  ])("%s", (_name, first, second) => {
    const { host, project, compile } = open({ "lib.ts": BARREL, "state.ts": first });
    const before = compile();
    host.files.set("state.ts", second);
    project.invalidate("state.ts");
    expect(compile()).not.toBe(before);
    expect(compile()).toBe(compileApp(host).code);
  });

  test("resolves a file's imports again", () => {
    const { host, project, compile } = open({ "lib.ts": BARREL });
    const before = compile();
    host.files.set("state.ts", COUNTER);
    project.invalidate("lib.ts");
    expect(compile()).not.toBe(before);
    expect(compile()).toBe(compileApp(host).code);
  });

  test("forgets a file and its importers, and reads only those again", () => {
    const { host, project, compile } = open({
      "lib.ts": 'export { get } from "./state"; export { bump } from "./other";',
      "state.ts": PURE,
      "other.ts": PURE,
    });
    compile();
    project.invalidate("unknown.ts");
    expect(project.files().sort()).toEqual(["app.tsx", "lib.ts", "other.ts", "state.ts"]);
    project.invalidate("state.ts");
    expect(project.files()).toEqual(["other.ts"]);
    host.reads.length = 0;
    compile();
    expect(host.reads.sort()).toEqual(["app.tsx", "lib.ts", "state.ts"]);
  });

  test("forgets the whole of a cycle", () => {
    const { project, compile } = open({
      "lib.ts": 'import { other } from "./state"; export const get = (n) => other(n);',
      "state.ts": 'import { get } from "./lib"; export const other = (n) => n && get(n - 1);',
    });
    compile();
    expect(project.files()).toHaveLength(3);
    project.invalidate("lib.ts");
    expect(project.files()).toEqual([]);
  });
});
