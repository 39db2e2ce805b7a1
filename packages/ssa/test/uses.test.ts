import { Op } from "@rote/hir";
import { instructionAt, runPasses } from "@rote/testkit";
import { describe, expect, test } from "vitest";

function usesIn(body, last = "eliminateRedundantPhis") {
  const source = `function useIt(a) { ${body} }`;
  const unit = runPasses(source, last);
  return { uses: unit.get("uses"), value: instructionAt(unit, source, "[1]") };
}

describe("the users of the variable that holds `[1]`", () => {
  test.each([
    ["none if it is not read", "const x = [1];", []],
    ["each read", "const x = [1]; a(x, x);", ["Load", "Load"]],
    ["a closure uses it through a capture", "const x = [1]; return () => x;", ["Capture"]],
    ["no read of a later version", "let x = [1]; a(x); x = 2; a(x);", ["Load"]],
    ["a phi comes last", "let x = [1]; if (a) x = a(x); return x;", ["Load", "Phi"]],
    ["a read in a loop, and no redundant phi", "const x = [1]; while (a()) a(x);", ["Load"]],
  ])("%s", (_name, body, expected) => {
    const { uses, value } = usesIn(body);
    expect(uses.of(uses.storeOf(value)).map(({ op }) => Op[op])).toEqual(expected);
  });
});

describe("the store of `[1]`", () => {
  test.each([
    ["a declaration", "const x = [1];", "x"],
    ["an assignment", "let y; y = [1];", "y"],
    ["none for an argument", "const x = a([1]);", undefined],
    ["none where it is taken apart", "const [x] = [1];", undefined],
  ])("%s", (_name, body, expected) => {
    const { uses, value } = usesIn(body);
    expect(uses.storeOf(value)?.name).toBe(expected);
  });
});
