import { transform } from "@rote/babel-adapter";
import { parse } from "hermes-parser";
import { expect, test } from "vitest";

const HEAD = "// @flow é😀\r\ntype Key = keyof Props;\r\n";
const compile = (text, options) => transform(HEAD + text, { filename: "a.js", ...options });

test.each([
  "function A({ a = [] }: Props) { return <i o={[a as any] as const} />; }",
  "const A = ({ a }: Props): Node => /* => ( */ ((<i o={[a]} />));",
  "const A = () => (<i o={[useId()]} />) as Node;",
  "hook useA(a: string, b: T extends U ? 1 : 2 = {}) { return [useId(), a, b]; }",
])("today's Flow compiles to Flow: %s", (text) => {
  const { code, functions } = compile(text);
  expect(functions).toMatchObject([{ status: "compiled" }]);
  expect(code).toContain("??=");
  expect(parse(code).type).toBe("Program");
});

test("a `component` is checked, and its text stays as written", () => {
  const text =
    "component A(a: string = [], ref: Ref) { const r = useRef(); return <i>{r.current}</i>; }";
  const codesOf = ({ diagnostics }) => diagnostics.map(({ code }) => code);
  expect(codesOf(compile(text, { noEmit: true }))).toContain("ref-read-in-render");
  const result = compile(text);
  expect([result.changed, codesOf(result)]).toEqual([false, ["unknown-syntax"]]);
});

test("a syntax error is placed beyond the syntax that Babel lacks", () => {
  expect(() => compile("const a = 1;\nconst b = ;")).toThrow(
    /^a\.js:4:11: invalid expression\n[^]*> 4 \|/,
  );
});

test.each([
  "const A = ({ a }) => <i o={match (a) { 1 => [a], [const b] => [b], _ => [] }} />;",
  "function A({ a }) { match (a) { 1 => { return <i o={[a]} />; } _ => {} } return <b />; }",
])("a function with a `match` stays as written, and others compile: %s", (text) => {
  const { code, functions } = compile(`${text}\nconst B = ({ b }) => <b o={[b]} />;`);
  expect(functions.map(({ status }) => status)).toEqual(["skipped", "compiled"]);
  expect(code).toContain(text);
  expect(parse(code).type).toBe("Program");
});
