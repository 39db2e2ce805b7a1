import { EffectKind, originOf, Ownership } from "@rote/hir";
import { describe, expect, test } from "vitest";
import { analyse } from "./check.js";

/** The effects of one expression, as "kind target" or "kind target <- source". */
function effectsAt(body, place) {
  const { unit, at, textOf } = analyse(`const x = { n: 0 }, list = []; ${body}`, "inferEffects");
  return unit
    .get("effects")
    .list.filter((effect) => effect.at === at(place))
    .map(({ kind, target, source }) => {
      const from = source === target ? "" : ` <- ${textOf(originOf(source))}`;
      return `${EffectKind[kind]} ${textOf(originOf(target))}${from}`;
    });
}

describe("the effects of an expression, where x is `{ n: 0 }` and list is `[]`", () => {
  test.each([
    ["an array holds its items", "[x]", ["Capture [x] <- { n: 0 }"]],
    ["holding a frozen value is no effect", "[a]", []],
    [
      "a choice may be either side",
      "a ? x : list",
      ["Alias a ? x : list <- { n: 0 }", "Alias a ? x : list <- []"],
    ],
    [
      "push changes the list alone, and keeps the item",
      "list.push(x)",
      ["Mutate []", "Capture [] <- { n: 0 }"],
    ],
    ["pushing a primitive only changes the list", "list.push(1)", ["Mutate []"]],
    ["an element freezes its props", "<p x={x} />", ["Freeze { n: 0 }"]],
    ["a hook freezes its arguments", "useThing(x)", ["Freeze { n: 0 }"]],
    ["a function that only reads has none", "Object.keys(x)", []],
    ["an unknown call has none on frozen values", "a(b)", []],
  ])("%s", (_name, expression, expected) => {
    expect(effectsAt(`return ${expression};`, expression).sort()).toEqual(expected.sort());
  });

  test("an unknown call may change all that its argument holds", () => {
    expect(effectsAt("list.push(x); a(list);", "a(list)")).toContain("MutateTransitive []");
  });
});

describe("who owns the result", () => {
  test.each([
    ["arithmetic gives a primitive", "return a * 2;", "Primitive"],
    ["a parameter's property is frozen", "return a.x;", "Frozen"],
    ["state is frozen", "return useState({})[0];", "Frozen"],
    ["a module's value is frozen", "return LIMIT;", "Frozen"],
    ["an element is frozen", "return <p />;", "Frozen"],
    ["a new array of frozen values is shallow", "return [a, b];", "Shallow"],
    ["a copy of a frozen object is shallow", "return { ...a };", "Shallow"],
    ["an item of a shallow array is frozen", "return [a, b][0];", "Frozen"],
    ["a new object stays mutable within an array", "return [{}][0];", "Mutable"],
  ])("%s", (_name, body, expected) => {
    const { unit, result } = analyse(body, "inferEffects");
    expect(Ownership[unit.get("effects").ownership[result.id]]).toBe(expected);
  });
});

describe("whether the result may be a new object", () => {
  test.each([
    ["a literal is", "[a]", true],
    ["a closure is", "() => a", true],
    ["an element is", "<p />", true],
    ["a property is not", "a.x", false],
    ["a known primitive is not", "Math.max(a, b)", false],
  ])("%s", (_name, expression, expected) => {
    const { unit, result } = analyse(`return ${expression};`, "inferEffects");
    expect(unit.get("effects").allocates[result.id]).toBe(expected);
  });
});
