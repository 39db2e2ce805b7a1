import { expect, test, vi } from "vitest";
import { own } from "../src/own.js";

// What a second copy of React's production build holds while the app's own copy renders.
vi.mock("react", () => ({
  __CLIENT_INTERNALS_DO_NOT_USE_OR_WARN_USERS_THEY_CANNOT_UPGRADE: { H: null },
}));

test("in production, the cache is the hook's even if the runtime has another React", () => {
  const cache = [null, null];
  expect(own(() => cache, 2, "owner")).toBe(cache);
});
