import { readdirSync, readFileSync } from "node:fs";
import ts from "typescript";
import { describe, expect, test } from "vitest";

/** Each may use those before it. */
const INTERFACES = ["edits", "pipeline", "hir", "guards", "knowledge"];

const PASS_PACKAGES = [
  "lower",
  "ssa",
  "optimize",
  "type-inference",
  "effects",
  "containment",
  "handlers",
  "summaries",
  "reactive-scopes",
  "validations",
  "transforms",
  "codegen",
];

const TOOLS = ["cli", "eslint-plugin", "unplugin", "playground"];

/** The workspace packages that each may use. No pass is among those of a pass. */
const ALLOWED = {
  ...Object.fromEntries(INTERFACES.map((name, index) => [name, INTERFACES.slice(0, index)])),
  ...Object.fromEntries(PASS_PACKAGES.map((name) => [name, INTERFACES])),
  options: INTERFACES,
  program: [...INTERFACES, "options"],
  compiler: [...INTERFACES, ...PASS_PACKAGES, "options", "program"],
  "babel-adapter": ["compiler"],
  runtime: [],
  ...Object.fromEntries(TOOLS.map((name) => [name, ["babel-adapter", "compiler", "runtime"]])),
};

/** These test and measure the others. */
const UNRESTRICTED = ["bench", "library-tests", "testkit"];

const read = (path) => readFileSync(new URL(`../packages/${path}`, import.meta.url), "utf8");

function declared(name) {
  const { dependencies, peerDependencies } = JSON.parse(read(`${name}/package.json`));
  return Object.keys({ ...dependencies, ...peerDependencies }).filter((other) =>
    other.startsWith("@rote/"),
  );
}

/** What a package's sources import of the workspace. A relative path out of it stays as it is. */
function imported(name) {
  const home = new URL(`../packages/${name}/`, import.meta.url);
  const found = new Set();
  for (const file of readdirSync(new URL("src", home), { recursive: true, encoding: "utf8" })) {
    if (!/\.tsx?$/.test(file)) continue;
    for (const { fileName } of ts.preProcessFile(read(`${name}/src/${file}`)).importedFiles) {
      const leaves = !new URL(fileName, new URL(`src/${file}`, home)).href.startsWith(home.href);
      if (fileName.startsWith(".") ? leaves : fileName.startsWith("@rote/")) found.add(fileName);
    }
  }
  found.delete(`@rote/${name}`);
  return [...found];
}

test("every package has a place in the layers", () => {
  const names = readdirSync(new URL("../packages", import.meta.url));
  expect([...Object.keys(ALLOWED), ...UNRESTRICTED].sort()).toEqual(names.sort());
});

describe.each(Object.entries(ALLOWED))("%s", (name, allowed) => {
  test("depends only on the layers below it", () => {
    expect(allowed.map((other) => `@rote/${other}`)).toEqual(
      expect.arrayContaining(declared(name)),
    );
  });

  test("imports just the packages that it declares, by their main entries", () => {
    expect(imported(name).sort()).toEqual(declared(name).sort());
  });
});
