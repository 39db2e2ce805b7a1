import { analyze, Project } from "@rote/compiler";
import { Op, Result, Use, Volatile } from "@rote/hir";
import { MemoryHost, smallApp } from "@rote/testkit/project/index";
import { describe, expect, test } from "vitest";

/** The export `name` of a module, as its importer knows it. */
function exportOf(source, name) {
  const project = new Project(new MemoryHost(smallApp("", { "lib.tsx": source })));
  const importer = `import { ${name} } from "./lib"; function get() { return ${name}; }`;
  const [unit] = analyze(importer, { filename: "app.tsx", project, trustImports: true });
  return unit.get("hir").instructions.find(({ op }) => op === Op.Global).binding;
}

function signatureOf(source) {
  const [, name] = /export \w+ (\w+)/.exec(source);
  return exportOf(source, name).variable.type.signature;
}

const conductOf = (source) => signatureOf(source).conduct;
const reasonOf = (cause) => cause && Volatile[cause.reason];
const textsOf = (parts) => parts.map(({ operand, path }) => [operand, ...path].join("."));

function variablesIn(set) {
  const sets = new Set([set]);
  for (const { others } of sets) for (const other of others) sets.add(other);
  return [...new Set([...sets].flatMap(({ own }) => own))].sort();
}

describe("a function", () => {
  test.each([
    ["export const f = (a, b) => a + b;", null],
    ["export const f = (list) => { const all = []; all.push(...list); return all; };", null],
    ["export const f = () => () => Date.now();", null],
    ["export function f(n) { return n < 2 ? 1 : n * f(n - 1); }", null],
    ["export const f = () => Date.now();", "Impure"],
    ["const g = () => Math.random(); export const f = () => [g()];", "Impure"],
    ["export const f = (list) => list.map(() => Date.now());", "Impure"],
    ["const g = (n) => (n ? f(n - 1) : Date.now()); export const f = (n) => g(n);", "Impure"],
    ["export const f = () => window.innerWidth;", "Browser"],
    ["let n = 0; export const f = () => n; export const g = () => { n++; };", "ModuleVariable"],
    ["export const f = () => useId();", "Hook"],
  ])("%s has to run again because of: %s", (source, reason) => {
    expect(reasonOf(conductOf(source).reads)).toBe(reason);
  });

  test.each([
    ["export const f = (a) => a.x;", []],
    ["export const f = (a) => { const copy = { ...a }; copy.x = 1; return copy; };", []],
    ["export const f = (a) => { a.x = 1; };", [1]],
    ["export const f = (a, b) => { b.list.push(a.x); };", [2]],
    ["const g = (x) => { x.n++; }; export const f = (a, b) => { g(b); };", [2]],
    ["export const f = (a) => () => { a.x = 1; };", [1]],
    ["export function f() { this.x = 1; }", [0]],
  ])("%s changes the operands %j", (source, operands) => {
    expect([...new Set(conductOf(source).writes.map(({ operand }) => operand))]).toEqual(operands);
  });

  test.each([
    ["export const f = (g) => g();", ["1"]],
    ["export const f = (a, editor) => editor.view.isActive();", ["2.view.isActive"]],
    ["export const f = (box) => box.current;", ["1.current"]],
    ["export const f = (g) => () => g();", []],
  ])("%s runs %j", (source, parts) => {
    expect(textsOf(conductOf(source).runs)).toEqual(parts);
  });

  test.each([
    ["export const f = (a) => `${a.x}`;", true],
    ["export const f = (a) => a.x;", false],
    ["export const f = (a): string => a.x;", false],
    ["export const f = async () => 1;", false],
  ])("%s is known to give a primitive: %s", (source, isPrimitive) => {
    expect(signatureOf(source).result === Result.Primitive).toBe(isPrimitive);
  });

  test("only reads the arguments from which it makes a primitive", () => {
    expect(signatureOf("export const f = (a) => a.x + 1;")).toMatchObject({ rest: Use.Read });
  });

  test("names the variables that it reads and writes, through its callees", () => {
    const { outerReads, outerWrites } = conductOf(`
      const a = { n: 0 }, b = [], unused = {};
      const get = () => a.n, put = () => { b.push(1); };
      export const f = () => [get(), () => put()];`);
    expect(variablesIn(outerReads)).toEqual(["lib.tsx#a"]);
    expect(variablesIn(outerWrites)).toEqual(["lib.tsx#b"]);
  });
});

describe("a hook", () => {
  test.each([
    ["export function useX() { const [, set] = useState(0); return () => set({}); }", true],
    ["export function useX() { return useReducer((n) => n + 1, 0)[1]; }", true],
    ["export function useUpdate() { const [n, set] = useState(0); return [n, set]; }", false],
  ])("%s forces renders: %s", (source, forces) => {
    expect(conductOf(source).forces).toBe(forces);
  });

  test("tells the fields of its result that change in place from the others", () => {
    const { changing } = conductOf(`export function useX() {
      const [log_] = useState([]), [user] = useState({});
      return { entries: log_, user, add: () => { log_.push(1); } };
    }`);
    expect(changing.map(([key]) => key)).toEqual(["entries"]);
  });

  test("tells the fields that other components have too from the others", () => {
    const { shared } = conductOf(`const Theme = createContext(null);
      export function useX() { return { theme: useContext(Theme), own: useState({})[0] }; }`);
    expect(shared.map(([key]) => key)).toEqual(["theme"]);
  });
});

describe("a class", () => {
  test.each([
    ["export class A { constructor(n) { this.n = n; } get() { return this.n; } }", false],
    ["export class A { n = 0; add() { this.n++; } }", true],
    ["export class A { all = []; add = (x) => { this.all.push(x); }; }", true],
  ])("%s has instances that change themselves: %s", (source, changes) => {
    expect(conductOf(source).changing.length > 0).toBe(changes);
  });

  test("has a summary for each method", () => {
    const { properties } = signatureOf(
      "export class A { one() { return 1; } age() { return Date.now(); } }",
    ).returns;
    const reasonFor = (name) => reasonOf(properties.get(name).signature.conduct.reads);
    expect(["one", "age"].map(reasonFor)).toEqual([null, "Impure"]);
  });
});

test.each([
  ["export const A = ({ n }) => <b>{n}</b>;", null],
  ["export const A = () => <b onClick={() => log(Date.now())} />;", null],
  ["export const A = () => { useEffect(() => log(Date.now())); return <b />; };", null],
  ["export const A = () => <b>{useState(Date.now())[0]}</b>;", null],
  ["export const A = () => <b>{Date.now()}</b>;", "Impure"],
  ["const B = () => <b>{Date.now()}</b>; export const A = () => <p><B /></p>;", "Impure"],
  ["export class A extends Component { render() { return <b>{Date.now()}</b>; } }", "Impure"],
  ['export function A() { "use no memo"; return <b />; }', "OptedOut"],
])("the component %s may not be skipped because of: %s", (source, reason) => {
  expect(reasonOf(conductOf(source).shows)).toBe(reason);
});

describe("a variable", () => {
  test.each([
    ["export let v = 0;", false],
    ["export let v = 0; export const set = (n) => { v = n; };", true],
  ])("%s is reassigned: %s", (source, changes) => {
    expect(exportOf(source, "v").changes).toBe(changes);
  });

  test.each([
    ["export const v = { n: 0 };", true],
    ["export const v = new Map();", true],
    ["export const v = { n: 0 } as const;", false],
    ["export const v = Object.freeze({ n: 0 });", false],
    ["export const v = 1;", false],
  ])("%s is open to changes by its importers: %s", (source, isOpen) => {
    expect(exportOf(source, "v").variable.isOpen).toBe(isOpen);
  });
});
