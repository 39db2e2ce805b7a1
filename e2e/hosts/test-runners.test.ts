import { beforeAll, expect, test } from "vitest";
import { App, packed } from "../support/app.js";
import { checkInvalidation } from "../support/caches.js";
import { COMPILED } from "../support/shop.js";

const app = new App("test-runners");
beforeAll(() => app.install(packed("@rote/unplugin", "@rote/babel-adapter")));

async function rendersUnder(command, env) {
  const [, renders] = /rendered again: (\d,\d,\d)/.exec(await app.run(command, env));
  return renders.split(",").map(Number);
}

test.each(["vitest run", "jest"])(
  "`%s` runs compiled code, and its cache follows Rote",
  (command) => checkInvalidation(app, "@rote/compiler", (env) => rendersUnder(command, env)),
);

test("`jest --coverage` runs compiled code", async () => {
  expect(await rendersUnder("jest --coverage")).toEqual(COMPILED.pick);
});

test.each([
  ["jest --testRegex jest.mocked", {}],
  ["vitest run", { ONLY: "src/vi.mocked.jsx" }],
])("`%s` takes a component in a mock's factory", async (command, env) => {
  expect(await app.run(command, env)).toMatch(/Tests:? +1 passed/);
});
