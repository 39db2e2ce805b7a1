// Tools that read the shape of the code must make the same of it with Rote as without.
import { beforeAll, describe, expect, test } from "vitest";
import { App, packed } from "../support/app.js";

const app = new App("shapes");
// Reanimated's plugins need no React Native.
const NPM = ["npm", "install", "--no-audit", "--no-fund", "--prefer-offline", "--legacy-peer-deps"];
beforeAll(() => app.install(packed("rote-compiler"), NPM));

const ROUTES = ["before", "after", "preset", "text"];

async function observe(name, route, plugin = "") {
  const printed = await app.run(`node observe.mjs ${name} ${route} ${plugin}`.trim());
  return JSON.parse(printed.split("\n").find((line) => line.startsWith('{"isCompiled')));
}

describe.each([
  ["styled-jsx", "", /<li class="jsx-\w+">.*li\.jsx-\w+\{color:green/, ROUTES],
  ["lingui", "", /Hello Tea.*Pick b/, ROUTES],
  ["formatjs", "", /Hello Tea.*Pick b/, ROUTES],
  ["compiled", "", /font-weight:bold/, ROUTES],
  ["worklets", "reanimated-3", /function bump/, ROUTES],
  ["worklets", "worklets-0.5", /function bump/, ROUTES],
  ["worklets", "worklets-0.10", /function bump/, ROUTES],
  ["worklets", "worklets-0.14", /function bump/, ROUTES],
  ["require", "", /the dark part/, ["before", "text"]],
  ["vite", "", /dark\.svg.*parts\/light\.js/, ["text"]],
])("%s %s", (name, plugin, evidence, routes) => {
  let expected;
  beforeAll(async () => {
    expected = (await observe(name, "without", plugin)).made;
    expect(expected.join()).toMatch(evidence);
  });

  test.each(routes)("with Rote: %s", async (route) => {
    expect(await observe(name, route, plugin)).toEqual({ isCompiled: true, made: expected });
  });
});
