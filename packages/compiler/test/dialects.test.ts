import { SourceError, transform } from "@rote/compiler";
import { expect, test } from "vitest";

const inputsIn = (body, filename) =>
  transform(`function A({ a, b, c, d }) { return <i v={${body}} />; }`, {
    filename,
    explain: true,
  }).functions[0].values.find(({ label }) => label === "v").dependencies;

test.each(["f(a < b, c > (d))", "f(a<b,c>(d))", "f(a // note:\n < b, c > (d))"])(
  "in JavaScript, %s holds two comparisons",
  (body) => expect(inputsIn(body, "a.jsx").join()).toMatch(/a.*b.*c.*d/s),
);

test("in TypeScript, the same text is a call with type arguments", () => {
  expect(inputsIn("f(g<b, c>(d))", "a.tsx")).toEqual(["d"]);
});

test("a .ts file may hold what TSX cannot read", () => {
  const source = "function useA(a) { useId(); const b = <T>(c: T) => <string>a; return b; }";
  expect(transform(source, { filename: "a.ts" }).code).toContain("??= <T>(c: T) => <string>a");
});

const COMPONENT = "export function A(p) { return <i o={[p.a]} />; }";

test.each([
  ["a.tsx", 'import defer * as ns from "./a";'],
  ["a.js", 'import source w from "./a.wasm";'],
  ["a.js", 'import.source("./b.wasm"); import.defer("./c");'],
  ["a.tsx", "export @d class K { constructor(@Inject() x: any) {} }"],
  ["a.tsx", "@d export class K { @rule.text().required() name; m(@Inject() x) {} }"],
  ["a.js", "const f = (a: ?string): {| b: 1 |} => (a: any);"],
])("%s may hold %s", (filename, text) => {
  const { code, changed } = transform(`${text}\n${COMPONENT}`, { filename });
  expect([changed, code]).toEqual([true, expect.stringContaining(text)]);
});

test.each(["a.d.ts", "a.d.mts", "a.d.css.ts"])("%s declares without defining", (filename) => {
  const source = "export const version: string;\nexport function useThing(): number;";
  expect(transform(source, { filename })).toMatchObject({ changed: false, diagnostics: [] });
});

test("nested comparisons in JavaScript are not tried as type arguments, which takes exponential time", () => {
  const nested = `${"a<(b=".repeat(60)}1${")".repeat(60)}`;
  const source = `export function A(p) { return <i a={${nested}} />; }`;
  expect(transform(source, { filename: "a.jsx" }).functions).toHaveLength(1);
});

test.each([
  ["a.js", "const a = b as string;"],
  ["a.ts", "const a = <i />;"],
  ["a.tsx", "export @d class K {} let a; let a;"],
])("%s may not hold %s", (filename, source) => {
  expect(() => transform(source, { filename })).toThrow(SourceError);
});
