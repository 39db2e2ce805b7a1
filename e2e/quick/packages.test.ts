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
/** Has `rote-compiler` and no other of Rote's packages. */
const rootOnly = join(store, "root-only");
const unpacked = (name) => join(store, "unpacked", name);
const declaredBy = (manifest) =>
  Object.keys({ ...manifest.dependencies, ...manifest.peerDependencies });

function link(into, name, target) {
  const path = join(into, "node_modules", name);
  mkdirSync(dirname(path), { recursive: true });
  symlinkSync(realpathSync(target), path, "junction");
}

const runModule = (folder, text, ...args) =>
  run(folder, ["node", "--input-type=module", "-e", text, ...args]);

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
  link(rootOnly, "rote-compiler", unpacked("rote-compiler"));
  link(rootOnly, "@babel/core", join(CHECKOUT, "node_modules/@babel/core"));
  link(rootOnly, "vite", join(CHECKOUT, "packages/unplugin/node_modules/vite"));
  for (const folder of [project, rootOnly]) {
    link(folder, "@babel/parser", join(CHECKOUT, "node_modules/@babel/parser"));
    cpSync(join(CHECKOUT, "examples"), folder, { recursive: true });
    writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
  }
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
      const imported = Object.keys(await import(entry));
      const isItsDefault = !required.__esModule && imported.includes("default");
      assert.deepEqual(isItsDefault ? ["default"] : Object.keys(required).sort(), imported, entry);
      console.log(entry);
    }`;
  const entries = PACKAGES.flatMap(({ manifest }) => entriesOf(manifest));
  const printed = await runModule(project, script, ...entries);
  expect(printed.trim().split("\n")).toEqual(entries);
});

test.each(["rote-compiler", "@rote/babel-adapter"])(
  "%s reads the disk, except in a browser",
  async (name) => {
    writeFileSync(join(project, "words.js"), "export const label = (text) => text;");
    const script = `
    import { transform } from "${name}";
    const source = 'import { label } from "./words"; export const A = ({ a }) => <p>{label(a)}</p>;';
    console.log(transform(source, { filename: "A.jsx" }).dependencies.length);`;
    const inBrowser = ["node", "--conditions=browser", "--input-type=module", "-e", script];
    expect([await runModule(project, script), await run(project, inBrowser)]).toEqual([
      "1\n",
      "0\n",
    ]);
  },
);

test.each(["rote-compiler", "@rote/cli"])("%s has the command", async (name) => {
  const command = join(unpacked(name), readJson(unpacked(name), "package.json").bin.rote);
  const output = await run(project, ["node", command, "compile", "Warnings.jsx"]);
  expect(output).toContain("??= <button");
});

test.each([
  ["rote-compiler", "rote-compiler/passes"],
  ["@rote/babel-adapter", "@rote/compiler/passes"],
])("%s and %s share one copy of the passes", async (main, passes) => {
  const script = `
    import { createRequire } from "node:module";
    for (const load of [createRequire(import.meta.url), (entry) => import(entry)]) {
      const [{ defaultPipeline }, { enterSsa }] = [await load("${main}"), await load("${passes}")];
      console.log(defaultPipeline.passes.includes(enterSsa));
    }`;
  expect(await runModule(project, script)).toBe("true\ntrue\n");
});

test.each([
  ["rote-compiler", "rote-compiler/hir", "rote-compiler/passes", rootOnly],
  ["@rote/babel-adapter", "@rote/hir", "@rote/compiler/passes", project],
])("a user's fact type-checks with %s and %s", (main, hir, passes, folder) => {
  const text = `
    import { defaultPipeline, definePass, toIr, transform } from "${main}";
    import { definePass as defineInHir } from "${hir}";
    import { enterSsa } from "${passes}";

    declare module "${hir}" {
      interface Facts { size: number }
    }

    const measure = defineInHir({
      name: "measure",
      requires: ["hir"],
      provides: ["size"],
      run: (unit) => ({ size: unit.get("hir").instructions.length }),
    });
    const show = definePass({
      name: "show",
      requires: ["size"],
      run(unit) {
        unit.get("size").toFixed();
        // @ts-expect-error: it is not required
        unit.get("hir");
      },
    });
    // @ts-expect-error: the fact has another type
    definePass({ name: "wrong", provides: ["size"], run: () => ({ size: "big" }) });

    transform("", { pipeline: defaultPipeline.insertAfter(enterSsa.name, measure, show) });
    toIr("").map(enterSsa.run);`;
  const files = ["fact.mts", "fact.cts"].map((name) => join(folder, name));
  for (const file of files) writeFileSync(file, text);
  const program = ts.createProgram(files, {
    strict: true,
    module: ts.ModuleKind.Node16,
    lib: ["lib.es2023.d.ts"],
    types: [],
  });
  const errors = ts
    .getPreEmitDiagnostics(program)
    .map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, "\n"));
  expect(errors).toEqual([]);
});

const EXAMPLES = {
  "print-ssa.js": /= Phi total/,
  "find-mutations.js":
    /^items\.push\("receipt"\) mutates cart\ndelete user\.coupon mutates user\n$/,
  "no-alert.js": /^$/,
  "pipeline-in-babel.js": /^line 2: `alert` opens a dialog during render\n$/,
  "pipeline-in-vite.js": /Warnings\.jsx:2:33: error: `alert` opens a dialog during render/,
  "replace-type-inference.js": /^money depends on cents and locale\nmoney depends on cents\n$/,
};

test.each(readdirSync(join(CHECKOUT, "examples")).filter((file) => file.endsWith(".js")))(
  "the example %s runs on rote-compiler alone",
  async (file) => {
    expect(Object.keys(EXAMPLES)).toContain(file);
    expect(await run(rootOnly, ["node", file])).toMatch(EXAMPLES[file]);
  },
);

describe("docs/api.md, on rote-compiler alone", () => {
  const page = readFileSync(join(CHECKOUT, "docs/api.md"), "utf8");
  const samples = [...page.matchAll(/^```js\r?\n(.*?)^```/gms)].map(([, sample]) => sample);
  // The others are fragments, such as a Babel config.
  const programs = samples.filter((sample) => /^import .*\b(console|assert)\b/ms.test(sample));

  test("has programs", () => expect(programs).not.toEqual([]));

  test.for(programs)("program %$ prints what its comments say", async (program) => {
    const printed = await runModule(rootOnly, program);
    for (const [, line] of program.matchAll(/console\.log\(.*\); \/\/ (.*)/g)) {
      expect(printed).toContain(line);
    }
  });
});

test("the spellings of 1.0 still run", async () => {
  cpSync(join(CHECKOUT, "e2e/quick/released.js"), join(project, "released.js"));
  expect(await run(project, ["node", "released.js"])).toBe("");
});
