import { fileURLToPath } from "node:url";
import { definePass } from "@rote/hir";
import { definePipeline } from "@rote/program";
import ts from "typescript";
import { expect, test } from "vitest";

const pass = (name, facts = {}) => definePass({ name, run() {}, ...facts });
const lower = pass("lower", { provides: ["hir"] });
const ssa = pass("ssa", { requires: ["hir"], provides: ["ssa"] });
const check = pass("check", { requires: ["ssa"] });
const pipeline = definePipeline([lower, ssa, check]);
const namesOf = ({ passes }) => passes.map(({ name }) => name).join(" ");

test("each change gives a new pipeline", () => {
  expect(namesOf(pipeline.insertBefore("ssa", pass("a"), pass("b")))).toBe("lower a b ssa check");
  expect(namesOf(pipeline.insertAfter("ssa", pass("a")))).toBe("lower ssa a check");
  expect(namesOf(pipeline.replace("ssa", { ...ssa, name: "mine" }))).toBe("lower mine check");
  expect(namesOf(pipeline.remove("ssa", "check"))).toBe("lower");
  expect(namesOf(pipeline)).toBe("lower ssa check");
});

test.each([
  [() => definePipeline([ssa, lower]), '"ssa" needs the fact "hir", so it must come after "lower"'],
  [() => pipeline.remove("ssa"), '"check" needs the fact "ssa", which no earlier pass provides'],
  [
    () => pipeline.insertAfter("ssa", pass("edit", { invalidates: ["ssa"] })),
    '"check" needs the fact "ssa", which "edit" invalidates before it',
  ],
  [() => pipeline.remove("sa"), 'no pass named "sa". It has: lower, ssa, check'],
  [() => definePipeline([lower, () => {}]), "Entry 1 of the pipeline is not a pass"],
])("refusal %#", (make, message) => expect(make).toThrow(message));

test("the types catch a wrong order", () => {
  const file = fileURLToPath(new URL("fixtures/order.ts", import.meta.url));
  const config = ts.getParsedCommandLineOfConfigFile(
    fileURLToPath(new URL("../../../tsconfig.json", import.meta.url)),
    { types: [], lib: ["lib.es2023.d.ts"] },
    { ...ts.sys, onUnRecoverableConfigFileDiagnostic() {} },
  );
  const program = ts.createProgram([file], config.options);
  const errors = program
    .getSemanticDiagnostics(program.getSourceFile(file))
    .map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, " "));
  expect(errors).toEqual([
    expect.stringContaining('needs an earlier pass that provides \\"hir\\"'),
    expect.stringContaining('needs an earlier pass that provides \\"ssa\\"'),
  ]);
});
