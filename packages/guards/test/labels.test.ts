import { pathText, SlotRole } from "@rote/hir";
import { compile, sourceOf } from "@rote/testkit";
import { expect, test } from "vitest";

/** Each slot of a cache that holds no mark of its owner, as "role content". */
function labelsOf(body, environment = {}) {
  const source = `import { useMemo } from "react"; function useIt(a, b) { useThing(); ${body} }`;
  const { code, units } = compile(source, { options: { compilationMode: "all", environment } });
  const labels = units[0].get("slotLabels").get(null) ?? [];
  expect(Number(/_c\((\d+)\)/.exec(code)?.[1] ?? 0)).toBe(labels.length);
  const textOf = (content) => {
    if (content === null) return "";
    if ("steps" in content) return pathText(content);
    return "op" in content ? sourceOf(source, content) : content.name;
  };
  return {
    slots: labels.map(({ role, content }) => `${SlotRole[role]} ${textOf(content)}`.trim()),
    subjects: labels.map(({ subject }) => textOf(subject)),
  };
}

test.each([
  ["a function with no guard has no slot", "return a;", []],
  ["inputs follow the state", "return [a.x, b];", ["State", "Input a.x", "Input b"]],
  ["a guard with no input keeps a slot for one", "return [];", ["State", "Input"]],
  [
    "a lifted part is labelled with its expression",
    "return [useThing(a)];",
    ["State", "Input useThing(a)"],
  ],
  [
    "a manual memo is labelled with its list",
    "return useMemo(() => [a], [a, b]);",
    ["State", "Input a", "Input b"],
  ],
  [
    "a run's one object is kept in its state",
    "const x = []; x.push(a); return x;",
    ["State", "Input a"],
  ],
  [
    "each of a run's results has a slot",
    "const x = [], y = []; x.push(a); y.push(a); useThing(x, y);",
    ["State", "Input a", "Result x", "Result y"],
  ],
  [
    "a rest object compares the object that it is taken from",
    "const { x, ...rest } = a; return rest;",
    ["State", "Input a"],
  ],
])("%s", (_name, body, expected) => expect(labelsOf(body).slots).toEqual(expected));

test("each slot names the value that it serves", () => {
  const { subjects } = labelsOf("useThing([a]); return { b };");
  expect(subjects).toEqual(["[a]", "[a]", "{ b }", "{ b }"]);
});

test("the source's version comes first, and serves the whole cache", () => {
  expect(labelsOf("return [a];", { enableResetCacheOnSourceFileChanges: true })).toEqual({
    slots: ["Version", "State", "Input a"],
    subjects: ["", "[a]", "[a]"],
  });
});
