import { symlinkSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { BROKEN, CLEAN, project, READS_REF } from "./project.js";

const MIXED = {
  "clean.jsx": CLEAN,
  "ref.jsx": READS_REF,
  "skipped.jsx": "export function useCode(text) { useId(); return eval(text); }",
  "opted-out.jsx": 'export function Old() { "use no memo"; return <p />; }',
  "form.jsx": `import { useForm } from "react-hook-form";
export function Form() {
  const { watch } = useForm();
  return <p>{watch("name")}</p>;
}`,
};

const pathsOf = (report) => report.files.map(({ path }) => path);

describe("the report", () => {
  test("of clean code ends well, with exit code 0", () => {
    const { status, stdout, stderr } = project({ "a.jsx": CLEAN }).rote("check");
    expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
    expect(stdout).toMatch(/^Checked 1 file with 1 component and 0 hooks\n[^]*\nNo problems\.\n$/);
  });

  test("passes over a server component, which is no problem", () => {
    const page = "export default async function Page() { return <p>{await load()}</p>; }";
    const { status, stdout } = project({ "page.jsx": page }).rote("check");
    expect(stdout).toMatch(/it is async[^]*No problems/);
    expect(stdout).not.toContain("because of a problem");
    expect(status).toBe(0);
  });

  test("says that the problem behind a figure is ignored, if it lists none", () => {
    const { stdout } = project(MIXED).rote("check", "--only", "impure-call");
    expect(stdout).toMatch(
      /that an ignored problem involves\n.*because of an ignored problem\n[^]*No problems/,
    );
  });

  test("counts and explains what is passed over, which is no problem", () => {
    const cells = `export function Cell(value, row) { return <td>{value}</td>; }
export function Head(value, row) { return <th>{value}</th>; }
export class Sheet extends Component { render() { return <table />; } }`;
    const { rote, report, read } = project({ "a.jsx": CLEAN, "cells.jsx": cells });
    const { status, stdout } = rote("check");
    expect(status).toBe(0);
    expect(stdout).toMatch(
      /Passed over 3 functions.*\n +2 +its parameters are not.*\n +As at cells.jsx:1: Cell\n +1 +it is a class/,
    );
    const { summary, passedOver, files } = report();
    expect(summary).toMatchObject({ functions: 1, passedOver: 3, errors: 0, warnings: 0 });
    expect(passedOver[0]).toMatchObject({ reason: "parameters", functions: 2 });
    expect(files[1].passedOver[2]).toMatchObject({ name: "Sheet", kind: "component", line: 3 });
    rote("check", "--update-baseline");
    expect(JSON.parse(read("rote-baseline.json"))).toEqual({ version: 1, files: {} });
  });

  test("has the counts, each problem with a frame, the causes and the libraries", () => {
    const { status, stdout } = project(MIXED).run(["check"], {
      env: { FORCE_COLOR: "1", CI: "1" },
    });
    expect(status).toBe(1);
    expect(stdout).toMatch(/3 +compiled.*in 2, not the code.*\n +1 +skipped.*\n +1 +opted out/);
    expect(stdout).toContain("ref.jsx:4:14: error: `size.current` is read during render");
    expect(stdout).toContain("> 4 |   return <p>{size.current}");
    expect(stdout).toMatch(
      /Commonest causes\n[^]*1 +ref-read-in-render, in 1 file\n +At ref.jsx:4/,
    );
    expect(stdout).toMatch(/Incompatible libraries\n +1 +react-hook-form/);
    expect(stdout).not.toContain("\x1b");
  });

  test("--summary leaves the frames out, and --only keeps one cause", () => {
    const { rote, report } = project(MIXED);
    expect(rote("check", "--summary").stdout).toMatch(/^Checked 5 files/);
    expect(report("--only", "ref-read-in-render").causes).toEqual([
      { code: "ref-read-in-render", problems: 1, files: 1 },
    ]);
  });

  test.each(["--only", "--ignore"])("a misspelt code for %s is wrong usage", (flag) => {
    const { rote } = project({ "a.jsx": CLEAN });
    expect(rote("check", flag, "refs")).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/code refs\..*ref-read-in-render/),
    });
    expect(rote("check", flag, "ref-read-in-render").status).toBe(0);
  });

  test("a warning that needs no change is listed, and does not fail", () => {
    const { status, stdout } = project({ "form.jsx": MIXED["form.jsx"] }).rote("check");
    expect(stdout).toMatch(/incompatible-library[^]*1 warning needs no change/);
    expect(status).toBe(0);
  });

  test("--max-warnings lets that many warnings pass, and no error", () => {
    const paused = "export async function useA() { return useB(); }";
    const { rote, write } = project({ "a.jsx": paused, "b.jsx": paused });
    const statusWith = (limit) => rote("check", "--max-warnings", limit).status;
    expect([rote("check").status, ...["1", "2", "x"].map(statusWith)]).toEqual([1, 1, 0, 2]);
    write("c.jsx", READS_REF);
    expect(statusWith("9")).toBe(1);
  });

  test("a code is turned off by --ignore, and by the config", () => {
    const { rote, write } = project({ "a.jsx": READS_REF });
    expect(rote("check", "--ignore", "ref-read-in-render").status).toBe(0);
    write("rote.config.json", '{ "ignoreCodes": ["ref-read-in-render"] }');
    expect(rote("check").status).toBe(0);
  });

  test("a long one suggests options that work", () => {
    const stories = Array.from({ length: 11 }, (_, i) => [`${i}.stories.jsx`, READS_REF]);
    const { rote } = project({ ...Object.fromEntries(stories), "a.jsx": CLEAN });
    const [, glob] = /--exclude "(.+)" +leave out the 11 problems/.exec(rote("check").stdout);
    expect(rote("check", "--exclude", glob).stdout).toMatch(/^Checked 1 file[^]*No problems/);
  });

  test("never passes a file's control characters to the terminal", () => {
    const marked = (source) => source.replaceAll(";\n", "; // \x1b[2J\n");
    const { rote } = project({ "a.jsx": marked(READS_REF), "b.jsx": marked(BROKEN) });
    for (const { stdout, stderr } of [rote("check"), rote("explain", "a.jsx")]) {
      expect(stdout + stderr).toContain("\ufffd[2J");
      expect(stdout + stderr).not.toContain("\x1b");
    }
  });

  test("--json has the documented format", () => {
    const text = expect.any(String);
    expect(project({ "a.jsx": READS_REF }).report()).toEqual({
      version: 1,
      roteVersion: text,
      summary: {
        files: 1,
        failedFiles: 0,
        functions: 1,
        components: 1,
        hooks: 0,
        compiled: 0,
        partlyCached: 1,
        skipped: 0,
        optedOut: 0,
        passedOver: 0,
        errors: 1,
        warnings: 0,
      },
      baseline: null,
      causes: [{ code: "ref-read-in-render", problems: 1, files: 1 }],
      libraries: [],
      passedOver: [],
      files: [
        {
          path: "a.jsx",
          failure: null,
          passedOver: [],
          functions: [
            {
              name: "Meter",
              kind: "component",
              line: 2,
              status: "partly-cached",
              slots: expect.any(Number),
            },
          ],
          problems: [
            {
              code: "ref-read-in-render",
              category: "Refs",
              severity: "error",
              function: "Meter",
              harmless: false,
              line: 4,
              column: 14,
              endLine: 4,
              endColumn: 26,
              message: text,
              library: null,
              why: text,
              fix: text,
              related: [{ line: 3, column: 16, endLine: 3, endColumn: 25, message: text }],
              known: false,
            },
          ],
        },
      ],
    });
  });

  test("--format github escapes names and messages, with paths from the repository's root", () => {
    const { run, path } = project({ "app/100%,a.jsx": READS_REF, "app/b.jsx": BROKEN });
    const options = { cwd: "app", env: { GITHUB_WORKSPACE: path(".") } };
    const { status, stdout } = run(["check", "--format", "github"], options);
    expect(status).toBe(1);
    expect(stdout.split("\n")).toEqual([
      expect.stringMatching(
        /^::error file=app\/100%25%2Ca.jsx,line=4,endLine=4,col=14,endColumn=26,title=Rote ref-read-in-render::`size.current` .*%0AFix: /,
      ),
      "::error file=app/b.jsx,line=2,col=17,title=Rote::Unexpected token",
      "1 problem: 1 error, 0 warnings. 1 file could not be checked.",
      "",
    ]);
  });

  test("is the same from several threads, with a config that holds a function", () => {
    const files = Array.from({ length: 400 }, (_, i) => [
      `${i}.jsx`,
      [CLEAN, READS_REF, BROKEN][i % 3],
    ]);
    const { rote } = project({
      ...Object.fromEntries(files),
      "rote.config.mjs": 'export default { sources: (name) => !name.endsWith("7.jsx") };',
    });
    expect(rote("check", "--jobs", "3")).toEqual(rote("check", "--jobs", "1"));
  });
});

describe("finding files", () => {
  const TREE = {
    ".gitignore": "dist\n*.gen.jsx\n",
    "src/.gitignore": "local.jsx\n",
    "src/a.jsx": CLEAN,
    "src/a.test.jsx": CLEAN,
    "src/a.gen.jsx": CLEAN,
    "src/local.jsx": CLEAN,
    "src/types.d.ts": "",
    "src/[id]/(page).tsx": CLEAN,
    "dist/a.js": CLEAN,
    "node_modules/ui/a.js": CLEAN,
    ".next/a.js": CLEAN,
  };
  const PAGE = "src/[id]/(page).tsx";

  test.each([
    [[], [PAGE, "src/a.jsx", "src/a.test.jsx"]],
    [
      ["src", "src/a.jsx", "--exclude", "*.test.*"],
      [PAGE, "src/a.jsx"],
    ],
    [["src/**/*.jsx", "!**/*.test.jsx"], ["src/a.jsx"]],
    [["src/[id]"], [PAGE]],
    [["s*/*id*"], [PAGE]],
    [["src/a.gen.jsx"], ["src/a.gen.jsx"]],
    [["dist", "--no-gitignore"], ["dist/a.js"]],
    [["node_modules/ui"], ["node_modules/ui/a.js"]],
  ])("%j", (args, expected) => {
    expect(pathsOf(project(TREE).report(...args))).toEqual(expected);
  });

  const files = (...names) => Object.fromEntries(names.map((name) => [name, CLEAN]));

  test.each([
    [["gen", "!gen/keep.jsx"], "app/(shop)/a.jsx app/[...slug]/a.jsx app/shop/a.jsx gen/keep.jsx"],
    [["!keep.jsx", "gen", "app/(shop)"], "app/[...slug]/a.jsx app/shop/a.jsx"],
    [["app/[...slug]", "(shop)", "!(keep|a).jsx"], "app/shop/a.jsx gen/a.jsx gen/keep.jsx"],
    [["app/(shop|other)", "gen/"], "app/(shop)/a.jsx app/[...slug]/a.jsx"],
  ])("exclude: %j", (exclude, expected) => {
    const { report } = project({
      ...files(
        "gen/a.jsx",
        "gen/keep.jsx",
        "app/(shop)/a.jsx",
        "app/shop/a.jsx",
        "app/[...slug]/a.jsx",
      ),
      "rote.config.json": JSON.stringify({ exclude }),
    });
    expect(pathsOf(report()).join(" ")).toBe(expected);
  });

  test.each([
    ["app/(shop)/**/*.jsx", "app/(shop)/a.jsx"],
    ["**/(shop)/*.jsx", "app/(shop)/a.jsx"],
    ["app/[id]/*.jsx", "app/[id]/a.jsx"],
    ["**/.storybook/*.jsx", "app/.storybook/a.jsx"],
    ["{app/i,lib}/*.jsx", "app/i/a.jsx"],
  ])("the glob %s finds %s", (glob, expected) => {
    const folders = ["(shop)", "shop", "[id]", "i", ".storybook"];
    const { report } = project(files(...folders.map((name) => `app/${name}/a.jsx`)));
    expect(pathsOf(report(glob))).toEqual([expected]);
  });

  test(".gitignore counts case, and the nearest one decides", () => {
    const { report } = project({
      ...files("Build/a.jsx", "lib/build/a.jsx", "ui/build/a.jsx"),
      ".gitignore": "\ufeffbuild\r\n",
      "ui/.gitignore": "!build",
    });
    expect(pathsOf(report())).toEqual(["Build/a.jsx", "ui/build/a.jsx"]);
  });

  test("follows the repository's .gitignore from a folder within, and from one beside", () => {
    const { run } = project({ ...TREE, ".git/HEAD": "" });
    const found = (cwd, ...paths) =>
      pathsOf(
        JSON.parse(run(["check", "--json", "--exclude", "*.test.*", ...paths], { cwd }).stdout),
      );
    expect(found("src")).toEqual(["[id]/(page).tsx", "a.jsx"]);
    expect(found("dist", "../src")).toEqual([`../${PAGE}`, "../src/a.jsx"]);
  });
});

test("every dialect parses with no flags", () => {
  const hook = "function useBox(a) { return [a, useId()]; }";
  const typed = "export function useBox<T>(a: T) { return [<T>a, useId()]; }";
  const { summary } = project({
    "jsx.js": CLEAN,
    "a.tsx": "export const A = <T,>(p: { a: T }) => <b>{p.a as string}</b>;",
    "a.ts": typed,
    "a.mts": typed,
    "a.cts": typed,
    "a.mjs": `export ${hook}`,
    "a.cjs": `${hook} module.exports = useBox;`,
    "flow.js": "// @flow\nexport function A(p: {| a: ?string |}) { return <b>{(p.a: any)}</b>; }",
    "decorators.js": `@sealed class Store { @observable a = 1; }\n${CLEAN}`,
  }).report();
  expect(summary).toMatchObject({ files: 9, failedFiles: 0, compiled: 9 });
});

test("each bad file is named with its cause, and the others go on", () => {
  const { rote, path } = project({
    "binary.js": Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 0, 1]),
    "broken.jsx": BROKEN,
    "clean.jsx": CLEAN,
    "empty.js": "",
    "latin.js": Buffer.from('// ok\nconst name = "caf\xe9";\n', "latin1"),
  });
  symlinkSync(path("gone"), path("dangling.js"));
  const { status, stdout } = rote("check");
  expect(status).toBe(1);
  expect(stdout).toContain("binary.js: error: This is a binary file");
  expect(stdout).toContain("broken.jsx:2:17: error: Unexpected token");
  expect(stdout).toContain("dangling.js: error: Cannot read the file: no such file");
  expect(stdout).toContain("latin.js:2: error: The file holds bytes that are not UTF-8");
  expect(stdout).toMatch(/1 +compiled[^]*4 files could not be checked/);
});

test.each(['"use server";', 'import "server-only";'])(
  "a file with %s counts no function, as in a build",
  (head) => {
    const { summary } = project({
      "a.jsx": `${head}\nexport function Page({ a }) { "use memo"; return <p>{a}</p>; }`,
    }).report();
    expect(summary).toMatchObject({ functions: 0, passedOver: 1 });
  },
);
