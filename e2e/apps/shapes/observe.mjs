// `node observe.mjs CASE ROUTE [PLUGIN]` builds a case with its tool, and prints what the tool made of it.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { resolve } from "node:path";
import { transformSync, traverse } from "@babel/core";
import { buildSync } from "esbuild";
import { transform } from "rote-compiler";

const require = createRequire(import.meta.url);
const { createElement: h } = require("react");
const { renderToStaticMarkup } = require("react-dom/server");
const [name, route, worklets] = process.argv.slice(2);
const filename = resolve(`cases/${name}.jsx`);
const source = readFileSync(filename, "utf8");

function babel(tool) {
  const react = ["@babel/preset-react", { runtime: "automatic" }];
  const tools = tool ? [tool] : [];
  const rote = "module:rote-compiler";
  const config = {
    before: { plugins: [rote, ...tools] },
    after: { plugins: [...tools, rote] },
    preset: { presets: [react, "rote-compiler/preset"] },
  }[route];
  const text = route === "text" ? transform(source, { filename }).code : source;
  return transformSync(text, { filename, ast: true, plugins: tools, presets: [react], ...config });
}

function render(code, { wrap = (app) => app, modules = {} } = {}) {
  const stdin = { contents: code, resolveDir: resolve("cases") };
  const options = { bundle: true, packages: "external", format: "cjs", write: false };
  const module = { exports: {} };
  new Function("module", "require", buildSync({ stdin, ...options }).outputFiles[0].text)(
    module,
    (id) => modules[id] ?? require(id),
  );
  const props = { color: "green", label: "Tea", items: ["a", "b"] };
  return renderToStaticMarkup(wrap(h(module.exports.App, props)));
}

/** The strings that the output holds under a key. */
function stringsUnder(key, ast) {
  const found = [];
  traverse(ast, {
    ObjectProperty: ({ node }) => void (node.key.name === key && found.push(node.value.value)),
  });
  return found.sort();
}

const CASES = {
  "styled-jsx"() {
    const { StyleRegistry, createStyleRegistry } = require("styled-jsx");
    const registry = createStyleRegistry();
    const { code } = babel("styled-jsx/babel");
    const html = render(code, { wrap: (app) => h(StyleRegistry, { registry }, app) });
    return [code, [html, renderToStaticMarkup(registry.styles())]];
  },
  lingui() {
    const { i18n } = require("@lingui/core");
    i18n.loadAndActivate({ locale: "en", messages: {} });
    const linguiConfig = require("@lingui/conf").makeConfig({ locales: ["en"] });
    const { code, ast } = babel(["@lingui/babel-plugin-lingui-macro", { linguiConfig }]);
    const wrap = (app) => h(require("@lingui/react").I18nProvider, { i18n }, app);
    return [code, [render(code, { wrap }), ...stringsUnder("id", ast)]];
  },
  formatjs() {
    const { code, ast } = babel("formatjs");
    const wrap = (app) => h(require("react-intl").IntlProvider, { locale: "en" }, app);
    return [code, [render(code, { wrap }), ...stringsUnder("id", ast)]];
  },
  compiled() {
    const { code } = babel(["@compiled/babel-plugin", { importReact: false }]);
    return [code, [render(code)]];
  },
  worklets() {
    // The libraries need a device, so only their plugin is real.
    const stub = () => new Proxy(() => {}, { get: (_, key) => get(key), apply: stub });
    const get = (key) => (key === "__esModule" ? false : stub());
    const names = source.match(/\b(use[A-Z]\w+|FadeIn|Gesture|runOnUI|withTiming)\b/g);
    const library = Object.fromEntries(names.map((each) => [each, stub()]));
    const modules = { "react-native-reanimated": library, "react-native-gesture-handler": library };
    const { code, ast } = babel(require.resolve(`${worklets}/plugin`));
    // A worklet's name holds its number in the file.
    const texts = stringsUnder("code", ast).map((text) => text.replace(/Jsx\d+/g, ""));
    return [code, [render(code, { modules }), ...texts.sort()]];
  },
  require() {
    const { code } = babel(null);
    return [code, [render(code)]];
  },
  async vite() {
    const { build } = await import("vite");
    const { default: rote } = await import("rote-compiler/vite");
    const rollupOptions = { input: filename, preserveEntrySignatures: "strict" };
    const { output } = await build({
      logLevel: "error",
      plugins: route === "text" ? [rote({ summary: false })] : [],
      esbuild: { jsx: "automatic" },
      build: { write: false, minify: false, assetsInlineLimit: 0, rollupOptions },
    });
    const files = output.map(({ fileName }) => fileName.replace(/-[\w-]{8}\./, "."));
    const [{ code }] = output;
    return [code, [...files.sort(), ...code.match(/"\.\/parts\/\w+\.\w+":/g)]];
  },
};

const [code, made] = await CASES[name]();
console.log(JSON.stringify({ isCompiled: /slotFor/.test(code), made }));
