import { execFile, spawnSync } from "node:child_process";
import { chmodSync, readdirSync } from "node:fs";
import { promisify } from "node:util";
import { describe, expect, test } from "vitest";
import { BIN, CLEAN, project, READS_REF } from "./project.js";

const isWindows = process.platform === "win32";
const many = (count, entry) =>
  Object.fromEntries(Array.from({ length: count }, (_, i) => entry(i)));

describe.skipIf(isWindows)("on a full disk", () => {
  const LARGE = `${CLEAN}// ${"padding ".repeat(4000)}\n`;
  const limited = ({ path }, line) =>
    spawnSync("sh", ["-c", `ulimit -f 8; "$0" "$1" ${line}`, process.execPath, BIN], {
      cwd: path("."),
      encoding: "utf8",
    });

  test("an output keeps its earlier text", () => {
    const folder = project({ "src/a.jsx": CLEAN });
    folder.rote("compile", "src", "-d", "out");
    const before = folder.read("out/a.jsx");
    folder.write("src/a.jsx", LARGE);
    const { status, stderr } = limited(folder, "compile src -d out");
    expect([status, stderr]).toEqual([1, expect.stringContaining("Cannot write the file")]);
    expect([folder.list("out"), folder.read("out/a.jsx")]).toEqual([["a.jsx"], before]);
  });

  test("the baseline keeps its earlier text", () => {
    const before = '{ "version": 1, "files": {} }';
    const sources = many(100, (i) => [`src/${"long".repeat(20)}${i}.jsx`, READS_REF]);
    const folder = project({ ...sources, "rote-baseline.json": before });
    expect(limited(folder, "check --update-baseline").status).toBe(2);
    expect(folder.read("rote-baseline.json")).toBe(before);
    expect(readdirSync(folder.path(".")).sort()).toEqual(["rote-baseline.json", "src"]);
  });

  test("cut standard output fails the run", () => {
    const { status, stderr } = limited(project({ "a.jsx": LARGE }), "compile a.jsx > out.jsx");
    expect([status, stderr]).toEqual([1, expect.stringContaining("cannot write to standard")]);
  });
});

describe("a file that Rote did not write", () => {
  const FILES = {
    "src/ui/a.jsx": CLEAN,
    "src/ui/index.js": "export * from './a.jsx';",
    "src/index.js": "// By hand.",
    "lib/index.js": "// By hand.",
  };

  test.each(["src", "lib"])("in %s is replaced only with --force", (outDir) => {
    const { rote, read, list } = project(FILES);
    const { status, stderr } = rote("compile", "src/ui", "-d", outDir);
    expect([status, stderr]).toEqual([2, expect.stringContaining(`replace ${outDir}/index.js`)]);
    expect(list(".")).toEqual(Object.keys(FILES).sort());
    expect(read(`${outDir}/index.js`)).toBe("// By hand.");
    expect(rote("compile", "src/ui", "-d", outDir, "--force").status).toBe(0);
    expect(read(`${outDir}/index.js`)).toBe(FILES["src/ui/index.js"]);
  });

  test("is kept among earlier output, which is replaced", () => {
    const { rote, read, write } = project(FILES);
    const compile = () => rote("compile", "src/ui", "-d", "out").status;
    compile();
    write("src/ui/index.js", "// Edited.");
    expect([compile(), read("out/index.js")]).toEqual([0, "// Edited."]);
    write("out/b.js", "// By hand.");
    write("src/ui/b.js", "");
    expect([compile(), read("out/b.js")]).toEqual([2, "// By hand."]);
  });

  test("is replaced in a folder that Git ignores, unless it ignores the sources too", () => {
    const { rote, path } = project({ ...FILES, ".gitignore": "lib" });
    expect(rote("compile", "src/ui", "-d", "lib").status).toBe(0);
    expect(readdirSync(path("lib"))).toEqual(["a.jsx", "index.js"]);
    const ignored = project({ ...FILES, ".gitignore": "src" });
    expect(ignored.rote("compile", "src/ui", "-d", "src", "--no-gitignore").status).toBe(2);
  });
});

test("baseline updates at one time keep each other's entries", async () => {
  const files = many(4, (i) => [`${i}/a.jsx`, READS_REF]);
  const { path, read } = project(files);
  const update = (file) =>
    promisify(execFile)(process.execPath, [BIN, "check", file, "--update-baseline"], {
      cwd: path("."),
    });
  await Promise.all(Object.keys(files).map(update));
  expect(Object.keys(JSON.parse(read("rote-baseline.json")).files)).toEqual(Object.keys(files));
});

test.skipIf(isWindows)("a folder that cannot be read is reported, unless it is left out", () => {
  const { run, path, read } = project({
    "a.jsx": CLEAN,
    "locked/b.jsx": READS_REF,
    // Root can read anything, so the command gives that up while it lists a folder.
    ".as-user.cjs": `const fs = require("node:fs"), { readdirSync } = fs;
      if (process.getuid() === 0) fs.readdirSync = (...args) => {
        process.seteuid(65534);
        try { return readdirSync(...args); } finally { process.seteuid(0); }
      };`,
  });
  const check = (...args) =>
    run(["check", ...args], { env: { NODE_OPTIONS: "-r ./.as-user.cjs" } });
  chmodSync(path("."), 0o755);
  check("--update-baseline");
  chmodSync(path("locked"), 0);
  const [all, excluded] = [check("--update-baseline"), check("--exclude", "locked")];
  chmodSync(path("locked"), 0o755);
  expect(all.stdout).toMatch(
    /locked: error: Cannot read the folder: permission denied[^]*1 +compiled/,
  );
  expect([all.status, excluded.status]).toEqual([1, 0]);
  expect(read("rote-baseline.json")).toContain("locked/b.jsx");
});
