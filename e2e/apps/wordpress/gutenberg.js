// What these tests take from the set-up of their own repository, which the packages leave out.
import "@testing-library/jest-dom/vitest";
import { beforeEach, expect, vi } from "vitest";

globalThis.wpVitest = {
  mockMatchMedia() {
    window.matchMedia = () =>
      Object.assign(new EventTarget(), { matches: false, addListener() {}, removeListener() {} });
  },
  mockCSSSupports() {
    window.CSS = { ...window.CSS, supports: () => false };
  },
};

globalThis.ResizeObserver = class {
  observe() {}
  unobserve() {}
  disconnect() {}
};

beforeEach(() => {
  vi.spyOn(console, "warn").mockClear();
});

expect.extend({
  toHaveWarned: ({ warn }) => ({
    pass: warn.mock.calls.length > 0,
    message: () => `The console warned ${warn.mock.calls.length} times`,
  }),
  toHaveWarnedWith({ warn }, ...expected) {
    return {
      pass: warn.mock.calls.some((call) => this.equals(call, expected)),
      message: () => `The console warned with ${JSON.stringify(warn.mock.calls)}`,
    };
  },
});
