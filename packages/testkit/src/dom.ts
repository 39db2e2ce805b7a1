import { createRequire } from "node:module";
import type * as Jsdom from "jsdom";
import type * as Client from "react-dom/client";
import type * as Server from "react-dom/server";

export const requirePackage = createRequire(import.meta.url);

export interface Dom {
  readonly window: Jsdom.DOMWindow;
  readonly client: typeof Client;
  readonly server: typeof Server;
}

let dom: Dom | null = null;

/** Loads on first use, so that tests that render nothing start quickly. */
export function loadDom(): Dom {
  if (dom !== null) return dom;
  const { JSDOM } = requirePackage("jsdom") as typeof Jsdom;
  const { window } = new JSDOM();
  // React DOM looks for these as it loads.
  Object.assign(globalThis, { window, document: window.document, IS_REACT_ACT_ENVIRONMENT: true });
  if (!("navigator" in globalThis)) Object.assign(globalThis, { navigator: window.navigator });
  const client = requirePackage("react-dom/client") as typeof Client;
  const server = requirePackage("react-dom/server") as typeof Server;
  return (dom = { window, client, server });
}
