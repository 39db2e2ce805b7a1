import { originalPositionFor, TraceMap } from "@jridgewell/trace-mapping";
import { describe, expect, test } from "vitest";
import { CARD, CARDS, cachedIn } from "./cards.js";
import { HOSTS, project, rote } from "./hosts.js";

const READS_REF = `import { useRef } from "react";
export function Card({ title }) { const ref = useRef(0); return <h1>{title}{ref.current}</h1>; }`;

const only = (source) => ({ "main.js": 'export { Card } from "./Card.jsx";', "Card.jsx": source });

describe.each(HOSTS)("%s", (_name, build) => {
  test("compiles the project's own client code, with one copy of the runtime", async () => {
    const { code, log } = await build(project(CARDS));
    expect(cachedIn(code)).toEqual(["Card", "Legacy", "Saved"]);
    expect(code.match(/function _?slotFor/g)).toHaveLength(1);
    expect(log).toContain("Compiled 3 of 4 components and hooks in 4 files.");
  });

  test("obeys include, exclude and summary", async () => {
    const options = { include: ["src/**", /Card/], exclude: "**/legacy/**", summary: false };
    const { code, log } = await build(project(CARDS), options);
    expect(cachedIn(code)).toEqual(["Card"]);
    expect(log).not.toContain("Compiled");
  });

  test("compiles a dependency that `sources` names", async () => {
    const { code } = await build(project(CARDS), { sources: ["node_modules/library"] });
    expect(cachedIn(code)).toEqual(["useLibrary"]);
  });

  test("maps cached code to its place in the source", async () => {
    const { code, map } = await build(project(only(CARD)));
    expect(cachedIn(code)).toEqual(["Card"]);
    const lines = code.slice(0, code.indexOf("toUpperCase")).split("\n");
    const place = { line: lines.length, column: lines.at(-1).length };
    expect(originalPositionFor(new TraceMap(map), place)).toMatchObject({
      source: expect.stringMatching(/Card\.jsx$/),
      line: 2,
      column: CARD.split("\n")[1].indexOf("toUpperCase"),
    });
  });

  test("counts problems, and fails on them if asked", async () => {
    const root = project(only(READS_REF));
    expect((await build(root)).log).toContain("Run `rote check` to see 1 problem.");
    const failing = build(root, { panicThreshold: "all_errors" });
    await expect(failing).rejects.toThrow(/Card\.jsx:2:/);
  });

  test("takes the cache hook from its own runtime on React 18", async () => {
    const oldReact = { "node_modules/react/package.json": '{ "version": "18.3.1" }' };
    const { code } = await build(project({ ...only(CARD), ...oldReact }));
    expect(code).not.toContain("compiler-runtime");
    expect(cachedIn(code)).toEqual(["Card"]);
  });
});

test.each(Object.keys(rote))("the %s plugin refuses a wrong option at once", (name) => {
  expect(() => rote[name]({ target: 19 })).toThrow("The option `target` must be");
  expect(() => rote[name]({ exclude: [1] })).toThrow("The option `exclude` must be a glob");
  expect(() => rote[name]({ summary: "no" })).toThrow("The option `summary` must be");
});
