import { transform as transformInNode } from "@rote/babel-adapter";
import { Project, transform } from "@rote/compiler";
import { describe, expect, test, vi } from "vitest";
import { ProjectFile } from "../../program/src/project/project-file.js";
import { MemoryHost, MemoryStore } from "../src/project/index.js";
import { Dice } from "../src/random/dice.js";
import { RandomProject, UNPARSABLE } from "../src/random/projects.js";

/** All that a user can see of compiling these files, as plain data. */
function build(project, names, options = {}) {
  const results = names.map((filename) => {
    const events = [];
    const logger = { logEvent: (_file, event) => events.push(event) };
    const { code, map, functions, passedOver, diagnostics } = transform(
      project.host.files.get(filename),
      { filename, project, logger, cache: true, explain: true, trustImports: true, ...options },
    );
    expect(events.filter(({ kind }) => kind === "PipelineError")).toEqual([]);
    return [filename, { code, map, functions, passedOver, diagnostics, events }];
  });
  return JSON.parse(JSON.stringify(Object.fromEntries(results)));
}

const projectOf = (files, store) => new Project(new MemoryHost(files, store));

const [FIRST_SEED, LAST_SEED] = (process.env.SEEDS ?? "1-25").split("-").map(Number);
const SEEDS = Array.from({ length: LAST_SEED - FIRST_SEED + 1 }, (_, index) => FIRST_SEED + index);

test.each(SEEDS)("after random edits a build equals a fresh one (%i)", (seed) => {
  const dice = new Dice(seed, new Map());
  const random = new RandomProject(dice, 7);
  const store = new MemoryStore();
  const options = { trustImports: seed % 3 > 0, sourceMaps: seed % 2 > 0 };
  let project = projectOf(random.files(), store);
  for (let round = 0; round < 8; round++) {
    const files = random.files();
    const hasMoved = String([...project.host.files.keys()]) !== String(Object.keys(files));
    if (dice.below(3) > 0 || hasMoved) project = projectOf(files, store);
    for (const [name, text] of Object.entries(files)) {
      if (project.host.files.get(name) === text) continue;
      project.host.files.set(name, text);
      project.invalidate(name);
    }
    const names = Object.keys(files)
      .filter((name) => dice.below(5) > 0 && !files[name].endsWith(UNPARSABLE))
      .map((name) => [dice.below(100), name])
      .sort(([a], [b]) => a - b)
      .map(([, name]) => name);
    expect(build(project, names, options)).toEqual(build(projectOf(files), names, options));
    store.close(dice.below(8) === 0);
    for (const key of store.entries.keys()) if (dice.below(25) === 0) store.entries.delete(key);
    for (let edits = dice.below(3); edits > 0; edits--) random.edit();
  }
});

describe("a later build", () => {
  const FILES = {
    "app.tsx": `import { Page } from "./index"; export const App = ({ a }) => <Page a={[a]} />;`,
    "page.tsx": `import { label } from "./index"; export const Page = ({ a }) => <p>{label(a)}</p>;`,
    "label.ts": `import { trim } from "./trim"; export const label = (a) => [trim(a)];`,
    "trim.ts": "export const trim = (a) => `${a}`;",
    "index.ts": `export * from "./page"; export * from "./label";`,
  };
  const NAMES = ["app.tsx", "page.tsx"];

  /** The files that the second of two builds parses. */
  function parsedAfter(edits, first = {}, second = first, before = {}) {
    const store = new MemoryStore();
    build(projectOf({ ...FILES, ...before }, store), NAMES, first);
    store.close();
    const adopt = vi.spyOn(ProjectFile.prototype, "adopt");
    const files = { ...FILES, ...before, ...edits };
    const result = build(projectOf(files, store), NAMES, second);
    const parsed = adopt.mock.calls.map(([{ filename }]) => filename).sort();
    adopt.mockRestore();
    expect(result).toEqual(build(projectOf(files), NAMES, second));
    return parsed;
  }

  test("parses nothing if nothing has changed", () => {
    expect(parsedAfter({})).toEqual([]);
  });

  test.each([
    ["trim.ts", "// Note\nexport const trim = (a) => `${a}!`;"],
    ["page.tsx", FILES["page.tsx"].replaceAll("p>", "h1>")],
    ["index.ts", `export const version = 2; ${FILES["index.ts"]}`],
  ])("parses only %s if its importers would be told the same", (name, text) => {
    expect(parsedAfter({ [name]: text })).toEqual([name]);
  });

  test("follows a summary that changes to each file that it affects", () => {
    const parsed = parsedAfter({ "trim.ts": "export const trim = (a) => a + Date.now();" });
    expect(parsed).toEqual(["app.tsx", "label.ts", "page.tsx", "trim.ts"]);
  });

  const READER = "export const trim = (a) => a + state.n;";

  test("notices a new writer of a variable, which changes no summary that an importer has", () => {
    const before = { "trim.ts": `const state = { n: 0 }; ${READER}` };
    const edits = { "trim.ts": `${before["trim.ts"]} export const bump = () => { state.n++; };` };
    expect(parsedAfter(edits, {}, {}, before)).toEqual(["app.tsx", "page.tsx", "trim.ts"]);
  });

  test("notices that a variable which a file writes is no longer fixed", () => {
    const before = {
      "state.ts": "export const state = { n: 0 } as const;",
      "trim.ts": `import { state } from "./state"; ${READER} export const bump = () => { state.n++; };`,
      "page.tsx": `import { bump } from "./trim"; ${FILES["page.tsx"].replace("<p>", "<p onClick={bump}>")}`,
    };
    const edits = { "state.ts": "export const state = { n: 0 };" };
    expect(parsedAfter(edits, {}, {}, before)).toContain("page.tsx");
  });

  test("analyses a cycle that an edit closes as a whole", () => {
    const text =
      'import { label } from "./label"; export const trim = (a) => `${a && label(a - 1)}`;';
    expect(parsedAfter({ "trim.ts": text })).toEqual(
      expect.arrayContaining(["label.ts", "trim.ts"]),
    );
  });

  test("compiles anew under other options, on the same summaries", () => {
    expect(parsedAfter({}, {}, { target: "18" })).toEqual(NAMES);
  });

  test("summarises anew under other descriptions", () => {
    const described = (kind) => ({ environment: { moduleTypeProvider: { kit: { kind } } } });
    expect(parsedAfter({}, described("object"), described("object"))).toEqual([]);
    expect(parsedAfter({}, described("object"), described("function"))).toHaveLength(5);
  });

  test.each([
    ["`cache: false`", { cache: false }],
    ["a function that describes modules", { environment: { moduleTypeProvider: () => null } }],
  ])("keeps nothing with %s", (_name, options) => {
    expect(parsedAfter({}, options)).toHaveLength(5);
  });

  test("fails again on a kept diagnostic", () => {
    const files = { "app.tsx": "export function App({ a }) { a.n = 1; return <p />; }" };
    const store = new MemoryStore();
    const run = () => build(projectOf(files, store), ["app.tsx"], { panicThreshold: "all_errors" });
    expect(run).toThrow(/app\.tsx:1:30/);
    store.close();
    const adopt = vi.spyOn(ProjectFile.prototype, "adopt");
    expect(run).toThrow(/app\.tsx:1:30/);
    expect(adopt).not.toHaveBeenCalled();
    adopt.mockRestore();
  });
});

describe("the last of several builds equals a fresh one", () => {
  /** Each step has the files that it changes, and those that it compiles. */
  function check(steps, options = {}) {
    const store = new MemoryStore();
    const files = {};
    let result;
    for (const [edits, names] of steps) {
      const project = projectOf(Object.assign(files, edits), store);
      for (const name of names) {
        result = build(project, [name], options);
        store.close();
      }
    }
    expect(result).toEqual(build(projectOf(files), Object.keys(result), options));
  }

  const PURE = "export const pick = (a) => [a];";
  const IMPURE = "export const pick = (a) => [a, Date.now()];";
  const viewOf = (imports, call) => `${imports}
    export function View({ a }) { useId(); return <p>{${call}}</p>; }`;

  test("if an export holds a namespace, whose member is only asked for after it was kept", () => {
    const files = {
      "first.tsx": viewOf('import { kit } from "./kit";', "[kit]"),
      "second.tsx": viewOf('import { kit } from "./kit";', "kit.all.pick(a)"),
      "kit.ts": 'import * as all from "./pick"; export const kit = { all };',
      "pick.ts": PURE,
    };
    check([
      [files, ["first.tsx", "second.tsx"]],
      [{ "pick.ts": IMPURE }, ["second.tsx"]],
    ]);
  });

  test("if a cycle runs through a member that is taken out of a namespace", () => {
    const files = {
      "first.tsx": viewOf('import { outer } from "./outer";', "outer(a)"),
      "second.tsx": viewOf('import { inner } from "./inner";', "inner(a)"),
      "outer.ts": `import * as all from "./inner"; import { pick } from "./pick";
        export const outer = (a) => { const { inner } = all; return a ? inner(a - 1) : pick(a); };`,
      "inner.ts": 'import { outer } from "./outer"; export const inner = (a) => [outer(a)];',
      "pick.ts": IMPURE,
    };
    check([
      [files, ["first.tsx"]],
      [{}, ["second.tsx"]],
    ]);
  });

  test("if a file's own function learns in a cycle what none of its imports tells", () => {
    const files = {
      "view.tsx": `import { useContext } from "react"; import { rows } from "./rows"; import { Shared } from "./shared";
        export const holder = { View, get: (a) => Shared.get(a) };
        export const first = (a) => rows.all.get(a);
        export function useShared() { return useContext(Shared); }
        export function View({ a }) { useId(); const b = first(a); b.push(1); return <p>{b}{first(first)(a)}</p>; }`,
      "rows.ts": `import { first } from "./view"; import { set } from "./shared";
        export const rows = [{ get: set }, { get: first }];`,
      "shared.ts": "export const Shared = { n: 1 };",
    };
    const setter = 'import { holder } from "./view"; export function set(a) { holder.n = a; }';
    const steps = [
      [files, ["view.tsx"]],
      [{ "shared.ts": files["shared.ts"] + setter }, ["view.tsx"]],
    ];
    check(steps, { trustImports: false });
  });

  test("if a cycle's file is parsed again to find what changes in it", () => {
    const files = {
      "first.tsx": `import { memo } from "react"; import { View } from "./view";
        export const First = memo(({ a }) => <View a={[a]} />);`,
      "view.tsx": viewOf('import { store } from "./store";', "store.all.get(a)"),
      "second.tsx": `import { useState } from "react"; import { store, open } from "./store";
        export function useStore(a) {
          const [, force] = useState(0);
          return { store, run: () => { open(a).push(1); force({}); } };
        }`,
      "store.ts": `import dayjs from "dayjs"; export const store = { inner: store, get: open };
        export const open = (a) => ({ get: () => store.get(a), day: dayjs(a) });`,
    };
    const steps = [
      [files, ["first.tsx"]],
      [{}, ["second.tsx"]],
    ];
    check(steps, { trustImports: false });
  });

  test("if a long cycle has a variable that holds a function from outside it", () => {
    const chain = [0, 1, 2, 3, 4, 5, 6].map((n) => `export const f${n} = (a) => f${n + 1}(a);`);
    const files = {
      "first.tsx": viewOf('import { f0 } from "./cycle";', "f0(a)"),
      "second.tsx": viewOf('import { pick } from "./pick";', "pick(a)"),
      "cycle.ts": `import { pick } from "./pick"; ${chain.join("")}
        const held = f0 ? pick : pick; const f7 = (a) => [held(a), Date.now()];`,
      "pick.ts": PURE,
    };
    check([[files, ["first.tsx", "second.tsx"]]]);
  });

  test("if lines move in a file that exports a table under a second name", () => {
    const table = "export const seen = table;";
    const files = {
      "view.tsx": viewOf(
        `import { seen } from "./seen";
        function note(a) { if (!seen.has(a)) seen.set(a, [a]); return seen.get(a); }`,
        "note(a)",
      ),
      "seen.ts": `const table = new Map();${" ".repeat(20)}${table}`,
    };
    check([
      [files, ["view.tsx"]],
      [{ "seen.ts": `const table = new Map();${" ".repeat(200)}${table}` }, ["view.tsx"]],
    ]);
  });
});

test("a linter leaves a build the summaries of a Flow file that it would make itself", () => {
  const files = {
    "view.tsx": `import { pick } from "./pick.js"; export const View = ({ a }) => <p>{pick(a)}</p>;`,
    "pick.js": "// @flow\nexport function pick(a) { return match (a) { 1 => [a], _ => [] }; }",
  };
  const run = (store, noEmit) => {
    const options = { filename: "view.tsx", cache: true, trustImports: true, noEmit };
    return transformInNode(files["view.tsx"], { ...options, project: projectOf(files, store) })
      .code;
  };
  const store = new MemoryStore();
  run(store, true);
  store.close();
  expect(run(store, false)).toBe(run(null, false));
});

test("a second byte order mark moves no edit", () => {
  const text = "\uFEFFexport function View({ a }) { return <p>{[a]}</p>; }";
  const run = (project) => transform(`\uFEFF${text}`, { filename: "view.tsx", project }).code;
  expect(run(projectOf({ "view.tsx": text }))).toBe(run(null));
});
