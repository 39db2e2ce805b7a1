import { compile, evaluate, loadDom, toScript } from "@rote/testkit";
import { act, createElement } from "react";
import { onTestFinished, vi } from "vitest";

/** Compiles a module that exports `App`, and renders it when asked. Without options it runs as written. */
export function mount(source, options, modules = {}) {
  const { client } = loadDom();
  const findings = [];
  const errors = [];
  vi.stubGlobal("__roteInspection", undefined);
  vi.stubGlobal("roteProfile", undefined);
  vi.stubGlobal("__roteSend", (entry) => entry.kind === "finding" && findings.push(entry));
  const spy = vi.spyOn(console, "error").mockImplementation((text) => void errors.push(text));
  const filename = "App.jsx";
  const code = options ? compile(source, { filename, options }).code : source;
  const { App } = evaluate(toScript(code, filename), modules);
  const container = document.createElement("div");
  const root = client.createRoot(container);
  onTestFinished(async () => {
    await act(async () => root.unmount());
    vi.unstubAllGlobals();
    spy.mockRestore();
  });
  async function show(props) {
    await act(async () => root.render(createElement(App, props)));
    return container.textContent;
  }
  return { show, findings, errors };
}
