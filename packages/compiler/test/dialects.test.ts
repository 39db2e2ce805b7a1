import { transform } from "@rote/compiler";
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
