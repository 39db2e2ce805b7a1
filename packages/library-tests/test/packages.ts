// Loads the real packages, each with the React that the test kit renders with.
import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { loadDom } from "@rote/testkit";

const largeManifest = new URL("../large/package.json", import.meta.url);
const LARGE = Object.keys(JSON.parse(readFileSync(largeManifest, "utf8")).devDependencies);

/** Node looks in `large` first, and then in this package. */
const require = createRequire(largeManifest);

const hasLargePackages = existsSync(new URL("../large/node_modules", import.meta.url));

export function isInstalled(source: string): boolean {
  return hasLargePackages || !LARGE.some((name) => `${source}/`.startsWith(`${name}/`));
}

/** Libraries look for a browser as they load. */
function pretendBrowser(): void {
  const { window } = loadDom();
  for (const name of ["Element", "HTMLElement", "SVGElement", "ShadowRoot", "getComputedStyle"]) {
    globalThis[name] ??= window[name];
  }
  globalThis.self ??= window;
  globalThis.requestAnimationFrame ??= (callback) => setTimeout(callback, 0);
  globalThis.cancelAnimationFrame ??= clearTimeout;
  window.scrollTo = (): void => {};
  window.matchMedia ??= () => ({ matches: false, addEventListener() {}, removeEventListener() {} });
}

/** Those whose methods the description of Day.js includes. */
const DAYJS_PLUGINS = ["utc", "timezone", "relativeTime", "isToday", "isTomorrow", "isYesterday"];

export function load(source: string): ReturnType<typeof require> {
  pretendBrowser();
  const exports = require(source);
  if (source === "dayjs")
    for (const name of DAYJS_PLUGINS) exports.extend(require(`dayjs/plugin/${name}`));
  return exports;
}
