import { fileURLToPath } from "node:url";
import { evaluate, loadDom, toScript } from "@rote/testkit";
import { buildSync } from "esbuild";

/** The suffix of each version's packages in package.json. */
const SUFFIXES = { "17": "-17", "18": "-18", "19.0": "-19.0", "19": "" };

export type Version = keyof typeof SUFFIXES;
export const VERSIONS = Object.keys(SUFFIXES) as Version[];

/** One React with all that depends on it. Fast Refresh must be in place before React DOM loads. */
function bundle(version: Version, mode: string) {
  const isModern = version.startsWith("19");
  const names = [
    "react",
    "react/jsx-runtime",
    "react-dom",
    "react-dom/server",
    "react-compiler-runtime",
    version === "17" ? "react-dom/test-utils" : "react-dom/client",
    ...(isModern ? ["react/compiler-runtime"] : []),
  ];
  const contents = `
    if (process.env.NODE_ENV === "development") {
      exports.refresh = require("react-refresh/runtime");
      exports.refresh.injectIntoGlobalHook(globalThis);
    }
    exports["@rote/runtime"] = require("../src/index.ts");
    ${names.map((name) => `exports["${name}"] = require("${name}");`).join("\n")}`;
  const suffix = SUFFIXES[version];
  const directory = fileURLToPath(new URL(".", import.meta.url));
  return buildSync({
    stdin: { contents, resolveDir: directory },
    absWorkingDir: directory,
    alias: { react: `react${suffix}`, "react-dom": `react-dom${suffix}` },
    define: { "process.env.NODE_ENV": JSON.stringify(mode) },
    platform: "node",
    bundle: true,
    write: false,
  }).outputFiles[0].text;
}

export function loadReact(version: Version, mode = "development") {
  // React 17's scheduler complains if these are missing.
  Object.assign(loadDom().window, {
    requestAnimationFrame: setTimeout,
    cancelAnimationFrame: clearTimeout,
  });
  delete globalThis.__REACT_DEVTOOLS_GLOBAL_HOOK__;
  const modules = evaluate(bundle(version, mode));
  const React = modules.react;
  // A production build has no `act`.
  const act =
    mode === "development"
      ? (React.act ?? modules["react-dom/test-utils"].act)
      : modules["react-dom"].flushSync;

  function mount() {
    const container = document.createElement("div");
    const root = modules["react-dom/client"]?.createRoot(container);
    const render = (type, props = {}) => {
      const element = React.createElement(type, props);
      act(
        () => void (root ? root.render(element) : modules["react-dom"].render(element, container)),
      );
      return container.innerHTML;
    };
    return { container, render };
  }

  const run = (code: string, others = {}) =>
    evaluate(toScript(code, "a.tsx"), { ...modules, ...others });
  const toHtml = (type, props = {}) =>
    modules["react-dom/server"].renderToStaticMarkup(React.createElement(type, props));
  return {
    React,
    toHtml,
    runtime: modules["@rote/runtime"],
    refresh: modules.refresh,
    act,
    mount,
    run,
  };
}
