import { expect, test } from "vitest";
import { isCompiled } from "./config.js";

const SAMPLES = {
  compose: "/compose/hooks/use-focus-outside/index",
  dataviews: "/dataviews/components/dataviews-layouts/utils/item-click-wrapper",
};

test("the source is compiled only when asked", async () => {
  const sample = await import(/* @vite-ignore */ SAMPLES[process.env.LIBRARY]);
  expect(/\] \?\?=/.test(Object.values(sample).join())).toBe(isCompiled);
});
