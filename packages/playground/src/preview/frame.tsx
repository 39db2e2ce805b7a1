import { onCommit } from "./commits.js";
import { flushSync } from "react-dom";
import { createRoot } from "react-dom/client";
import type { Programs } from "../compiler/runnable.js";
import { evaluate } from "./evaluate.js";
import "./frame.css";
import { mirror } from "./mirror.js";

function add<Tag extends keyof HTMLElementTagNameMap>(
  parent: Element,
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
): HTMLElementTagNameMap[Tag] {
  return parent.appendChild(Object.assign(document.createElement(tag), properties));
}

/** Renders one version under its render counts, and returns the element that holds it. */
function show(title: string, code: string): Element {
  const side = add(document.body, "section", { ariaLabel: title });
  const total = add(add(side, "h2", { textContent: title }), "output");
  const stage = add(side, "div", { className: "stage" });
  const failure = add(side, "pre", { role: "alert" });
  const table = add(side, "table");
  const report = (error: unknown): void => void (failure.textContent = String(error));

  const cells = new Map<string, HTMLElement>();
  let renders = 0;
  onCommit(stage, (names) => {
    for (const name of names) {
      if (!cells.has(name)) {
        const row = add(table, "tr");
        add(row, "th", { textContent: name });
        cells.set(name, add(row, "td"));
      }
      const cell = cells.get(name)!;
      cell.textContent = String(Number(cell.textContent) + 1);
    }
    renders += names.length;
    total.value = renders === 1 ? "1 render" : `${renders} renders`;
  });

  try {
    const Component = evaluate(code);
    flushSync(() => createRoot(stage, { onUncaughtError: report }).render(<Component />));
  } catch (error) {
    report(error);
  }
  return stage;
}

function start({ data, source, ports }: MessageEvent<Programs>): void {
  if (source !== parent) return;
  removeEventListener("message", start);
  const uncompiled = show("Uncompiled", data.uncompiled);
  const compiled = show("Compiled", data.compiled);
  mirror(uncompiled, compiled);
  mirror(compiled, uncompiled);
  const hint = add(document.body, "p", {
    textContent: "Click or type on either side, and the other follows.",
  });
  addEventListener("error", ({ message }) =>
    Object.assign(hint, { role: "alert", textContent: message }),
  );
  ports[0]!.postMessage("started");
}

// The sandbox lets any page frame this one, but it must never run code with the site's origin.
if (origin === "null") addEventListener("message", start);
