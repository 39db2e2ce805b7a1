import { test } from "vitest";
import { expectNoTestLost, ONE_HOUR } from "../support/suite.js";

test.for([
  ["@wordpress/compose", 110],
  ["@wordpress/dataviews", 420],
])("%s loses no passing test when it is compiled", { timeout: ONE_HOUR }, ([library, floor]) =>
  expectNoTestLost({ folder: "wordpress", library, floor }),
);
