import ts from "typescript";
import { expect, test } from "vitest";
import { withIndexedLoops } from "../scripts/indexed-loops.js";

const SOURCE = `
const log: unknown[] = [];
const rows: readonly { cells: number[] }[] = [{ cells: [1, 2, 3] }, { cells: [4] }];
outer: for (const { cells } of rows) for (const cell of cells) if (cell === 2) continue outer; else log.push(cell);
const growing = [0];
for (const n of growing) { if (n < 2) growing.push(n + 1); log.push(() => n); }
const set = new Set([7]);
for (const n of set) log.push(n);
result = log.map((item) => (typeof item === "function" ? item() : item));`;

test("loops over arrays become indexed and do the same; others stay", () => {
  const options = { target: ts.ScriptTarget.ES2022, types: [], lib: ["lib.es2015.d.ts"] };
  const host = ts.createCompilerHost(options);
  const { readFile } = host;
  host.readFile = (name) => (name === "loops.ts" ? SOURCE : readFile(name));
  const program = ts.createProgram(["loops.ts"], options, host);
  const text = withIndexedLoops(program.getSourceFile("loops.ts"), program.getTypeChecker());
  expect(text.match(/ of \w+/g)).toEqual([" of set"]);
  const run = new Function("result", `${ts.transpile(text, options)}; return result;`);
  expect(run()).toEqual([1, 4, 0, 1, 2, 7]);
});
