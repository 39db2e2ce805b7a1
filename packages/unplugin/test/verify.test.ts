import { join } from "node:path";
import { afterEach, describe, expect, test, vi } from "vitest";
import { HOSTS, load, project, renderer } from "./hosts.js";

const FILES = {
  "main.js": 'export { Card } from "./Card.jsx";',
  "Card.jsx": `import { count } from "library";
    export function Card({ title }) { return <h1>{count(title)}</h1>; }`,
  "node_modules/library/index.js": "let calls = 0; export const count = () => ++calls;",
};

afterEach(() => {
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
});

describe.each(HOSTS)("%s", (name, build) => {
  test("follows ROTE_VERIFY, past any cache, and has no trace of it without", async () => {
    const root = project(FILES);
    const onDisk = { type: "filesystem", cacheDirectory: join(root, "cache") };
    let cache = name === "webpack" ? onDisk : undefined;
    async function codeWith(value) {
      vi.stubEnv("ROTE_VERIFY", value);
      const output = await build(root, {}, cache ? { cache } : {});
      cache = output.cache ?? cache;
      return output.code;
    }
    const plain = await codeWith(undefined);
    const render = renderer(load(await codeWith("1")).Card);
    const errors = vi.spyOn(console, "error").mockImplementation(() => {});
    expect([render(), render()].map(({ props }) => props.children)).toEqual([1, 2]);
    expect(errors.mock.calls).toEqual([[expect.stringContaining('`count` from "library"')]]);
    expect(await codeWith(undefined)).toBe(plain);
    expect(plain).not.toContain("_guards");
  });
});
