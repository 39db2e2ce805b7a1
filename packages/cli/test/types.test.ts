import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { transform } from "@rote/babel-adapter";
import { firstDifference, randomProgram, render } from "@rote/testkit";
import ts from "typescript";
import { expect, test } from "vitest";
import { project } from "./project.js";

const SOURCE = readFileSync(new URL("fixtures/typed.tsx.txt", import.meta.url), "utf8");
/** A place from which React's types resolve. */
const FILE = fileURLToPath(new URL("../../playground/typed.tsx", import.meta.url));

/** What `tsc --strict` reports of a module, and what it declares, without the parameters' names. */
function check(text) {
  const options = {
    ...{ strict: true, noUnusedLocals: true, skipLibCheck: true, types: [] },
    ...{ declaration: true, emitDeclarationOnly: true, removeComments: true },
    jsx: ts.JsxEmit.ReactJSX,
    module: ts.ModuleKind.Preserve,
    target: ts.ScriptTarget.ES2022,
  };
  const host = ts.createCompilerHost(options);
  host.readFile = (path) => (path === FILE ? text : ts.sys.readFile(path));
  const program = ts.createProgram([FILE], options, host);
  const file = program.getSourceFile(FILE);
  let declared = "";
  program.emit(file, (_path, output) => (declared = output));
  const errors = ts.getPreEmitDiagnostics(program, file).map(({ messageText }) => messageText);
  // A type is the same under the name that Rote's import of React gives it.
  declared = declared
    .replace(/import \* as _react.*\n/, "")
    .replaceAll("_react.", 'import("react").');
  return { errors, declared: declared.replace(/\((t|\{[^}]*\})(?=\??: )/g, "(_") };
}

test("a folder of output passes `tsc --strict`, and declares what the source does", () => {
  const { rote, read } = project({ "src/typed.tsx": SOURCE });
  expect(rote("compile", "src", "-d", "out").stderr).toContain("10 of 10");
  const expected = check(SOURCE);
  expect(expected.errors).toEqual([]);
  expect(expected.declared).not.toContain("any");
  expect(check(read("out/typed.tsx"))).toEqual(expected);
});

test("a shebang stays first, and JavaScript gains nothing", () => {
  const source = "#!/usr/bin/env node\nexport const A = ({ a }) => <p>{a}</p>;";
  const compile = (filename, keepTypes) => transform(source, { filename, keepTypes }).code;
  expect(compile("a.tsx", true)).toMatch(/^#!.*\n\/\/ @ts-nocheck\n/);
  expect(compile("a.jsx", true)).toBe(compile("a.jsx", false));
});

test("what is added for TypeScript changes no behaviour", async () => {
  for (let seed = 1; seed <= 20; seed++) {
    const { source, options, mode } = randomProgram(seed);
    const [plain, typed] = [false, true].map(
      (keepTypes) => transform(source, { ...options, filename: "a.tsx", keepTypes }).code,
    );
    const traces = [await render(plain, { mode }), await render(typed, { mode })];
    expect(firstDifference(...traces), `seed ${seed}`).toBeNull();
  }
});
