import type { Module } from "webpack";
import { SERVER_CONDITION } from "./compiler.js";

/** Where React may be its server build, which has no cache hook, or where no React DOM renders. */
const SERVER_LAYERS: ReadonlySet<string | null | undefined> = new Set([
  // Rspack, and React's own plugin.
  "react-server",
  "react-server-components",
  // Next.js: server components, actions, route handlers, API routes and middleware.
  "rsc",
  "action-browser",
  "app-route-handler",
  "app-metadata-route",
  "api",
  "api-node",
  "api-edge",
  "middleware",
  "instrument",
]);

/** Where Next.js renders client components to HTML. */
const HTML_LAYER = /^(?:ssr|pages-dir-(?:node|edge))$/;

export function runsOnlyOnServer(module: Module | undefined): boolean {
  const conditions = module?.resolveOptions?.conditionNames;
  return SERVER_LAYERS.has(module?.layer) || conditions?.includes(SERVER_CONDITION) === true;
}

export function isServerRendering(module: Module | undefined): boolean {
  return HTML_LAYER.test(module?.layer ?? "");
}
