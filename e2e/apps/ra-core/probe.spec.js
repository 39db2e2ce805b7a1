import { useLoading } from "ra-core";
import { expect, test } from "vitest";

test("the source is compiled only when asked", () => {
  expect(/\] \?\?=/.test(String(useLoading))).toBe(process.env.SETUP === "compiled");
});
