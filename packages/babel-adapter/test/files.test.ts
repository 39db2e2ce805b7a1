import { rmSync, symlinkSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { FileHost, MAX_SOURCE_LENGTH } from "@rote/babel-adapter";
import { describe, expect, test } from "vitest";
import { folder, write } from "./folder.js";

const PATHS = '{ "compilerOptions": { "paths": { "@/*": ["./src/*"] } } }';

describe("an import names", () => {
  test.each([
    ["a file", "./a", "src/a.ts", {}],
    ["the TypeScript behind `.js`", "./a.js", "src/a.tsx", {}],
    ["an index", "./a", "src/a/index.jsx", {}],
    ["a path of tsconfig.json", "@/a", "src/a.ts", { "tsconfig.json": PATHS }],
    ["a path of jsconfig.json", "@/a", "src/a.js", { "jsconfig.json": PATHS }],
    ["a package's import", "#a", "src/a.js", { "package.json": '{"imports":{"#a":"./src/a.js"}}' }],
  ])("%s", (_name, specifier, target, config) => {
    const root = folder({ [target]: "", ...config });
    expect(new FileHost().resolve(specifier, join(root, "src/App.jsx"))).toBe(join(root, target));
  });

  test("a linked package of the workspace", () => {
    const root = folder({
      "ui/package.json": '{ "exports": { "import": "./main.ts" } }',
      "ui/main.ts": "",
      "node_modules/.keep": "",
    });
    symlinkSync(join(root, "ui"), join(root, "node_modules/ui"), "junction");
    expect(new FileHost().resolve("ui", join(root, "App.jsx"))).toBe(join(root, "ui/main.ts"));
  });

  test.each([
    ["a package", "library", { "node_modules/library/index.js": "" }],
    ["a built-in", "node:fs", {}],
    ["an asset", "./a.css", { "a.css": "" }],
    ["declarations", "./a.d.ts", { "a.d.ts": "" }],
    ["a query", "./a.js?raw", { "a.js": "" }],
    ["a missing file", "./a", {}],
    ["an empty specifier", "", {}],
    ["a broken tsconfig.json", "@/a", { "tsconfig.json": "{ broken", "src/a.ts": "" }],
  ])("nothing, for %s", (_name, specifier, files) => {
    expect(new FileHost().resolve(specifier, join(folder(files), "App.jsx"))).toBeNull();
  });
});

test("a file is read without its byte order mark", () => {
  expect(new FileHost().read(join(folder({ "a.js": "\uFEFFa" }), "a.js"))).toBe("a");
});

test("what is missing, huge or a folder is not read", () => {
  const root = folder({ "huge.js": "", "folder.js/a.js": "" });
  truncateSync(join(root, "huge.js"), MAX_SOURCE_LENGTH + 1);
  const texts = ["missing.js", "huge.js", "folder.js"].map((name) =>
    new FileHost().read(join(root, name)),
  );
  expect(texts).toEqual([null, null, null]);
});

test("answers stay the same until they are refreshed", () => {
  const root = folder({ "a.js": "1", "b/index.js": "" });
  const [host, a] = [new FileHost(), join(root, "a.js")];
  const answers = () => [host.read(a), host.resolve("./b", a), host.resolve("./c", a)];
  const before = answers();
  write(root, { "a.js": "2", "c.js": "" });
  rmSync(join(root, "b"), { recursive: true });
  expect(answers()).toEqual(before);
  host.refreshTexts();
  host.refreshImports();
  expect(answers()).toEqual(["2", null, join(root, "c.js")]);
});
