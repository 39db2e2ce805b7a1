import { Text } from "@codemirror/state";
import { defaultPipeline, definePipeline } from "@rote/compiler";
import { describe, expect, test } from "vitest";
import { connect } from "../src/compiler/client.js";
import { compile } from "../src/compiler/compile.js";
import { diff } from "../src/compiler/diff.js";
import { choosePasses } from "../src/compiler/passes.js";
import { runnable } from "../src/compiler/runnable.js";
import { problemsOf } from "../src/editor/problems.js";
import { explain } from "../src/editor/shading.js";
import { examples } from "../src/examples.js";
import { numbered, objectionTo, resolveImport } from "../src/files.js";
import { isPlainExample, readLink, writeLink } from "../src/link.js";
import { PROBES } from "../src/preview/protocol.js";
import released from "./links-1.0.json";

const initial = readLink("").state;
const only = (source) => numbered([{ name: "App.tsx", source }]);

/** The result, with that of the first file at its top level. */
function run(given, changes) {
  const files = typeof given === "string" ? only(given) : numbered(given);
  const result = compile({ ...initial, files, ...changes });
  return { ...result, ...result.files[0] };
}

const TAG =
  "function Tag({ a }) { const n = 2; useLog(); let b = [a]; if (a) b = []; return <i b={b}>{n * 21}</i>; }";

function crosses(points, { x, y, width, height }) {
  const isInside = (a, b, t) =>
    Math.abs(a.x + (b.x - a.x) * t - x) < width / 2 - 1 &&
    Math.abs(a.y + (b.y - a.y) * t - y) < height / 2 - 1;
  const shares = Array.from({ length: 101 }, (_, step) => step / 100);
  return points.slice(1).some((end, at) => shares.some((t) => isInside(points[at], end, t)));
}

describe("links", () => {
  test("hold the whole state, and their code waits to be run", () => {
    const state = {
      ...initial,
      files: numbered([
        { name: "App.jsx", source: "é 🙂" },
        { name: "größe.ts", source: "" },
      ]),
      fileIndex: 1,
      options: { target: "18" },
      passesOff: ["x"],
      tab: "IR",
    };
    expect(readLink(writeLink(state))).toEqual({ state, notice: null });
    expect(isPlainExample(state)).toBe(false);
  });

  test("to an example run at once, unless they set more than switches", () => {
    expect(isPlainExample(initial)).toBe(true);
    expect(isPlainExample({ ...initial, options: { sharedRuntime: false } })).toBe(true);
    expect(isPlainExample({ ...initial, options: { sharedRuntime: "./a" } })).toBe(false);
    expect(isPlainExample({ ...initial, options: { target: "18" } })).toBe(false);
  });

  test("to an example with a file changed or added wait to be run", () => {
    const [app, row] = examples.find(({ files }) => files.length === 2).files;
    for (const files of [
      [app, { ...row, source: "" }],
      [app, row, { name: "a.ts", source: "" }],
    ]) {
      expect(isPlainExample({ ...initial, files })).toBe(false);
    }
  });

  test("that release 1.0 wrote open whole", () => {
    expect(readLink(released.example).state.files).toEqual(numbered(examples[1].files));
    expect(readLink(released.settings).state).toEqual({
      files: [{ id: 0, name: "App.jsx", source: expect.stringContaining("<b>é🙂 {n * 21}</b>") }],
      fileIndex: 0,
      options: {
        target: "18",
        sharedRuntime: false,
        environment: { enableFunctionOutlining: false },
      },
      passesOff: ["foldConstants"],
      tab: "IR",
      functionIndex: 1,
      pass: "inferTypes",
    });
  });

  test.each([
    [{}, false],
    [{ sharedRuntime: true }, true],
  ])("of release 1.0 with the options %j keep sharedRuntime %s", (options, sharedRuntime) => {
    const { state } = readLink(writeLink({ source: "", filename: "App.tsx", options }));
    expect(state.options).toEqual({ sharedRuntime });
    expect(readLink(writeLink(state)).state).toEqual(state);
  });

  test("lose a byte order mark and carriage returns, as the editor does", () => {
    expect(readLink(writeLink({ source: "\ufeffa\r\nb" })).state.files[0].source).toBe("a\nb");
  });

  test.each([
    ["damaged", writeLink(initial).slice(0, 40)],
    ["damaged", writeLink({ source: 1 })],
    ["damaged", writeLink({ files: [] })],
    ["damaged", writeLink({ ...initial, fileIndex: 1 })],
    ["damaged", writeLink({ files: [...only("a"), ...only("b")] })],
    ["too long", "A".repeat(200_001)],
  ])("that are %s say so", (problem, fragment) => {
    expect(readLink(fragment)).toMatchObject({
      state: initial,
      notice: expect.stringContaining(problem),
    });
  });
});

describe("compile", () => {
  test.each(examples)("takes the example $title in each tab", ({ title, files }) => {
    const result = run(files, { tab: "Preview" });
    expect(result.failure).toBeNull();
    expect(result.diagnostics.length > 0).toBe(title.startsWith("Broken"));
    expect(result.programs.compiled[0].code).toContain("@rote/runtime");
    expect(structuredClone(run(files, { tab: "Graph" })).inspection.drawings).not.toEqual([]);
  });

  test("starts the output with the visitor's function, unless sharedRuntime is off", () => {
    const first = (options) => run(examples[0].files, { options }).code.match(/function (\w+)/)[1];
    expect(first({})).toBe("Basket");
    expect(first({ sharedRuntime: false })).not.toBe("Basket");
  });

  test("explains a value", () => {
    const { values } = run("const A = ({ a }) => <b>{a}</b>;").functions[0];
    expect(values.map(explain)).toEqual(["<b> is cached, and recomputed on a change of a"]);
  });

  test("places a syntax error", () => {
    const lines = ["let a;", "let b = ;"];
    expect(problemsOf(Text.of(lines), run(lines.join("\n")))).toMatchObject([{ from: 15, to: 16 }]);
  });

  test("reports a wrong option", () => {
    expect(run(TAG, { options: { target: "16" } }).failure.message).toContain("target");
  });

  test("keeps the diagnostics that fail a build", () => {
    const result = run(examples.at(-1).files, { options: { panicThreshold: "all_errors" } });
    expect(result.failure).not.toBeNull();
    expect(result.diagnostics).not.toEqual([]);
  });

  test("leaves a pass out", () => {
    expect(run(TAG).code).not.toContain("n * 21");
    expect(run(TAG, { passesOff: ["foldConstants"] }).code).toContain("n * 21");
  });

  test("leaves out with a pass those that need it", () => {
    const { switches, failure } = run(TAG, { passesOff: ["inferTypes"] });
    expect(failure).toBeNull();
    expect(switches).toContainEqual({ name: "generateCode", needs: "inferTypes" });
    expect(switches).toContainEqual({ name: "findDominators", needs: null });
  });

  test("builds an accepted pipeline whichever two passes are off", () => {
    const names = defaultPipeline.passes.map(({ name }) => name);
    for (const [index, first] of names.entries()) {
      for (const second of names.slice(index)) definePipeline(choosePasses([first, second]).passes);
      for (const tab of ["Graph", "Preview"]) {
        const { failure, diagnostics } = run(TAG, { passesOff: [first], tab });
        expect({ first, failure, diagnostics }).toEqual({ first, failure: null, diagnostics: [] });
      }
    }
  });

  test("opens a link with passes and options that are gone or have no effect", () => {
    const environment = { enableCustomTypeDefinitionForReanimated: true };
    const state = {
      ...initial,
      files: only(TAG),
      options: { enableReanimatedCheck: false, environment },
      passesOff: ["foldConstants", "aPassThatIsGone"],
      tab: "IR",
      pass: "aPassThatIsGone",
    };
    expect(readLink(writeLink(state))).toMatchObject({ state, notice: null });
    const { failure, code, inspection, optionWarnings } = run(TAG, state);
    expect(optionWarnings).toEqual([]);
    expect(failure).toBeNull();
    expect(code).toBe(run(TAG, { passesOff: ["foldConstants"] }).code);
    expect(inspection.pass).toBe("lowerFunction");
  });

  test("shows what a pass did to the chosen function", () => {
    const source = `const First = () => <br />; ${TAG}`;
    const { inspection } = run(source, { tab: "IR", functionIndex: 1, pass: "findDominators" });
    const lines = inspection.diff.text.split("\n");
    expect(lines[0]).toContain("Tag");
    expect(lines[inspection.diff.added[0] - 1]).toContain("dominated by");
    expect(inspection.steps).toContainEqual({ name: "validateHooksUsage", changed: false });
  });

  test("lays a branch out from top to bottom", () => {
    const [{ boxes, arrows }] = run(TAG, { tab: "Graph" }).inspection.drawings;
    expect(arrows.map(({ label }) => label)).toEqual(expect.arrayContaining(["true", "false"]));
    expect(boxes[0].y).toBeLessThan(boxes[1].y);
  });

  test.each([
    ...examples.map(({ files }) => files[0].source),
    `function A({ a, b }) { out: for (const x of a) { switch (x) { case 1: continue; case 2: break out;
      default: b.f(x, a, [x], { b }); } do { b.g(); } while (b.h()); } return a ? <i /> : b && <b />; }`,
  ])("draws no edge through a block: %#", (source) => {
    for (const functionIndex of run(source).functions.keys()) {
      const { drawings } = run(source, { tab: "Graph", functionIndex }).inspection;
      for (const { boxes, arrows } of drawings) {
        const hit = boxes.filter((box) => arrows.some(({ points }) => crosses(points, box)));
        expect(hit.map(({ name }) => name)).toEqual([]);
      }
    }
  });

  test("warns of an unknown option each time, even beside a wrong one", () => {
    const options = { target: "16", targte: "18", enableFire: true, environment: { gating: {} } };
    for (let round = 0; round < 2; round++) {
      expect(run(TAG, { options }).optionWarnings).toEqual(
        ["`target`", "`environment.enableFire`", "`gating`"].map((name) =>
          expect.stringContaining(`Did you mean ${name}`),
        ),
      );
    }
  });

  test.each([{ outputMode: "lint" }, { noEmit: true }, { outputMode: "ssr" }])(
    "counts nothing as cached under %j",
    (options) => {
      const { values } = run(TAG, { options }).functions[0];
      expect(values.filter(({ cached }) => cached)).toEqual([]);
    },
  );

  test("does not draw a huge graph", () => {
    const source = `function A({ a }) { ${"if (a) a.f();".repeat(300)} return <b />; }`;
    expect(run(source, { tab: "Graph" }).inspection.drawings).toBe("too large");
  });
});

test.each([
  ["./Row", "Row.tsx"],
  ["./Row.tsx", "Row.tsx"],
  ["./Row.js", "Row.tsx"],
  ["./util", "util.ts"],
  ["./util.js", "util.js"],
  ["Row", undefined],
  ["../Row", undefined],
])("the import %s names %s", (specifier, name) => {
  const files = ["util.js", "util.ts", "Row.tsx"].map((name) => ({ name }));
  expect(resolveImport(specifier, files)?.name).toBe(name);
});

test.each(["App.tsx", "a.css", "a/b.ts", ".ts", ""])("a new file cannot be named %j", (name) => {
  expect(objectionTo(name, only(""))).not.toBe("");
});

test.each([
  ["for (let i = 0; i < 3; i++) n++;", 3, 3],
  ["for (const a of [1, 2]) for (const b in { x: 1, y: 2 }) n++", 4, 6],
  ["do n++; while (n < 2); while (false);", 2, 2],
  ["out: while (n < 2) { n++; while (true) continue out; }", 2, 4],
  ["try { while (true) throw n++, 5 } catch (e) { n += e; }", 6, 1],
  ["try { throw(2); } catch (e) { n = e; }", 2, 0],
  ["if (n) while (n) n--; else n = 7;", 7, 0],
])("each turn is checked, and the result is the same: %s", (loop, result, turns) => {
  const { code } = runnable("a.js", `let n = 0; ${loop}\nexports.n = n;`, null);
  const exports = { turns: 0 };
  new Function("exports", PROBES, code)(exports, {
    turn: () => exports.turns++,
    thrown: (value) => value,
  });
  expect(exports).toEqual({ n: result, turns });
});

test("a diff numbers its lines", () => {
  expect(diff("a\nb\nc\n", "a\nx\nc\n")).toEqual({
    text: "a\nb\nx\nc\n",
    removed: [2],
    added: [3],
  });
});

test("a busy worker gets only the latest state", () => {
  const [sent, results] = [[], []];
  const worker = { postMessage: (state) => sent.push(state) };
  ["a", "b", "c"].forEach(connect(worker, (result) => results.push(result)));
  worker.onmessage({ data: "A" });
  worker.onmessage({ data: "C" });
  expect({ sent, results }).toEqual({ sent: ["a", "c"], results: ["A", "C"] });
});
