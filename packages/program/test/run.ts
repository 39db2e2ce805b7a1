import { parse } from "@babel/parser";
import { definePass } from "@rote/hir";
import { compileModule, resolveOptions } from "@rote/program";

/** Compiles a module with one pass of the test's own. */
export function run(source, { filename = "module.tsx", ...options } = {}, pass = (_unit) => {}) {
  const { program, comments } = parse(source, {
    sourceType: "module",
    plugins: ["jsx", "typescript"],
  });
  return compileModule({ program, comments, source, filename }, resolveOptions(options), {
    passes: [definePass({ name: "probe", run: pass })],
  });
}

/** What `ask` says of the last function that is compiled. */
export function askLast(source, ask, options) {
  const answers = [];
  run(source, options, (unit) => answers.push(ask(unit)));
  if (answers.length === 0) throw new Error("No function was compiled.");
  return answers.at(-1);
}
