// Each sample of a command or a config in the user's pages works as the text around it says.
import { transformSync } from "@babel/core";
import * as adapter from "@rote/babel-adapter";
import { evaluate, toScript } from "@rote/testkit";
import { Linter } from "eslint";
import ts from "typescript";
import { describe, expect, test } from "vitest";
import { CLEAN, project, READS_REF } from "../../packages/cli/test/project.js";
import eslintPlugin from "../../packages/eslint-plugin/src/index.js";
import { applySuggestion, JSX } from "../../packages/eslint-plugin/test/lint.js";
import { summarize } from "../../packages/unplugin/src/summary.js";
import { read, sample, samples, tableRows } from "./pages.js";

describe("docs/cli.md", () => {
  const page = "docs/cli.md";
  const explained = sample(page, "text", "Table (component");
  const listed = [...explained.matchAll(/^ +\d+ │ (.*)/gm)].map(([, line]) => line);
  const table = ['import { useRef } from "react";', "", ...listed, ""].join("\n");
  const files = { "Table.jsx": table, "Greeting.jsx": CLEAN };

  test("check and explain print what is shown", () => {
    const { rote } = project(files);
    expect(rote("check").stdout).toBe(sample(page, "text", "Checked 2 files"));
    expect(rote("explain", "Table.jsx").stdout).toBe(explained);
  });

  test("the commands run, and write the baseline that is shown", () => {
    const meter = READS_REF.replace("{unit}", "{size.current}");
    const { run, read: readFile } = project({ "src/Meter.jsx": meter, "src/App.tsx": CLEAN });
    for (const line of samples(page, "sh").join("").trim().split("\n")) {
      const [, ...args] = line.split(/ *[#<]/)[0].split(" ");
      expect([line, run(args, { input: CLEAN }).status]).toEqual([line, 0]);
    }
    expect(readFile("rote-baseline.json")).toBe(sample(page, "json", '"version": 1'));
    expect(readFile("build/App.tsx")).toContain("_slotFor(");
  });

  test.each([
    ["check", "Report"],
    ["explain", "Explanation"],
  ])("the JSON of %s has the type that is shown", (command, name) => {
    const { rote, write, path } = project({ ...files, "a.jsx": "const A = (a, b) => <a />;" });
    const types = samples(page, "ts").join("");
    write(
      "json.ts",
      `${types}\nexport const json: ${name} = ${rote(command, ".", "--json").stdout};`,
    );
    const program = ts.createProgram([path("json.ts")], { strict: true, types: [] });
    const errors = program.getSemanticDiagnostics(program.getSourceFile(path("json.ts")));
    expect(errors.map(({ messageText }) => messageText)).toEqual([]);
  });

  test("check --trusted starts with what is shown", () => {
    const { rote } = project({
      "Cart.jsx": `import { Button } from "kit";
        import { format, round } from "money";
        export function Cart({ sum, tax }) {
          const total = format(sum);
          return <Button title={format(tax)}>{total}{round(tax)}</Button>;
        }`,
    });
    const shown = sample(page, "text", "first at");
    expect(rote("check", "--trusted").stdout.slice(0, shown.length)).toBe(shown);
  });

  test("doctor prints what is shown", () => {
    const versions = { react: "18.3.1", vite: "8.0.0", "rote-compiler": "1.0.0" };
    const { rote, write } = project({
      "package.json": JSON.stringify({ dependencies: versions }),
      "rote.config.json": '{ "target": "19" }',
      "vite.config.ts": "export default {};",
    });
    for (const [name, version] of Object.entries(versions))
      write(`node_modules/${name}/package.json`, JSON.stringify({ name, version }));
    expect(rote("doctor").stdout).toBe(sample(page, "text", "to put right"));
  });

  test("the baseline counts cached values as shown", () => {
    const { rote, read: readFile } = project({ "src/Table.jsx": table });
    rote("check", "--update-baseline", "--track-caching");
    const shown = JSON.parse(`{${/`("caching": .*?)`/.exec(read(page))[1]}}`);
    expect(JSON.parse(readFile("rote-baseline.json"))).toMatchObject(shown);
  });

  test("no output is left out", () => expect(samples(page, "text")).toHaveLength(4));

  test("the config takes effect", () => {
    const config = sample("docs/options.md", "json", '"exclude"');
    const { rote, report } = project({
      "rote.config.json": config,
      "a.jsx": CLEAN,
      "a.test.tsx": CLEAN,
    });
    expect(report().files.map(({ path }) => path)).toEqual(["a.jsx"]);
    expect(rote("compile", "a.jsx").stdout).toContain('"react-compiler-runtime"');
  });

  test("every reason to pass a function over is listed", () => {
    const messages = /MESSAGES = \{(.*?)\}/s.exec(read("packages/program/src/passed-over.ts"))[1];
    expect(tableRows(page, "class-component").map(([[reason]]) => reason)).toEqual(
      [...messages.matchAll(/^ {2}"?([\w-]+)"?:/gm)].map(([, reason]) => reason),
    );
  });
});

describe("docs/eslint.md", () => {
  const page = "docs/eslint.md";
  const lint = (text, source) => {
    const config = sample(page, "js", text);
    const head = config.includes("import rote")
      ? ""
      : 'import rote from "rote-compiler/eslint-plugin";';
    const modules = { "rote-compiler/eslint-plugin": { __esModule: true, default: eslintPlugin } };
    const configs = evaluate(toScript(head + config, "a.js"), modules).default;
    return new Linter().verify(source, [JSX, ...configs], "a.jsx");
  };

  test.each([
    ["eslint.config.js", ["rote/refs"]],
    ["settings", []],
    ["react-hooks/", ["react-hooks/refs"]],
  ])("the config with %s", (text, rules) => {
    expect(lint(text, READS_REF).map(({ ruleId }) => ruleId)).toEqual(rules);
  });

  test("the suggestion is the one that is shown", () => {
    const [before, after] = sample(page, "jsx", "The suggestion").split("// The suggestion:\n");
    const component = (line) =>
      `import { useMemo } from "react";\nfunction List({ rows }) {\n${line}return <Table rows={visible} />; }`;
    const [message] = lint("no-redundant-memo", component(before));
    expect(applySuggestion(component(before), message)).toBe(component(after));
  });
});

describe("the hosts' configs", () => {
  const all = ["README.md", "docs/hosts.md", "docs/api.md"].flatMap((page) => samples(page, "js"));
  const { exports } = JSON.parse(read("package.json"));

  test("name only entries that the package has", () => {
    const entries = [...all.join("").matchAll(/"(?:module:)?rote-compiler(.*?)"/g)];
    expect(Object.keys(exports)).toEqual(
      expect.arrayContaining(entries.map(([, path]) => `.${path}`)),
    );
  });

  test("a build's summary is the one that is shown", () => {
    expect(read("docs/hosts.md")).toContain(summarize([{ found: 2, compiled: 2, problems: 0 }]));
  });

  const babelConfigs = all.join("").match(/^export default \{ \w+: \[\[.*/gm);
  test.each([...new Set(babelConfigs)])("%s", async (line) => {
    const { default: preset } = await import("../../packages/babel-adapter/src/preset.js");
    const named = { "module:rote-compiler": adapter.plugin, "rote-compiler/preset": preset };
    const config = evaluate(toScript(`const options = { target: "18" }; ${line}`, "a.js")).default;
    const [[key, [[name, options]]]] = Object.entries(config);
    const { code } = transformSync(CLEAN, {
      configFile: false,
      parserOpts: { plugins: ["jsx"] },
      [key]: [[named[name], options]],
    });
    expect(code).toContain('"react-compiler-runtime"');
  });
});
