import { readFileSync } from "node:fs";
import { version } from "@rote/babel-adapter";
import { describe, expect, test } from "vitest";
import { COMMANDS } from "../src/usage/commands.js";
import { CLEAN, project, READS_REF } from "./project.js";

test("--version prints the compiler's version alone", () => {
  expect(project().rote("--version")).toEqual({ status: 0, stdout: `${version}\n`, stderr: "" });
});

test("--help lists the commands, and no arguments is wrong usage", () => {
  const { rote } = project();
  const help = rote("--help");
  expect(help.status).toBe(0);
  for (const name of Object.keys(COMMANDS)) expect(help.stdout).toContain(`  ${name} `);
  expect(rote()).toEqual({ status: 2, stdout: "", stderr: help.stdout });
});

test.each(Object.entries(COMMANDS))(
  "the help and the docs cover every option of %s",
  (name, { flags }) => {
    const { status, stdout } = project().rote(name, "--help");
    const docs = readFileSync(new URL("../../../docs/cli.md", import.meta.url), "utf8");
    expect(status).toBe(0);
    for (const flag of Object.keys(flags)) {
      expect(stdout).toContain(`--${flag}`);
      expect(docs).toContain(`--${flag}`);
    }
  },
);

test.each([
  ["chek", '"chek" is not a command'],
  ["check --jsno", "Unknown option '--jsno'"],
  ["check --baseline", "argument missing"],
  ["check --format xml", 'takes text, json or github, not "xml"'],
  ["check --json --format github", "contradicts"],
  ["check --jobs 0", "--jobs takes a whole number"],
  ["check gone", "gone: no such file or folder"],
  ["check docs", "docs: found no JavaScript or TypeScript files"],
  ["check --exclude a.jsx", "No file is left"],
  ["compile . -d out --exclude a.jsx", "No file is left"],
  ["check --track-caching", "goes with --update-baseline"],
  ["check --no-baseline --update-baseline", "contradicts"],
  ["doctor gone", "gone: no such folder"],
  ["check --config gone.json", "gone.json: Cannot read the file: no such file"],
  ["compile gone.jsx", "gone.jsx: no such file or folder"],
  ["compile a.jsx a.jsx", "need --out-dir"],
  ["compile docs", "need --out-dir"],
  ["compile --out-dir out", "--out-dir needs files or folders"],
  ["compile a.jsx --out-dir docs/a.md", "is a file, not a folder"],
  ["explain", "takes files or folders"],
  ["explain docs", "docs: found no JavaScript or TypeScript files"],
  ["check --trusted --update-baseline", "--trusted does not go with --update-baseline"],
  ["check --trusted --format github", "--trusted does not go with --format github"],
  ["verify", "needs a command to run"],
  ["bisect --", "needs a command to run"],
  ["verify -- ./gone --help", "Cannot run ./gone: no such file"],
  ["explain a.jsx --function Other", "no component or hook named Other. It has Greeting."],
])("rote %s is wrong usage", (line, message) => {
  const { rote } = project({ "a.jsx": CLEAN, "docs/a.md": "" });
  expect(rote(...line.split(" "))).toEqual({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining(message),
  });
});

describe("the config file", () => {
  test.each([
    ["rote.config.json", '\ufeff{\r\n  // For old apps.\r\n  "target": "18",\r\n}\r\n'],
    ["rote.config.mjs", 'export default { target: "18" };'],
    ["rote.config.cjs", 'module.exports = { target: "18" };'],
    ["rote.config.ts", 'const target: string = "18";\nexport default { target };'],
    ["rote.config.json", Buffer.from('\ufeff{ "target": "18" }', "utf16le")],
  ])("%s is found from a folder below it", (name, contents) => {
    const { run } = project({ [name]: contents, "src/a.jsx": CLEAN });
    expect(run(["compile", "a.jsx"], { cwd: "src" }).stdout).toContain('"react-compiler-runtime"');
  });

  test("applies to check and explain too, and --config names another", () => {
    const { rote, report } = project({
      "rote.config.json": '{ "compilationMode": "annotation" }',
      "other.json": "{}",
      "a.jsx": READS_REF,
    });
    expect(report().summary.functions).toBe(0);
    expect(rote("explain", "a.jsx").stdout).toContain("is passed over: compilationMode");
    expect(report("--config", "other.json").summary.functions).toBe(1);
  });

  test("is the nearest one to each file", () => {
    const { report } = project({
      "rote.config.json": '{ "compilationMode": "annotation" }',
      "old/a.jsx": CLEAN,
      "web/rote.config.json": '{ "exclude": ["b.jsx"] }',
      "web/a.jsx": CLEAN,
      "web/b.jsx": CLEAN,
    });
    const found = report().files.map(({ path, functions }) => [path, functions.length]);
    expect(found).toEqual([
      ["old/a.jsx", 0],
      ["web/a.jsx", 1],
    ]);
  });

  test("is not needed for React 18", () => {
    const { rote } = project({
      "node_modules/react/package.json": '{ "version": "18.3.1" }',
      "node_modules/rote-compiler/package.json": '{ "name": "rote-compiler" }',
      "a.jsx": CLEAN,
    });
    expect(rote("compile", "a.jsx").stdout).toMatch(/c as _c.* from "rote-compiler\/runtime"/);
  });

  test("excludes paths relative to itself", () => {
    const { run } = project({
      "rote.config.json": '{ "exclude": ["src/old"] }',
      "src/a.jsx": CLEAN,
      "src/old/b.jsx": READS_REF,
    });
    expect(run(["check"], { cwd: "src" }).status).toBe(0);
  });

  test("an unknown option draws one suggestion, however many threads load it", () => {
    const { rote } = project({ "rote.config.json": '{ "traget": "18" }', "a.jsx": CLEAN });
    const { status, stderr } = rote("check", "--jobs", "2");
    expect(status).toBe(0);
    expect(stderr.match(/Did you mean `target`/g)).toHaveLength(1);
  });

  test.each([
    ["rote.config.json", '{\n  "target" "18"\n}', "rote.config.json:2: This is not valid JSON"],
    ["rote.config.json", "[]", "must hold an object of options"],
    ["rote.config.json", '{ "target": "16" }', "rote.config.json: The option `target` must be"],
    ["rote.config.json", '{ "exclude": "old" }', '"exclude" must be a list of globs'],
    ["rote.config.mjs", "export default {\n  a b\n};", "rote.config.mjs:2:5: Unexpected token"],
    ["rote.config.mjs", "export const target = 18;", "export one as its default"],
    ["rote.config.mjs", "export default await {};", "rote.config.mjs: await is only valid"],
    ["rote.config.cjs", 'throw new Error("No token");', "rote.config.cjs: No token"],
  ])("a broken %s, %j, is named with the cause", (name, contents, message) => {
    const { rote } = project({ [name]: contents, "a.jsx": CLEAN });
    expect(rote("check")).toEqual({
      status: 2,
      stdout: "",
      stderr: expect.stringContaining(message),
    });
  });
});
