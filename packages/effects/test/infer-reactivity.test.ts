import { expect, test } from "vitest";
import { analyse } from "./check.js";

test.each([
  ["what holds a parameter is reactive", "return [a];", true],
  ["constants are not", "return [LIMIT, 1];", false],
  ["state is", "return useState(0)[0];", true],
  ["a custom hook's result is", "return useThing();", true],
  ["a setter is not", "const [, set] = useState(a); return () => set(1);", false],
  ["a ref is not", "return useRef(a);", false],
  [
    "a reactive choice of stable values is",
    "const x = useRef(), y = useRef(); return a ? x : y;",
    true,
  ],
  ["a constant assigned under a reactive test is", "let x = 1; if (a) x = 2; return x;", true],
  ["one assigned under a constant test is not", "let x = 1; if (LIMIT) x = 2; return x;", false],
  ["a count of a reactive loop's turns is", "let x = 0; for (const _ of a) x++; return x;", true],
  [
    "an assignment that a throw can skip is",
    "let x = 1; try { a(); x = 2; } catch {} return x;",
    true,
  ],
  ["what a reactive value is pushed to is", "const x = []; x.push(a); return x;", true],
  ["what is mutated under a reactive test is", "const x = []; if (a) x.push(1); return x;", true],
  ["a closure that reads a parameter is", "return () => a;", true],
  ["a volatile value is", "return Date.now();", true],
])("%s", (_name, body, expected) => {
  const { unit, result } = analyse(body, "inferReactivity");
  expect(unit.get("reactivity")[result.id]).toBe(expected);
});
