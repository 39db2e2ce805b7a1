import { Text } from "@codemirror/state";
import { defaultPipeline, definePipeline } from "@rote/compiler";
import { describe, expect, test } from "vitest";
import { connect } from "../src/compiler/client.js";
import { compile } from "../src/compiler/compile.js";
import { diff } from "../src/compiler/diff.js";
import { choosePasses } from "../src/compiler/passes.js";
import { problemsOf } from "../src/editor/problems.js";
import { explain } from "../src/editor/shading.js";
import { examples } from "../src/examples.js";
import { readLink, writeLink } from "../src/link.js";

const initial = readLink("").state;
const run = (source, changes) => compile({ ...initial, source, ...changes });
const TAG =
  "function Tag({ a }) { const n = 2; useLog(); let b = [a]; if (a) b = []; return <i b={b}>{n * 21}</i>; }";

describe("links", () => {
  test("hold the whole state, and their code waits to be run", () => {
    const state = {
      ...initial,
      source: "é 🙂",
      options: { target: "18" },
      passesOff: ["x"],
      tab: "IR",
    };
    expect(readLink(writeLink(state))).toEqual({ state, trusted: false, notice: null });
  });

  test("to an example run at once, unless they set options", () => {
    expect(readLink(writeLink(initial)).trusted).toBe(true);
    expect(readLink(writeLink({ ...initial, options: { target: "18" } })).trusted).toBe(false);
  });

  test("lose a byte order mark and carriage returns, as the editor does", () => {
    expect(readLink(writeLink({ source: "\ufeffa\r\nb" })).state.source).toBe("a\nb");
  });

  test.each([
    ["damaged", writeLink(initial).slice(0, 40)],
    ["damaged", writeLink({ source: 1 })],
    ["too long", "A".repeat(200_001)],
  ])("that are %s say so", (problem, fragment) => {
    expect(readLink(fragment)).toMatchObject({
      state: initial,
      notice: expect.stringContaining(problem),
    });
  });
});

describe("compile", () => {
  test.each(examples)("takes the example $title in each tab", ({ title, source }) => {
    const result = run(source, { tab: "Preview" });
    expect(result.failure).toBeNull();
    expect(result.diagnostics.length > 0).toBe(title.startsWith("Broken"));
    expect(result.programs.compiled).toContain("react/compiler-runtime");
    expect(structuredClone(run(source, { tab: "Graph" })).inspection.drawings).not.toEqual([]);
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
    const result = run(examples.at(-1).source, { options: { panicThreshold: "all_errors" } });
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
      source: TAG,
      options: { enableReanimatedCheck: false, environment },
      passesOff: ["foldConstants", "aPassThatIsGone"],
      tab: "IR",
      pass: "aPassThatIsGone",
    };
    expect(readLink(writeLink(state))).toMatchObject({ state, notice: null });
    const { failure, code, inspection } = compile(state);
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

  test("does not draw a huge graph", () => {
    const source = `function A({ a }) { ${"if (a) a.f();".repeat(300)} return <b />; }`;
    expect(run(source, { tab: "Graph" }).inspection.drawings).toBeNull();
  });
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
