import { test } from "vitest";
import { expectNoTestLost, ONE_HOUR } from "../support/suite.js";

test("ra-core loses no passing test when it is compiled", { timeout: ONE_HOUR }, () =>
  expectNoTestLost({ folder: "ra-core", library: "ra-core", floor: 1200 }),
);
