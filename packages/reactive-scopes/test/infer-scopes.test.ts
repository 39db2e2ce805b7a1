import { ScopeKind } from "@rote/hir";
import { describe, expect, test } from "vitest";
import { scopesOf } from "./check.js";

describe("the scopes, inner ones first", () => {
  test.each([
    ["an allocation is one", "return [a];", ["[a]"]],
    [
      "so are a closure and an element",
      "const f = () => a; return <p f={f} />;",
      ["() => a", "<p f={f} />"],
    ],
    ["a read is none", "return a.x;", []],
    ["arithmetic is none", "return a * b;", []],
    ["a nested allocation has its own", "return { x: [a] };", ["[a]", "{ x: [a] }"]],
    ["an allocation in a handler has none", "return () => [a];", ["() => [a]"]],
    ["a value and its mutations are one run", "const x = []; x.push(a); return x;", ["run of x"]],
    [
      "separate mutations are separate runs",
      "const x = []; x.push(a); const y = []; y.push(b); return x || y;",
      ["run of x", "run of y"],
    ],
    [
      "overlapping runs merge",
      "const x = []; const y = []; x.push(a); y.push(b); return x || y;",
      ["run of x, y"],
    ],
    ["a loop is a run", "let n = 0; for (const x of a) n += x; return n;", ["run of n"]],
    [
      "a run yields only what is read later",
      "const x = []; const y = x; y.push(a); return x;",
      ["run of x"],
    ],
  ])("%s", (_name, body, expected) => {
    const { scopes, nameOf } = scopesOf(body, "inferScopes");
    expect(scopes.map(nameOf)).toEqual(expected);
  });
});

describe("the kind of the outermost scope", () => {
  test.each([
    ["a literal is guarded in place", "return [a];", "Expression"],
    ["so is a mutation within one expression", "return [a, b].sort();", "Expression"],
    ["a complete useMemo is manual", "return useMemo(() => [a], [a]);", "Manual"],
    ["a rest pattern has its own kind", "const { x, ...rest } = a; return rest;", "Rest"],
  ])("%s", (_name, body, expected) => {
    expect(ScopeKind[scopesOf(body, "inferScopes").scopes.at(-1).kind]).toBe(expected);
  });
});

test("a scope's parent is the one around it", () => {
  const { scopes, nameOf } = scopesOf("return { x: [a] };", "inferScopes");
  expect(scopes.map(({ parent }) => parent && nameOf(parent))).toEqual(["{ x: [a] }", null]);
});

test("a run holds the early returns among its statements", () => {
  const body = "const x = []; if (b) return null; x.push(a); return x;";
  const { scopes, textOf } = scopesOf(body, "inferScopes");
  expect(scopes.at(-1).returns.map(textOf)).toEqual(["return null;"]);
});
