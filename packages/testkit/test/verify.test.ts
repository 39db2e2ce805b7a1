import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { loadFixtures } from "../src/fixtures/fixture.js";
import { compare, randomProgram } from "../src/index.js";
import { randomScreen } from "../src/random/program.js";

const INSPECTED = { verify: true, profile: true, sharedRuntime: true };

let messages;
beforeEach(() => {
  messages = [];
  vi.stubGlobal("__roteSend", ({ message }) => message && messages.push(message));
});
afterEach(() => vi.unstubAllGlobals());

async function expectSilence({ source, options, mode, filename }) {
  expect(await compare(source, { filename, mode, options: { ...options, ...INSPECTED } })).toBe(
    null,
  );
  expect(messages).toEqual([]);
}

const seeds = (length) => Array.from({ length }, (_, index) => index + 1);

for (const { name, modes, ...fixture } of loadFixtures()) {
  test(`verify is silent on ${name}`, () =>
    expectSilence({ ...fixture, filename: name, mode: modes[0] }));
}

test.each(seeds(30))("verify is silent on the random program %i", (seed) =>
  expectSilence(randomProgram(seed)),
);

test.each(seeds(6))("verify is silent on the random screen %i", (seed) =>
  expectSilence(randomScreen(seed)),
);
