import { expect, test } from "vitest";
import { compile, MODES, render } from "../src/index.js";
import { checkProgram, shrink } from "../src/random/check.js";
import { randomProgram } from "../src/random/program.js";

const range = (first, count) => Array.from({ length: count }, (_, index) => first + index);

test.each([
  [1, "text"],
  [101, "text"],
  [201, "text"],
  [301, "babel"],
])("100 programs from seed %i behave as their sources on the %s route", async (first, route) => {
  for (const seed of range(first, 100)) {
    const failure = await checkProgram(randomProgram(seed), route);
    expect(failure, `run \`pnpm fuzz --seeds ${seed}\` to shrink it`).toBeNull();
  }
});

test("those programs cover each mode and each kind of code", () => {
  const programs = range(1, 400).map((seed) => randomProgram(seed));
  expect(new Set(programs.map(({ mode }) => mode))).toEqual(new Set(MODES));
  const text = programs.map(({ source }) => source).join("");
  const wanted =
    "satisfies|enum |= useNest(|useEffect(|.current|useMemo(|finally|break label|loose.a +=";
  expect(wanted.split("|").filter((part) => !text.includes(part))).toEqual([]);
  const outputs = programs.slice(0, 40).map(({ source }) => compile(source).code);
  expect(outputs.filter((code) => /_list\d*\(/.test(code)).length).toBeGreaterThan(5);
});

test("a program runs without errors unless it throws on purpose", async () => {
  for (const seed of range(1, 50)) {
    const { source, mode } = randomProgram(seed);
    const { lines } = await render(source, { mode });
    expect(lines.filter((line) => /ReferenceError|hydration failed/.test(line))).toEqual([]);
  }
});

test("the same seed gives the same program", () => {
  expect(randomProgram(7).source).toBe(randomProgram(7).source);
  expect(randomProgram(7).source).not.toBe(randomProgram(8).source);
});

test("the shrinker keeps a failure and little else", async () => {
  const fails = ({ source }) => source.includes("finally");
  const seed = range(1, 100).find(
    (each) => fails(randomProgram(each)) && randomProgram(each).source.length > 3000,
  );
  const small = await shrink(seed, async (program) =>
    fails(program) ? { kind: "wrong", detail: "" } : null,
  );
  expect(fails(small)).toBe(true);
  expect(small.source.length).toBeLessThan(900);
});
