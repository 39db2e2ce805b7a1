import { expect, test } from "vitest";
import { compile, MODES } from "../src/index.js";
import { checkProgram } from "../src/random/check.js";
import { randomScreen } from "../src/random/program.js";

const screens = Array.from({ length: 120 }, (_, index) => randomScreen(index + 1));

test.each([
  [1, "text"],
  [61, "babel"],
])("60 screens from seed %i behave as their sources on the %s route", async (first, route) => {
  for (let seed = first; seed < first + 60; seed++) {
    const failure = await checkProgram(screens[seed - 1], route);
    expect(failure, `run \`pnpm fuzz --screens --seeds ${seed}\` to shrink it`).toBeNull();
  }
});

test("those screens cover each mode and each kind of code", () => {
  expect(new Set(screens.map(({ mode }) => mode))).toEqual(new Set(MODES));
  const text = screens.map(({ source }) => source).join("");
  const wanted = [
    "flushSync(|await null|startTransition(|<Gate|<Store|useStore(|...rest|<Teller|<Frozen",
    ".forEach(|Array.from(|while (|.map(draw)|<Each|drawRow(todo, change|toModel|groups[|advance(",
  ].join("|");
  expect(wanted.split("|").filter((part) => !text.includes(part))).toEqual([]);
});

test.each(["_latch(", "_each(", "_steady("])("some of them are compiled to %s", (helper) => {
  expect(screens.some(({ source }) => compile(source).code.includes(helper))).toBe(true);
});
