import { Trait } from "@rote/hir";
import { expect, test } from "vitest";
import { analyse } from "../../effects/test/check.js";

const NAMES = ["Calls", "Stores", "Unsettled", "Hook", "Volatile", "Reruns"];

test.each([
  ["a read has none", "return [a.x];", "[a.x]", ""],
  ["a call passes its trait outward", "return [[Math.abs(a)]];", "[[Math.abs(a)]]", "Calls"],
  ["`new` calls", "return new Set(a);", "new Set(a)", "Calls"],
  ["a closure's body does not count", "return [() => a(b)];", "[() => a(b)]", ""],
  ["a read in a `try` keeps its order", "try { return [a.x]; } catch {}", "[a.x]", "Calls"],
  ["an assignment stores", "let x; b([x = a]); return x;", "[x = a]", "Calls Stores"],
  [
    "a value that is mutated later is unsettled",
    "const x = []; const y = [x]; x.push(a); return y;",
    "[x]",
    "Unsettled",
  ],
  ["it is settled after its last mutation", "const x = []; x.push(a); return [x];", "[x]", ""],
  ["a hook call must run", "return [useThing()];", "[useThing()]", "Calls Hook"],
  [
    "a memo that a guard replaces need not",
    "return useMemo(() => [a], [a]);",
    "useMemo(() => [a], [a])",
    "Calls",
  ],
  ["a changing module variable is read again", "return [turns];", "[turns]", "Calls Reruns"],
  ["the browser is volatile", "return [innerWidth];", "[innerWidth]", "Volatile"],
])("%s", (_name, body, expression, expected) => {
  const { unit, at } = analyse(body, "findTraits");
  const traits = unit.get("traits")[at(expression).id];
  expect(NAMES.filter((name) => traits & Trait[name]).join(" ")).toBe(expected);
});
