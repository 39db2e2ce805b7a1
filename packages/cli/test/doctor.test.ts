import { expect, test } from "vitest";
import { project } from "./project.js";

const BASE = { react: "19.2.0", "rote-compiler": "1.0.0" };
const VITE = 'import rote from "rote-compiler/vite";\nexport default { plugins: [rote()] };';
const BABEL = '{ "plugins": ["module:rote-compiler"] }';
const NEXT = { "next.config.ts": "export default { reactCompiler: true };" };

/** A version may be `name@version`, as for an alias. */
function doctor(packages, files) {
  const dependencies = JSON.parse(JSON.stringify({ ...BASE, ...packages }));
  const manifests = Object.entries(dependencies).map(([key, range]) => {
    const [, name = key, version] = /^(?:(.+)@)?(.+)$/.exec(range);
    return [`node_modules/${key}/package.json`, JSON.stringify({ name, version })];
  });
  const own = { "package.json": JSON.stringify({ dependencies }), ...files };
  return project({ ...Object.fromEntries(manifests), ...own }).rote("doctor");
}

test.each([
  [/ok +Vite runs Rote, by vite.config.js/, { vite: "5.4.0" }, { "vite.config.js": VITE }],
  [/ok +Babel runs Rote/, { "@babel/core": "7.29.0", react: "18.3.1" }, { ".babelrc": BABEL }],
  [
    /ok +Next.js runs/,
    { next: "16.0.0", "babel-plugin-react-compiler": "rote-compiler@1.0.0" },
    NEXT,
  ],
  [
    /tip +Unless Vite builds through that/,
    { vite: "8.0.0", "@babel/core": "7.29.0" },
    { "vite.config.js": "", ".babelrc": BABEL },
  ],
  [/tip +ESLint can show/, { vite: "8.0.0", eslint: "9.1.0" }, { "vite.config.js": VITE }],
  [
    /tip +@rollup\/plugin-typescript/,
    { rollup: "4.0.0", "@rollup/plugin-typescript": "12.0.0" },
    { "rollup.config.mjs": 'import rote from "rote-compiler/rollup";' },
  ],
])("passes with %s", (message, packages, files) => {
  expect(doctor(packages, files)).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(message),
  });
});

test.each([
  [
    /add +Vite does not run Rote.*\n +import rote from/,
    { vite: "8.0.0" },
    { "vite.config.ts": `// ${VITE}` },
  ],
  [/add +This package has no bundler/, {}, {}],
  [/add +Rote is not installed/, { "rote-compiler": undefined }, {}],
  [
    /wrong +Rote needs Vite 5.0.0 or later, and this is 4.5.0/,
    { vite: "4.5.0" },
    { "vite.config.js": VITE },
  ],
  [/wrong +Rote needs React 17/, { react: "16.14.0" }, {}],
  [
    /wrong +next.config.ts loads React Compiler/,
    { next: "16.0.0", "babel-plugin-react-compiler": "1.0.0" },
    NEXT,
  ],
  [
    /wrong +vite.config.js turns on a port/,
    { vite: "8.0.0" },
    { "vite.config.js": VITE.replace("rote()", "rote(), react({ compiler: true })") },
  ],
  [
    /wrong +.babelrc names a plugin/,
    { "@babel/core": "7.29.0" },
    { ".babelrc": BABEL.replace("module:", "") },
  ],
  [/wrong +`target` is "19"/, { react: "18.3.1" }, { "rote.config.json": '{ "target": "19" }' }],
  [/wrong +rote.config.json:1: This is not valid JSON/, {}, { "rote.config.json": "{" }],
  [/wrong +Rote reads only one/, {}, { "rote.config.json": "{}", "rote.config.ts": "" }],
  [
    /add +Compiled code imports react-compiler-runtime/,
    { react: "18.3.1", "rote-compiler": undefined, "@rote/babel-adapter": "1.0.0" },
    {},
  ],
])("fails with %s", (message, packages, files) => {
  expect(doctor(packages, files)).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(message),
  });
});
