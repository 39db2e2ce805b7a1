import { pathText } from "@rote/hir";
import { runPasses, sourceOf } from "@rote/testkit";
import { expect, test } from "vitest";

function listsOf(body) {
  const source = `let count = 0; const bump = () => count++; function useA(a, b) {\n${body}\n}`;
  return runPasses(source, "findDependencyLists")
    .get("dependencyLists")
    .map(({ missing, extra, suppressed }) => ({
      missing: missing.map(pathText),
      extra: extra.map((entry) => sourceOf(source, entry)),
      suppressed,
    }));
}

test.each([
  ["the shortest paths, once", "useMemo(() => [a.x.y, a.x, b?.z, b.z], []);", ["a.x", "b?.z"]],
  ["reads in nested functions", "useEffect(() => () => f(() => a), []);", ["a"]],
  ["a ref, not what it holds", "useEffect(() => f(a.current.x), []);", ["a"]],
  ["a copy of a changing module variable", "const c = count; useMemo(() => c, []);", ["c"]],
  ["a copy of the browser's state", "const c = window.name; useMemo(() => c, []);", ["c"]],
  ["a variable with two values", "let c = 1; if (a) c = 2; useMemo(() => c, []);", ["c"]],
  [
    "a choice of setters",
    "const [, x] = useState(), [, y] = useState(); const c = a ? x : y; useMemo(() => c, []);",
    ["c"],
  ],
  ["what a list in a variable leaves out", "const list = [a]; useMemo(() => a + b, list);", ["b"]],
  ["everything, for an unknown list", "useMemo(() => a, b);", ["a"]],
  ["a callback from outside", "useEffect(a, []);", ["a"]],
  ["what a custom hook's list leaves out", "useAsync(() => a + b, [a]);", ["b"]],
  ["nothing without a list", "useEffect(() => f(a));", []],
  [
    "nothing for a memo that never changes",
    "const c = useMemo(() => [], []); useEffect(() => f(c), []);",
    [],
  ],
  [
    "nothing for stable functions in a cycle",
    "function x() { y(); } function y() { x(); } useEffect(() => x(), []);",
    [],
  ],
])("misses %s", (_name, body, missing) => {
  expect(listsOf(body).at(-1).missing).toEqual(missing);
});

test("finds the entries that are not needed", () => {
  expect(listsOf("useMemo(() => a.x, [a.x, a.y, b, f(b)]);")[0].extra).toEqual(["a.y", "b"]);
});

test("a comment suppresses only its own call", () => {
  const comment = "// eslint-disable-line react-hooks/exhaustive-deps";
  const lists = listsOf(`useEffect(f, []); ${comment}\nuseEffect(f, []);`);
  expect(lists.map(({ suppressed }) => suppressed)).toEqual([true, false]);
});
