import { expect, test } from "vitest";
import { isComponentName, isHookName } from "../src/index.js";

test.each([
  ["useState", true, false],
  ["use3D", true, false],
  ["user", false, false],
  ["use", false, false],
  ["Card", false, true],
  ["Étiquette", false, true],
  ["_Card", false, false],
])("the name %s", (name, hook, component) => {
  expect([isHookName(name), isComponentName(name)]).toEqual([hook, component]);
});
