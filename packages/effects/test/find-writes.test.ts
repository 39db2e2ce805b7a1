import { expect, test } from "vitest";
import { analyse } from "./check.js";

/** Where the target of each write came from. */
function rootsOf(body) {
  const { unit, textOf } = analyse(body, "findWrites");
  return unit
    .get("writes")
    .map(
      ({ root, frozenBy, throughRef }) =>
        textOf(root) +
        (frozenBy === null ? "" : `, frozen by ${textOf(frozenBy)}`) +
        (throughRef ? ", through a ref" : ""),
    );
}

test.each([
  ["follows a path to its parameter", "a.x.y = 1;", ["a"]],
  ["counts a delete", "delete a.x;", ["a"]],
  ["follows an alias to state", "const [x] = useState(); const y = x; y.n = 1;", ["useState()"]],
  ["counts a push to a module's array", "LIMIT.push(1);", ["LIMIT"]],
  ["sees that a copy shares its items", "const x = [...a]; x[0].n = 1;", ["a"]],
  [
    "names the hook that froze a local",
    "const x = {}; useThing(x); x.n = 1;",
    ["{}, frozen by useThing(x)"],
  ],
  [
    "names the element that froze a local",
    "const x = {}; <p x={x} />; x.n = 1;",
    ["{}, frozen by <p x={x} />"],
  ],
  ["marks a write to a ref", "useRef().current = 1;", ["useRef(), through a ref"]],
  ["looks into closures", "return () => { a.n = 1; };", ["a"]],
  ["allows changes to a copy itself", "const x = [...a]; x.push(1); x.n = 1;", []],
  ["allows a write before the freeze", "const x = {}; x.n = 1; useThing(x);", []],
  ["allows a closure its own objects", "return () => { const x = {}; x.n = 1; };", []],
  ["does not count an unknown call", "b(a);", []],
])("%s", (_name, body, expected) => expect(rootsOf(body)).toEqual(expected));
