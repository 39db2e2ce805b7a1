// What the docs and examples of 1.0 showed. People have copied it, so do not modernize it.
import assert from "node:assert";
import { parse } from "@babel/parser";
import { analyze, defaultPipeline, definePipeline, transform } from "@rote/babel-adapter";
import { printText } from "@rote/codegen";
import { inferMutableRanges } from "@rote/effects";
import { code, defineDiagnostic, definePass, defineSignature, Edits } from "@rote/hir";
import { Op, PRIMITIVE_TYPE, printUnit, Timing, verifyUnit } from "@rote/hir";
import { lowerFunction } from "@rote/lower";
import { foldConstants } from "@rote/optimize";
import { compileModule, resolveOptions } from "@rote/program";
import { describeScopes } from "@rote/reactive-scopes";
import { eliminateRedundantPhis, enterSsa } from "@rote/ssa";
import { inferTypes } from "@rote/type-inference";
import { validateNoGlobalWrites } from "@rote/validations";

const source = `function Price({ cents, locale }) {
  const money = { cents };
  return <Tag label={format(money, locale)} money={money} />;
}`;

// A pass that wraps one of Rote's, and sets its fact.
const format = defineSignature("format");
const wrapper = definePass({
  ...inferTypes,
  name: "wrapper",
  run(unit) {
    inferTypes.run(unit);
    const usual = unit.get("types");
    unit.set("types", {
      __proto__: usual,
      of: (value) => (value.op === Op.Call ? PRIMITIVE_TYPE : usual.of(value)),
      signatureOf: (call) => (call.op === Op.Call ? format : usual.signatureOf(call)),
      seemsPrimitive: (value) => value.op === Op.Call || usual.seemsPrimitive(value),
      mayBeNullish: (value) => usual.mayBeNullish(value),
    });
  },
});

// Passes with no `requires`, one of which returns a number.
const entry = defineDiagnostic({
  code: "seen",
  category: "Purity",
  severity: "warning",
  message: () => "Seen",
  why: "",
  fix: "",
});
const inspect = definePass({
  name: "inspect",
  run(unit) {
    verifyUnit(unit);
    const [{ frame, node }] = unit.get("hir").instructions;
    if (unit.get("closures").timingOf(frame) & Timing.Render) unit.report(entry, node);
  },
});
const values = [];
const explain = definePass({
  name: "explain",
  run: (unit) => values.push(...describeScopes(unit, source)),
});

const pipeline = defaultPipeline
  .replace("inferTypes", wrapper)
  .insertAfter(inferMutableRanges.name, inspect)
  .insertBefore("generateCode", explain)
  .remove(foldConstants.name, validateNoGlobalWrites.name);
assert.deepEqual(
  transform(source, { pipeline }).diagnostics.map(({ code }) => code),
  ["seen"],
);
assert.deepEqual(values.find(({ label }) => label === "money").dependencies, ["cents"]);

const ssa = definePipeline([lowerFunction, enterSsa, eliminateRedundantPhis]);
assert.match(printUnit(analyze(source, { pipeline: ssa })[0]), /Jsx/);

// The driver and the printer, without the rest of the compiler.
const { program, comments } = parse(source, { sourceType: "module", plugins: ["jsx"] });
const names = [];
compileModule({ program, comments, source, filename: null }, resolveOptions(), {
  passes: [definePass({ name: "ask", run: ({ target }) => names.push(target.name) })],
  helperSource: () => "",
});
assert.deepEqual(names, ["Price"]);

const edits = new Edits();
const [{ init }] = program.body[0].body.body[0].declarations;
edits.replace(init, (value) => code.unary("!", value));
const printed = printText(source, program, [edits], { sourceMap: false, filename: "a.js" });
assert.match(printed.code, /money = !\(?\{ cents \}/);
