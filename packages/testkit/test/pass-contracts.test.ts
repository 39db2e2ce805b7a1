import { defaultPipeline } from "@rote/babel-adapter";
import { DEFAULT_ENVIRONMENT } from "@rote/hir";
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

/** The pass, noting each use of a fact that it does not declare. */
function watched(pass, ran, breaches) {
  const run = (unit) => {
    const { get, set } = unit;
    unit.get = (fact) => {
      const isDeclared = pass.requires.includes(fact) || pass.provides.includes(fact);
      if (!isDeclared) breaches.add(`${pass.name} reads ${fact}`);
      return get.call(unit, fact);
    };
    unit.set = (fact, value) => {
      if (!pass.provides.includes(fact)) breaches.add(`${pass.name} sets ${fact}`);
      set.call(unit, fact, value);
    };
    ran.add(pass);
    pass.run(unit);
    Object.assign(unit, { get, set });
  };
  return { ...pass, run };
}

test("each pass declares the facts that it reads and sets", () => {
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
