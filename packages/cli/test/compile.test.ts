import { chmodSync, linkSync, mkdirSync, statSync, symlinkSync } from "node:fs";
import { originalPositionFor, TraceMap } from "@jridgewell/trace-mapping";
import { defaultPipeline, transform } from "@rote/babel-adapter";
import { describe, expect, test } from "vitest";
import { BROKEN, CLEAN, project, READS_REF } from "./project.js";

const COMPILED = transform(CLEAN, { filename: "a.jsx" }).code;

describe("one file", () => {
  test("is printed, and nothing else is", () => {
    expect(COMPILED).toContain("react/compiler-runtime");
    const { rote } = project({ "a.jsx": CLEAN });
    expect(rote("compile", "a.jsx")).toEqual({ status: 0, stdout: COMPILED, stderr: "" });
  });

  test("may come from standard input", () => {
    const { run } = project();
    expect(run(["compile"], { input: CLEAN }).stdout).toBe(COMPILED);
    const { stderr } = run(["compile", "-", "--filename", "in.jsx"], { input: BROKEN });
    expect(stderr).toContain("in.jsx:2:17");
  });

  test("may be in node_modules", () => {
    const { rote } = project({ "node_modules/ui/a.jsx": CLEAN });
    expect(rote("compile", "node_modules/ui/a.jsx").stdout).toBe(COMPILED);
  });

  test.each([
    ["UTF-8", Buffer.from(`\ufeff${CLEAN}`)],
    ["UTF-16", Buffer.from(`\ufeff${CLEAN}`, "utf16le")],
  ])("gives the same in %s with a byte-order mark", (_name, bytes) => {
    expect(project({ "é 中.jsx": bytes }).rote("compile", "é 中.jsx").stdout).toBe(COMPILED);
  });

  test("with a syntax error gives the place, a frame and exit code 1", () => {
    const { status, stdout, stderr } = project({ "a.jsx": BROKEN }).rote("compile", "a.jsx");
    expect({ status, stdout }).toEqual({ status: 1, stdout: "" });
    expect(stderr).toContain("a.jsx:2:17: error: Unexpected token");
    expect(stderr).toContain("> 2 |   return <p>{1 +}</p>;");
  });

  test("with a problem is compiled and reported, unless panicThreshold says otherwise", () => {
    const { rote, write } = project({ "a.jsx": READS_REF });
    const lenient = rote("compile", "a.jsx");
    expect(lenient).toMatchObject({
      status: 0,
      stdout: expect.stringContaining("compiler-runtime"),
    });
    expect(lenient.stderr).toContain("ref-read-in-render");
    expect(rote("compile", "a.jsx", "--quiet").stderr).toBe("");
    write("rote.config.json", '{ "panicThreshold": "all_errors" }');
    const strict = rote("compile", "a.jsx", "--quiet");
    expect(strict).toMatchObject({ status: 1, stdout: "" });
    expect(strict.stderr).toContain("ref-read-in-render");
  });

  test("--debug prints the IR after each pass, in order, and then the result", () => {
    const { stdout } = project({ "a.jsx": CLEAN }).rote("compile", "a.jsx", "--debug");
    const printed = [...stdout.matchAll(/^=== Greeting, after (\w+) ===$/gm)].map(
      ([, name]) => name,
    );
    const names = defaultPipeline.passes.map(({ name }) => name);
    expect(printed).toEqual(names.filter((name) => printed.includes(name)));
    expect([printed[0], printed.at(-1)]).toEqual(["lowerFunction", "generateCode"]);
    expect(stdout.endsWith(COMPILED)).toBe(true);
  });

  test("--source-maps appends an inline map", () => {
    const { stdout } = project({ "a.jsx": CLEAN }).rote("compile", "a.jsx", "--source-maps");
    const map = JSON.parse(Buffer.from(stdout.split("base64,")[1], "base64").toString());
    expect(map).toMatchObject({ version: 3, sources: ["a.jsx"], sourcesContent: [CLEAN] });
  });
});

describe("--out-dir", () => {
  test("keeps a folder's layout, and copies modules with nothing to compile", () => {
    const { rote, list, read } = project({
      "src/a.jsx": CLEAN,
      "src/deep/sum.ts": "export const sum = 1 as number;\n",
      "src/notes.md": "",
    });
    const { status, stdout, stderr } = rote("compile", "src", "--out-dir", "out");
    expect({ status, stdout }).toEqual({ status: 0, stdout: "" });
    expect(stderr).toContain("Wrote 2 files to out");
    expect(list("out")).toEqual(["a.jsx", "deep/sum.ts"]);
    expect(read("out/a.jsx")).toBe(COMPILED);
    expect(read("out/deep/sum.ts")).toBe(read("src/deep/sum.ts"));
  });

  test("keeps files of one name apart", () => {
    const { rote, list } = project({ "ui/a/index.jsx": CLEAN, "ui/b/index.jsx": CLEAN });
    rote("compile", "ui/a", "ui/b/index.jsx", "-d", "out");
    expect(list("out")).toEqual(["a/index.jsx", "b/index.jsx"]);
  });

  test("writes maps that lead back to the source", () => {
    const { rote, read } = project({ "src/ui/a b.jsx": CLEAN });
    rote("compile", "src", "-d", "out", "--source-maps");
    const lines = read("out/ui/a b.jsx").split("\n");
    expect(lines.at(-2)).toBe("//# sourceMappingURL=a%20b.jsx.map");
    const index = lines.findIndex((line) => line.includes("<p "));
    const place = { line: index + 1, column: lines[index].indexOf("<p ") };
    expect(originalPositionFor(new TraceMap(read("out/ui/a b.jsx.map")), place)).toMatchObject({
      source: "../../src/ui/a b.jsx",
      line: 2,
      column: 9,
    });
  });

  test("goes on after a file that fails, and leaves its earlier output alone", () => {
    const { rote, list, read, path } = project({
      "src/a.jsx": BROKEN,
      "src/b.jsx": CLEAN,
      "src/c.jsx": CLEAN,
      "out/a.jsx": "earlier",
    });
    mkdirSync(path("out/b.jsx"));
    const { status, stderr } = rote("compile", "src", "-d", "out");
    expect(status).toBe(1);
    expect(stderr).toContain("src/a.jsx:2:17");
    expect(stderr).toContain("out/b.jsx: error: Cannot write the file");
    expect(list("out")).toEqual(["a.jsx", "c.jsx"]);
    expect(read("out/a.jsx")).toBe("earlier");
  });

  test.each([
    ["the same folder", "src", () => {}],
    ["a link to the folder", "out", (path) => symlinkSync(path("src"), path("out"), "junction")],
    ["a link to one file", "lib", (path) => linkSync(path("src/z.jsx"), path("lib/z.jsx"))],
    ["another input", "src/inner", () => {}],
  ])("writes nothing if an output is an input: %s", (_name, outDir, prepare) => {
    const files = {
      "src/a.jsx": CLEAN,
      "src/z.jsx": CLEAN,
      "src/inner/z.jsx": CLEAN,
      "lib/.keep": "",
    };
    const { rote, path, list, read } = project(files);
    prepare(path);
    const before = list(".");
    const { status, stderr } = rote("compile", "src", "-d", outDir);
    expect(status).toBe(2);
    expect(stderr).toContain("would overwrite the input");
    expect(list(".")).toEqual(before);
    for (const [name, contents] of Object.entries(files)) expect(read(name)).toBe(contents);
  });

  test.skipIf(process.platform === "win32")("keeps a script executable", () => {
    const { rote, path, read } = project({ "run.jsx": `#!/usr/bin/env node\n${CLEAN}` });
    chmodSync(path("run.jsx"), 0o755);
    rote("compile", "run.jsx", "-d", "out");
    expect(read("out/run.jsx")).toMatch(/^#!\/usr\/bin\/env node\n/);
    expect(statSync(path("out/run.jsx")).mode & 0o100).toBe(0o100);
  });
});
