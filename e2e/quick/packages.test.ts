// Unpacks each package where it can reach only what it declares. Needs no network.
import {
  cpSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { isBuiltin } from "node:module";
import { dirname, join } from "node:path";
import { publint } from "publint";
import { formatMessage } from "publint/utils";
import ts from "typescript";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { entriesOf, packAll, PACKAGES, readJson, temporaryFolder } from "../support/pack.js";
import { CHECKOUT, run } from "../support/run.js";

const store = temporaryFolder("packages");
const project = join(store, "project");
const unpacked = (name) => join(store, "unpacked", name);
const declaredBy = (manifest) =>
  Object.keys({ ...manifest.dependencies, ...manifest.peerDependencies });

function link(into, name, target) {
  const path = join(into, "node_modules", name);
  mkdirSync(dirname(path), { recursive: true });
  symlinkSync(realpathSync(target), path, "junction");
}

let tarballs;

beforeAll(async () => {
  tarballs = await packAll(store);
  for (const [name, tarball] of Object.entries(tarballs)) {
    mkdirSync(unpacked(name), { recursive: true });
    await run(unpacked(name), ["tar", "-xzf", tarball, "--strip-components=1"]);
    link(project, name, unpacked(name));
  }
  for (const { folder, manifest } of PACKAGES) {
    for (const name of declaredBy(manifest)) {
      const target = name.startsWith("@rote/")
        ? unpacked(name)
        : join(folder, "node_modules", name);
      link(unpacked(manifest.name), name, target);
    }
  }
  link(project, "@babel/core", join(CHECKOUT, "node_modules/@babel/core"));
  link(project, "vite", join(CHECKOUT, "packages/unplugin/node_modules/vite"));
  cpSync(join(CHECKOUT, "examples"), project, { recursive: true });
  writeFileSync(join(project, "package.json"), '{ "type": "module" }');
}, 120_000);

afterAll(() => rmSync(store, { recursive: true }));

describe.each(PACKAGES.map(({ manifest }) => manifest.name))("%s", (name) => {
  const pkgDir = unpacked(name);

  test("is a complete package, with no trace of the workspace", async () => {
    const tarball = new Uint8Array(readFileSync(tarballs[name])).buffer;
    const { messages, pkg } = await publint({ pack: { tarball }, level: "warning" });
    expect(messages.map((message) => formatMessage(message, pkg))).toEqual([]);
    expect(JSON.stringify(pkg)).not.toContain("workspace:");
    expect(readdirSync(pkgDir)).toEqual(expect.arrayContaining(["LICENSE", "README.md"]));
    expect(pkg.version).toBe(PACKAGES[0].manifest.version);
  });

  test("declares all that its code and its types import", () => {
    const allowed = [name, ...declaredBy(readJson(pkgDir, "package.json"))];
    const isDeclared = (source) =>
      source.startsWith(".") ||
      isBuiltin(source) ||
      allowed.some((it) => `${source}/`.startsWith(`${it}/`));
    const undeclared = readdirSync(join(pkgDir, "dist"), { recursive: true })
      .filter((file) => /\.c?[jt]s$/.test(file))
      .flatMap((file) => {
        const text = readFileSync(join(pkgDir, "dist", file), "utf8");
        const { importedFiles } = ts.preProcessFile(text, true, true);
        return importedFiles
          .filter(({ fileName }) => !isDeclared(fileName))
          .map(({ fileName }) => `${file}: ${fileName}`);
      });
    expect(undeclared).toEqual([]);
  });
});

test("every entry gives the same exports to `import` and to `require`", async () => {
  const script = `
    import assert from "node:assert";
    import { createRequire } from "node:module";
    const require = createRequire(import.meta.url);
    for (const entry of process.argv.slice(1)) {
      const required = require(entry);
      const names = required.__esModule ? Object.keys(required).sort() : ["default"];
      assert.deepEqual(names, Object.keys(await import(entry)), entry);
      console.log(entry);
    }`;
  const entries = PACKAGES.flatMap(({ manifest }) => entriesOf(manifest));
  const printed = await run(project, ["node", "--input-type=module", "-e", script, ...entries]);
  expect(printed.trim().split("\n")).toEqual(entries);
});

test.each(["rote-compiler", "@rote/cli"])("%s has the command", async (name) => {
  const command = join(unpacked(name), readJson(unpacked(name), "package.json").bin.rote);
  const output = await run(project, ["node", command, "compile", "Warnings.jsx"]);
  expect(output).toContain('from "react/compiler-runtime"');
});

test.each([
  ["print-ssa.js", /= Phi total/],
  [
    "find-mutations.js",
    /^items\.push\("receipt"\) mutates cart\ndelete user\.coupon mutates user\n$/,
  ],
  ["pipeline-in-babel.js", /^line 2: `alert` opens a dialog during render\n$/],
  ["pipeline-in-vite.js", /Warnings\.jsx:2:33: error: `alert` opens a dialog during render/],
  ["replace-type-inference.js", /^money depends on cents and locale\nmoney depends on cents\n$/],
])("the example %s", async (file, expected) => {
  expect(await run(project, ["node", file])).toMatch(expected);
});
