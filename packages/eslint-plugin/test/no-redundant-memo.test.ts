import typescript from "typescript-eslint";
import { describe, expect, test } from "vitest";
import { applySuggestion, HOSTS, linterFor } from "./lint.js";

const component = (
  value,
  before = "",
) => `import React, { useCallback, useEffect, useMemo } from "react";
function List({ rows, extra, pick }) {
  ${before}
  const value = ${value};
  return <Table value={value} />;
}`;

describe.each(HOSTS)("ESLint $major", ({ Linter }) => {
  const config = { languageOptions: { parser: typescript.parser } };
  const lint = (source) =>
    linterFor(Linter)(source, ["no-redundant-memo"], { config, filename: "a.tsx" });

  test.each([
    ["useMemo(() => rows.filter(Boolean), [rows])", "rows.filter(Boolean)"],
    ["useMemo(() => ({ rows }), [rows])", "{ rows }"],
    ["React.useMemo(() => { return [rows]; }, [rows])", "[rows]"],
    ["useCallback((id) => pick(id), [pick])", "(id) => pick(id)"],
    ["useCallback((id) => pick(id), [pick]) as Pick", "((id) => pick(id)) as Pick"],
  ])("%s becomes %s", (call, plain) => {
    const [message, ...others] = lint(component(call));
    expect(others).toEqual([]);
    expect(applySuggestion(component(call), message)).toBe(component(plain));
  });

  test.each([
    ["a type argument", "useMemo<Row[]>(() => [rows], [rows])"],
    ["several statements", "useMemo(() => { const all = [rows]; return { all }; }, [rows])"],
  ])("offers no suggestion that would lose %s", (_name, call) => {
    expect(lint(component(call)).map(({ suggestions }) => suggestions)).toEqual([undefined]);
  });

  test.each([
    ["a call with a comment in it", component("useMemo(() => [rows], /* hot */ [rows])")],
    ["a list that forces a new value", component("useMemo(() => [rows], [rows, extra])")],
    ["a list that leaves a value out", component("useMemo(() => [rows, extra], [rows])")],
    ["a value that Rote would not cache", component("useMemo(() => [Math.random()], [])")],
    ["a function that is opted out", component("useMemo(() => [rows], [rows])", '"use no memo";')],
  ])("keeps %s", (_name, source) => {
    expect(lint(source)).toEqual([]);
  });
});
