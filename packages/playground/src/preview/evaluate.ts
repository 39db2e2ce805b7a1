import * as runtime from "@rote/runtime";
import * as react from "react";
import * as reactDom from "react-dom";
import * as jsxRuntime from "react/jsx-runtime";

const MODULES = new Map<string, unknown>([
  ["react", react],
  ["react-dom", reactDom],
  ["react/jsx-runtime", jsxRuntime],
  // The runtime's `c` is React's own where there is one.
  ["react/compiler-runtime", runtime],
  ["react-compiler-runtime", runtime],
  ["@rote/runtime", runtime],
]);

function requireModule(name: string): unknown {
  if (MODULES.has(name)) return MODULES.get(name);
  throw new Error(
    `The preview cannot import "${name}". It has react, react-dom and @rote/runtime.`,
  );
}

/** Runs a CommonJS module, and returns its default export or else its first exported component. */
export function evaluate(code: string): react.ComponentType {
  const exports: Record<string, react.ComponentType> = {};
  new Function("require", "exports", code)(requireModule, exports);
  const named = Object.keys(exports).find(
    (name) => /^\p{Lu}/u.test(name) && typeof exports[name] === "function",
  );
  const component = exports.default ?? exports[named ?? ""];
  if (component === undefined) throw new Error("Export a component to see it here.");
  return component;
}
