import { expect, test } from "vitest";
import { fateAfter } from "./check.js";

test.each([
  ["a parameter is an input", "return [a];", "[a]", "on a"],
  [
    "a path is read as far as the code reads it",
    "return [a.p.q, a.p.r];",
    "[a.p.q, a.p.r]",
    "on a.p.q, a.p.r",
  ],
  ["a prefix covers a longer path", "return [a.p.q, a.p];", "[a.p.q, a.p]", "on a.p"],
  ["an optional step stays optional", "return [a?.p];", "[a?.p]", "on a?.p"],
  ["a module constant is no input", "return [LIMIT];", "[LIMIT]", "on nothing"],
  [
    "a setter is no input",
    "const [, set] = useState(); return () => set(1);",
    "() => set(1)",
    "on nothing",
  ],
  [
    "a ref is no input",
    "const r = useRef(); return () => r.current.focus();",
    "() => r.current.focus()",
    "on nothing",
  ],
  [
    "a cached variable stands for its own inputs",
    "const x = [a]; return { x, b };",
    "{ x, b }",
    "on b, x",
  ],
  [
    "a hook call is evaluated ahead and compared",
    "return [useThing()];",
    "[useThing()]",
    "on lifted useThing()",
  ],
  ["a whole depends on the inputs of its parts", "return [[a], b];", "[[a], b]", "on a, b"],
  ["a part with fewer inputs keeps its own guard", "return [[a], b];", "[a]", "on a"],
  ["a part with the same inputs shares the guard", "return [[a], a];", "[a]", "Merged"],
  ["a run depends on what it reads", "const x = []; x.push(a.p); return x;", "run of x", "on a.p"],
  [
    "a read under a condition is not made early",
    "const x = []; if (b) x.push(a.p); return x;",
    "run of x",
    "on a, b",
  ],
  [
    "an input that is new in each render takes the guard",
    "const x = []; useState(x.length); x.push(a); return [x];",
    "[x]",
    "AlwaysInvalidates",
  ],
])("%s", (_name, body, scope, expected) => {
  expect(fateAfter("inferDependencies", body, scope)).toBe(expected);
});
