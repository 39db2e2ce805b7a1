import { join } from "node:path";
import commonjs from "@rollup/plugin-commonjs";
import { MAX_SOURCE_LENGTH } from "@rote/babel-adapter";
import { describe, expect, test } from "vitest";
import { HOSTS, project, require, rote, withEsbuild, withRollup, withWebpack } from "./hosts.js";
import { cardFrom, CHANGING, compilations, edit, PURE, shownBy, WORDS } from "./words.js";

/** Each host's own way to send one specifier to a file. */
const ALIASES = {
  Vite: (from, to) => ({ resolve: { alias: { [from]: to } } }),
  webpack: (from, to) => ({ resolve: { alias: { [from]: to } } }),
  Rspack: (from, to) => ({ resolve: { alias: { [from]: to } } }),
  esbuild: (from, to) => ({ alias: { [from]: to } }),
  Rollup: (from, to, options) => ({
    plugins: [rote.rollup(options), { resolveId: (id) => (id === from ? to : null) }],
  }),
};

describe.each(HOSTS)("%s", (name, build) => {
  test("follows imports, unless it is told not to", async () => {
    const root = project({ ...WORDS, "words.js": CHANGING });
    expect(shownBy((await build(root)).code)).toBe("Tea!");
    expect(shownBy((await build(root, { followImports: false })).code)).toBe("Tea");
  });

  test.each([
    ["that nothing else knows", {}],
    ["over a package", { "node_modules/phrases/index.js": PURE }],
    [
      "over a path",
      { "jsconfig.json": '{"compilerOptions":{"paths":{"phrases":["./words.js"]}}}' },
    ],
  ])("follows an alias %s, and logs one compilation", async (_case, files) => {
    const root = project({
      ...WORDS,
      ...files,
      "barrel.js": 'export * from "phrases";',
      "other.js": CHANGING,
    });
    const { files: compiled, logger } = compilations();
    const { code } = await build(
      root,
      { logger },
      ALIASES[name]("phrases", join(root, "other.js"), { logger }),
    );
    expect(shownBy(code)).toBe("Tea!");
    expect(compiled).toEqual(["Card.jsx"]);
  });

  test("trusts imports, unless it is told not to", async () => {
    // Only a `label` that is known to leave `parts` alone lets them be cached apart from `size`.
    const card = `import { label } from "./barrel.js";
      export function Card({ title, size }) {
        const parts = [title];
        const text = label(parts, size);
        return <h1 id={text}>{parts}</h1>;
      }`;
    const root = project({
      ...WORDS,
      "Card.jsx": card,
      "words.js": PURE.replace("=> text", "=> text.length"),
    });
    const codeWith = async (trustImports) => (await build(root, { trustImports })).code;
    const code = await codeWith(undefined);
    expect(code).toBe(await codeWith(true));
    expect(code).not.toBe(await codeWith(false));
  });

  test("builds with a huge import", async () => {
    const root = project({ ...WORDS, "words.js": `${PURE}\n//${"-".repeat(MAX_SOURCE_LENGTH)}` });
    const { code, log } = await build(root);
    expect(shownBy(code)).toBe("Tea");
    expect(log).toContain("Compiled 1 of 1");
  });

  test("leaves a missing import for the bundler to report", async () => {
    const root = project({ ...WORDS, "Card.jsx": cardFrom("./missing.js") });
    await expect(build(root)).rejects.toThrow(/resolve.*missing\.js/is);
  });
});

test.each([
  [
    "a plugin",
    (root) => {
      const setup = (build) =>
        build.onResolve({ filter: /words$/ }, () => ({ path: join(root, "words.mjs") }));
      return { plugins: [rote.esbuild(), { name: "redirect", setup }] };
    },
  ],
  ["its order of extensions", () => ({ resolveExtensions: [".mjs", ".js"] })],
])("esbuild resolves a relative import by %s", async (_name, configFor) => {
  const root = project({
    ...WORDS,
    "barrel.js": 'export * from "./words";',
    "words.mjs": CHANGING,
  });
  expect(shownBy((await withEsbuild(root, {}, configFor(root))).code)).toBe("Tea!");
});

describe("Rollup builds", () => {
  test.each([
    [
      "syntax that only a later plugin knows",
      { transform: (code) => ({ code: code.replace("§", ""), map: null }) },
    ],
    [
      "a virtual module in a file's place",
      {
        resolveId: (id) => (id === "./words.js" ? "\0words.js" : null),
        load: (id) => (id === "\0words.js" ? PURE : null),
      },
    ],
  ])("an import of %s", async (_name, plugin) => {
    const root = project({ ...WORDS, "words.js": `${PURE}§` });
    const { code, log } = await withRollup(root, {}, { plugins: [rote.rollup(), plugin] });
    expect(shownBy(code)).toBe("Tea");
    expect(log).toContain("Compiled 1 of 1");
  });

  const CYCLE = {
    ...WORDS,
    "barrel.js": `import { useId } from "react";
      import { relabel } from "./cycle.js";
      export * from "./words.js";
      export const copy = (text) => text;
      export function useLabel(text) { return [useId(), relabel(text)]; }`,
    "cycle.js": 'import { copy } from "./barrel.js"; export const relabel = (text) => copy(text);',
    "words.js": CHANGING,
  };

  test("a cycle beside the CommonJS plugin", async () => {
    const plugins = [rote.rollup(), commonjs()];
    const { code, log } = await withRollup(project(CYCLE), {}, { plugins });
    expect(shownBy(code)).toBe("Tea!");
    expect(log).not.toContain("did not answer");
  });

  test("a cycle beside a plugin that loads what it resolves", async () => {
    const loading = {
      async resolveId(id, importer) {
        const resolved = await this.resolve(id, importer);
        if (resolved && !resolved.external) await this.load(resolved);
        return resolved;
      },
    };
    const plugins = [rote.rollup(), loading];
    const { code, log } = await withRollup(project(CYCLE), {}, { plugins });
    expect(shownBy(code)).toBe("Tea!");
    expect(log).toContain("did not answer");
  });
});

test("the loader follows imports where it runs apart from the bundler", async () => {
  const root = project({ ...WORDS, "barrel.js": 'export * from "phrases";' });
  const rules = [{ test: /\.jsx$/, loader: require.resolve("./detached-loader.mjs") }];
  const config = { rules, plugin: false, ...ALIASES.webpack("phrases", join(root, "words.js")) };
  expect(shownBy((await withWebpack(root, {}, config)).code)).toBe("Tea");
  edit(root, "words.js", CHANGING);
  expect(shownBy((await withWebpack(root, {}, config)).code)).toBe("Tea!");
});
