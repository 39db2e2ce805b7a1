import { shortPlace, type GuardProfile, type Profiler } from "./profile.js";

const MOST_ROWS = 20;
const DELAY_MS = 250;

const STYLE = `
:host { all: initial }
details { position: fixed; right: 8px; bottom: 8px; z-index: 2147483647; overflow: auto;
  max-width: min(760px, 90vw); max-height: 50vh; padding: 6px 10px; border: 1px solid GrayText;
  border-radius: 6px; color-scheme: light dark; color: CanvasText; background: Canvas;
  font: 12px/1.5 ui-monospace, monospace }
summary, button { cursor: pointer; font: inherit }
button { margin: 6px 6px 6px 0 }
table { border-collapse: collapse; font: inherit }
th, td { padding: 4px 12px 4px 0; border-top: 1px solid GrayText; text-align: left; vertical-align: top }
div { overflow-wrap: anywhere }`;

/** Strings become text, never markup. */
function element(tag: string, ...children: (Node | string)[]): HTMLElement {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

function button(label: string, onClick: () => void): HTMLElement {
  return Object.assign(element("button", label), { onclick: onClick });
}

function rowOf(guard: GuardProfile): HTMLElement {
  const cell = (...lines: string[]): HTMLElement =>
    element("td", ...lines.map((line) => element("div", line)));
  return element(
    "tr",
    element("td", String(guard.misses)),
    element("td", String(guard.hits)),
    cell(guard.code, `in ${guard.function ?? "a function"}, ${shortPlace(guard)}`),
    cell(...guard.inputs.map(({ text }) => text)),
  );
}

function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  Object.assign(element("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Shows the guards that miss most, in a corner of the page. Gives what to call when the counts change. */
export function createPanel(profiler: Profiler): () => void {
  const host = element("rote-profile");
  const [summary, rows] = [element("summary"), element("tbody")];
  let isDue = false;

  function draw(): void {
    isDue = false;
    const missing = profiler.read().guards.filter(({ misses }) => misses > 0);
    const total = missing.reduce((sum, { misses }) => sum + misses, 0);
    summary.textContent = `Rote: ${total} ${total === 1 ? "miss" : "misses"}`;
    rows.replaceChildren(...missing.slice(0, MOST_ROWS).map(rowOf));
    if (!host.isConnected) document.body?.append(host);
  }

  const titles = ["Misses", "Hits", "Value", "Because of"].map((title) => element("th", title));
  host.attachShadow({ mode: "open" }).append(
    element("style", STYLE),
    element(
      "details",
      summary,
      button("Export JSON", () =>
        download("rote-profile.json", JSON.stringify(profiler.read(), null, 2)),
      ),
      button("Reset", () => {
        profiler.reset();
        draw();
      }),
      element("table", element("thead", element("tr", ...titles)), rows),
    ),
  );
  return () => {
    if (!isDue) setTimeout(draw, DELAY_MS);
    isDue = true;
  };
}
