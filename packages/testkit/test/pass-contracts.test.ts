import { defaultPipeline } from "@rote/babel-adapter";
import { DEFAULT_ENVIRONMENT, FunctionUnit } from "@rote/pipeline";
import { expect, test } from "vitest";
import { compile } from "../src/compile.js";
import { loadFixtures } from "../src/fixtures/fixture.js";

const ALL_CHECKS = Object.fromEntries(
  Object.entries(DEFAULT_ENVIRONMENT)
    .filter(([name, value]) => name.startsWith("validate") && value === false)
    .map(([name]) => [name, true]),
);

const EVERYTHING = {
  ...ALL_CHECKS,
  validateExhaustiveEffectDependencies: "all",
  validateNoCapitalizedCalls: [],
  validateBlocklistedImports: ["left-pad"],
  enableFire: true,
  enableJsxOutlining: true,
  enableNameAnonymousFunctions: true,
  inferEffectDependencies: [
    { function: { source: "react", importSpecifierName: "useEffect" }, autodepsIndex: 1 },
  ],
  lowerContextAccess: { source: "@rote/runtime", importSpecifierName: "useContextSelector" },
};

const TRANSFORMED = `
  import { useContext, useEffect } from "react";
  import { AUTODEPS, fire } from "@rote/runtime";
  function Chat({ room, onJoin, rows }) {
    const { theme } = useContext(Settings);
    const options = { room };
    useEffect(() => { fire(onJoin(options.room, theme.ink)); }, AUTODEPS);
    return <ul>{rows.map((row) => <li key={row.id}><b>{row.name}</b></li>)}</ul>;
  }`;

/** These work their answers out when first asked, and keep them. */
const LAZY_FACTS = ["paths", "uses", "closures", "origins", "invocations"];

function refuse() {
  throw new TypeError("Cannot change a frozen collection");
}

function freeze(root) {
  const pending = [root];
  while (pending.length > 0) {
    const value = pending.pop();
    if (typeof value !== "object" || value === null || Object.isFrozen(value)) continue;
    if (ArrayBuffer.isView(value)) continue;
    if (value instanceof Map || value instanceof Set) {
      for (const entry of value) pending.push(entry);
      Object.assign(value, { set: refuse, add: refuse, delete: refuse, clear: refuse });
    }
    // Syntax nodes, the names around a function and the unit are not facts.
    if (
      "loc" in value ||
      ("imported" in value && "changes" in value) ||
      value instanceof FunctionUnit
    )
      continue;
    for (const part of Object.values(Object.freeze(value))) pending.push(part);
  }
}

/** The pass, noting each read of a fact that it does not declare, with the facts frozen. */
function watched(pass, ran, breaches) {
  const run = (unit) => {
    for (const method of ["get", "find"]) {
      unit[method] = (fact) => {
        if (!pass.requires.includes(fact)) breaches.add(`${pass.name} reads ${fact}`);
        return FunctionUnit.prototype[method].call(unit, fact);
      };
    }
    const before = new Map(unit.facts);
    // SSA form is kept in the graph's instructions.
    if (!pass.provides.includes("ssa"))
      for (const [fact, value] of before) if (!LAZY_FACTS.includes(fact)) freeze(value);
    ran.add(pass);
    pass.run(unit);
    delete unit.get;
    delete unit.find;
    for (const [fact, value] of unit.facts) {
      if (value !== before.get(fact) && !pass.provides.includes(fact))
        breaches.add(`${pass.name} sets ${fact}`);
    }
  };
  return { ...pass, run };
}

test("each pass reads only the facts that it requires, and changes only those that it provides", () => {
  const ran = new Set();
  const breaches = new Set();
  const passes = defaultPipeline.passes.map((pass) => watched(pass, ran, breaches));
  const programs = [...loadFixtures(), { name: "chat.jsx", source: TRANSFORMED, options: {} }];
  for (const { name, source, options } of programs) {
    const environment = { ...EVERYTHING, ...options.environment };
    compile(source, { filename: name, passes, options: { ...options, environment } });
  }
  expect([...breaches].sort()).toEqual([]);
  expect(defaultPipeline.passes.filter((pass) => !ran.has(pass))).toEqual([]);
}, 60_000);
