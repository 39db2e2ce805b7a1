import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";

const PASS_PACKAGES = [
  "lower",
  "ssa",
  "optimize",
  "type-inference",
  "effects",
  "reactive-scopes",
  "validations",
  "transforms",
  "codegen",
];

const read = (path) => readFileSync(new URL(`../packages/${path}`, import.meta.url), "utf8");

function declared(name) {
  const { dependencies, peerDependencies } = JSON.parse(read(`${name}/package.json`));
  return Object.keys({ ...dependencies, ...peerDependencies });
}

/** The workspace packages that a package's sources import, by name or by a relative path. */
function imported(name) {
  const folder = new URL(`../packages/${name}/src/`, import.meta.url);
  const found = new Set();
  for (const file of readdirSync(folder, { recursive: true, encoding: "utf8" })) {
    if (!/\.tsx?$/.test(file)) continue;
    const imports = read(`${name}/src/${file}`).matchAll(/^(?:import|export|\}) .*?"(.+)";$/gm);
    for (const [line, source] of imports) {
      if (!/^import "|from "/.test(line)) continue;
      const path = new URL(source, new URL(file, folder)).pathname;
      if (source.startsWith("@rote/")) found.add(source);
      else if (source.startsWith(".")) found.add(`@rote/${/.*\/packages\/([^/]+)/.exec(path)[1]}`);
    }
  }
  found.delete(`@rote/${name}`);
  return [...found];
}

describe.each([...PASS_PACKAGES, "program"])("%s", (name) => {
  test("declares hir and no other workspace package", () => {
    expect(declared(name).filter((other) => other.startsWith("@rote/"))).toEqual(["@rote/hir"]);
  });

  test("imports hir and no other workspace package", () => {
    expect(imported(name)).toEqual(["@rote/hir"]);
  });
});

test("hir depends on no workspace package", () => {
  expect(imported("hir")).toEqual([]);
});
