import * as runtime from "@rote/runtime";
import * as react from "react";
import * as reactDom from "react-dom";
import * as jsxRuntime from "react/jsx-runtime";
import { resolveImport } from "../files.js";
import { scriptOf } from "./places.js";
import type { Probes } from "./probes.js";
import { PROBES, type Module } from "./protocol.js";

const PACKAGES = new Map<string, unknown>([
  ["react", react],
  ["react-dom", reactDom],
  ["react/jsx-runtime", jsxRuntime],
  // The runtime's `c` is React's own where there is one.
  ["react/compiler-runtime", runtime],
  ["react-compiler-runtime", runtime],
  ["@rote/runtime", runtime],
  ["rote-compiler/runtime", runtime],
]);

const WRAPPERS = ["memo", "forward_ref", "lazy"].map((kind) => Symbol.for(`react.${kind}`));

type Exports = Record<string, unknown>;

function isComponent(value: unknown): value is react.ComponentType {
  return typeof value === "function" || WRAPPERS.includes(Object(value).$$typeof);
}

/** Runs the first module, and returns its default export or else its first exported component. */
export function evaluate(modules: readonly Module[], probes: Probes): react.ComponentType {
  const loaded = new Map<Module, Exports>();

  function load(module: Module): Exports {
    if (!loaded.has(module)) {
      // Set first, for modules that import each other.
      loaded.set(module, {});
      const script = scriptOf(modules.indexOf(module), ["require", "exports", PROBES], module);
      (0, eval)(script)(requireModule, loaded.get(module), probes);
    }
    return loaded.get(module)!;
  }

  function requireModule(specifier: string): unknown {
    if (PACKAGES.has(specifier)) return PACKAGES.get(specifier);
    const module = resolveImport(specifier, modules);
    if (module !== undefined) return load(module);
    const files = modules.map(({ name }) => `./${name}`).join(", ");
    throw new Error(
      `The preview cannot import "${specifier}". It has react, react-dom, @rote/runtime and ${files}.`,
    );
  }

  const exports = load(modules[0]!);
  const names = ["default", ...Object.keys(exports).filter((name) => /^\p{Lu}/u.test(name))];
  const component = names.map((name) => exports[name]).find(isComponent);
  if (component !== undefined) return component;
  throw new Error(`Export a component from ${modules[0]!.name} to see it here.`);
}
