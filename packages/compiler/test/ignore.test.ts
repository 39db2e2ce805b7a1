import { readFileSync } from "node:fs";
import { BuildError, diagnosticCodes, transform } from "@rote/compiler";
import { expect, test } from "vitest";

const CODE = "ref-read-in-render";
const sourceWith = (comment) => `function A({ a }) {
  const size = useRef(0);
  return <p>
    {/* ${comment} */}
    {size.current}
    <b o={[a]}>{size.current}</b>
  </p>;
}`;
const linesOf = ({ diagnostics }) => diagnostics.map(({ span }) => span.loc.start.line);

test.each([
  ["rote-ignore-next-line", [6]],
  ["rote-ignore-next-line -- it is measured once", [6]],
  [`rote-ignore-next-line other, ${CODE} -- it is measured once`, [6]],
  ["rote-ignore-next-line other", [5, 6]],
  ["rote-ignore-next-lines", [5, 6]],
])("%s leaves the reports on lines %j", (comment, lines) => {
  expect(linesOf(transform(sourceWith(comment)))).toEqual(lines);
});

test("ignoreCodes spares the build and changes no output", () => {
  const source = sourceWith("");
  const result = transform(source, { ignoreCodes: [CODE], panicThreshold: "all_errors" });
  expect(result).toMatchObject({ code: transform(source).code, diagnostics: [] });
});

test("what would fail at run time cannot be ignored", () => {
  const source = 'import { fire } from "react"; fire(f());';
  const options = { ignoreCodes: ["uncompiled-fire"], environment: { enableFire: true } };
  expect(() => transform(source, options)).toThrow(BuildError);
});

test("diagnosticCodes has each code that the docs explain", () => {
  const page = readFileSync(new URL("../../../docs/diagnostics.md", import.meta.url), "utf8");
  const codes = Array.from(page.matchAll(/^#+ `?([a-z]+(?:-[a-z]+)+)`?$/gm), ([, code]) => code);
  expect(codes).toContain(CODE);
  expect(diagnosticCodes()).toEqual(expect.arrayContaining(codes));
});
