import { runPasses } from "@rote/testkit";
import { describe, expect, test } from "vitest";
import { describeScopes } from "../src/index.js";

/** The report on the variable `x` of a component with this body. */
function reportOn(body, params = "{ a, b }", label = "x") {
  const source = `import { useMemo, useRef, useState } from "react";
    const LIMIT = 3; function View(${params}) { ${body} }`;
  const unit = runPasses(source, "mergeScopes", { options: { compilationMode: "infer" } });
  return describeScopes(unit, source).find((value) => value.label === label);
}

const SHOW = "return <Show x={x} b={b} />;";

describe("dependencies", () => {
  test.each([
    ["const x = [a];", ["a"]],
    ["const x = [a.p.q, a.p.r];", ["a.p.q", "a.p.r"]],
    ["const x = [a.p.q, a.p];", ["a.p", "a.p.q"]],
    ["const x = [a?.p];", ["a?.p"]],
    ["const x = [LIMIT];", []],
    ["const [, set] = useState(); const x = () => set(1);", []],
    ["const ref = useRef(); const x = () => ref.current.focus();", []],
    ["const x = () => a.p;", ["a"]],
    ["if (!a) return null; const x = () => a.p;", ["a", "a.p"]],
    ["const x = []; x.push(a.p);", ["a.p"]],
    ["const x = []; if (b) x.push(a.p);", ["a", "b"]],
    ["const x = []; const y = x; y.push(a);", ["a"]],
    ["const x = [a]; useState();", ["a"]],
    ["const x = []; const [y] = useState(); x.push(y);", ["y"]],
    ["const x = useMemo(() => [a], [a, b]);", ["a", "b"]],
    ["const x = () => a.delete(1);", ["a"]],
    ["const x = async () => { await a.delete(1); return a.get(1); };", ["a"]],
    ["const x = [typeof window, document.body];", []],
    ["const path = window.location.pathname; const x = [path];", ["path"]],
    ['const token = localStorage.getItem("t"); const x = { token };', ["token"]],
    ["const x = () => window.open(a);", ["a"]],
    ["const q = a.trim(); useThing(); const x = find(q);", ["q"]],
    ['const r = new RegExp(a, "i"); useThing(); const x = b.filter((t) => r.test(t));', ["b", "r"]],
  ])("%s", (body, dependencies) => {
    expect(reportOn(`${body} ${SHOW}`)).toMatchObject({ cached: true, dependencies });
  });

  test("a call of a prop depends on the props, which it gets as `this`", () => {
    const report = reportOn(
      "const x = () => props.onPick(); return <Show x={x} b={props.b} />;",
      "props",
    );
    expect(report.dependencies).toEqual(["props"]);
  });
});

describe("why a value is not cached", () => {
  test.each([
    [`const x = []; useState(x.length); x.push(a); ${SHOW}`, "has to run in every render"],
    [`const x = [useRef(0).current]; ${SHOW}`, "reads a ref"],
    [`const x = [Math.random()]; ${SHOW}`, "impure"],
    [`const x = [window.innerWidth]; ${SHOW}`, "browser's state"],
    [`const [, force] = useState(); const x = sizeOf(a, force); ${SHOW}`, "forces renders"],
    [`const x = a.read(); ${SHOW}`, "cannot see into (`read` at line"],
    [`const y = []; useState(y.length); y.push(a); const x = [y]; ${SHOW}`, "new in every render"],
    ["const x = [a]; return x ? b : <p />;", "never compares it"],
  ])("%s", (body, reason) => {
    expect(reportOn(body)).toMatchObject({
      cached: false,
      reason: expect.stringContaining(reason),
    });
  });
});

describe("a cache for each item", () => {
  test.each([
    ["const x = a.map((row) => <Row row={row} />);", true],
    ["const x = a.flatMap((row) => row.cells.map((cell) => <Row key={cell} />));", true],
    ["let sum = 0; const x = a.map((row) => <Row sum={(sum += row)} />);", false],
    ["const ref = useRef(); const x = a.map((row) => <Row row={row} at={ref.current} />);", false],
    ["const x = a.map((row) => <Row row={useRow(row)} />);", false],
  ])("%s", (body, perItem) => {
    expect(reportOn(`${body} ${SHOW}`, "{ a, b }", "<Row>")?.perItem ?? false).toBe(perItem);
  });
});
