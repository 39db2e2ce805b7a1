import { join } from "node:path";
import { FileHost, MAX_SOURCE_LENGTH, Project, transform } from "@rote/babel-adapter";
import { describe, expect, test, vi } from "vitest";
import { folder, write } from "./folder.js";
import { ROUTES } from "./support.js";

const CARD = `import { label } from "./words";
export function Card({ title }) { return <h1>{label(title)}</h1>; }`;
const PURE = "export const label = (text) => text;";
const CHANGING = `export let mark = "";
export const label = (text) => text + mark;
export function shout() { mark = "!"; }`;

describe.each(ROUTES)("%s", (_route, compile) => {
  const compileIn = (root, options = {}) =>
    compile(CARD, { filename: join(root, "Card.tsx"), ...options });
  const outputWith = (words) => compileIn(folder({ "words.ts": words }));

  test("follows imports", () => expect(outputWith(CHANGING)).not.toBe(outputWith(PURE)));

  test.each([
    ["is edited", { "words.ts": PURE }],
    ["appears", {}],
    ["takes another's place", { "words/index.ts": PURE }],
  ])("notices at once when a file %s", (_name, files) => {
    const root = folder(files);
    const before = compileIn(root);
    write(root, { "words.ts": CHANGING });
    expect(compileIn(root)).toBe(outputWith(CHANGING));
    expect(compileIn(root)).not.toBe(before);
  });

  test.each([
    ["does not parse", `${CHANGING} §`],
    ["is huge", CHANGING.padEnd(MAX_SOURCE_LENGTH + 1)],
  ])("takes an import that %s for a missing one", (_name, words) => {
    expect(outputWith(words)).toBe(compileIn(folder({})));
  });

  test("reads and resolves nothing with `followImports` off", () => {
    const spies = ["read", "resolve"].map((method) => vi.spyOn(FileHost.prototype, method));
    const root = folder({ "words.ts": CHANGING });
    const calls = () => spies.map((spy) => spy.mock.calls.length > 0);
    compileIn(root, { followImports: false });
    expect(calls()).toEqual([false, false]);
    compileIn(root);
    expect(calls()).toEqual([true, true]);
    vi.restoreAllMocks();
  });
});

test("`transform` lists the files that it consulted", () => {
  const root = folder({ "words/index.ts": 'export * from "./all";', "words/all.ts": PURE });
  const { dependencies } = transform(CARD, { filename: join(root, "Card.tsx") });
  expect(dependencies.sort()).toEqual([join(root, "words/all.ts"), join(root, "words/index.ts")]);
});

test("a given project takes the place of the disk", () => {
  const project = new Project({ resolve: () => "memory.ts", read: () => PURE });
  const filename = join(folder({ "words.ts": PURE }), "Card.tsx");
  expect(transform(CARD, { filename, project }).dependencies).toEqual(["memory.ts"]);
});
