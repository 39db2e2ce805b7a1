import { fileURLToPath } from "node:url";
import { definePass } from "@rote/hir";
import ts from "typescript";
import { expect, test } from "vitest";
import { definePipeline } from "../src/index.js";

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
  [
    () => pipeline.insertAfter("ssa", lower),
    '"check" needs the fact "ssa", which is out of date once "lower" has changed "hir"',
  ],
  [() => pipeline.remove("sa"), 'no pass named "sa". It has: lower, ssa, check'],
  [() => definePipeline([lower, () => {}]), "Entry 1 of the pipeline is not a pass"],
])("refusal %#", (make, message) => expect(make).toThrow(message));

test("the types refuse each line that is marked, for its reason, and no other", () => {
  const file = fileURLToPath(new URL("fixtures/contracts.ts", import.meta.url));
  const config = ts.getParsedCommandLineOfConfigFile(
    fileURLToPath(new URL("../../../tsconfig.json", import.meta.url)),
    { types: [], lib: ["lib.es2023.d.ts"] },
    { ...ts.sys, onUnRecoverableConfigFileDiagnostic() {} },
  );
  const program = ts.createProgram([file], config.options);
  const source = program.getSourceFile(file);
  const errors = program.getSemanticDiagnostics(source).map(({ start, messageText }) => ({
    line: source.getLineAndCharacterOfPosition(start).line,
    message: ts.flattenDiagnosticMessageText(messageText, " ").replaceAll("\\", ""),
  }));
  const marked = source.text.split("\n").flatMap((text, index) => {
    const reason = /\/\/ error: (.*)/.exec(text)?.[1];
    return reason ? [{ line: index + 1, message: expect.stringContaining(reason) }] : [];
  });
  expect(errors).toEqual(marked);
});
