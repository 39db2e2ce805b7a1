// One side of the preview.
import { MAX_CHAIN, watchCommits } from "./commits.js";
import { captureOwnerStack } from "react";
import { flushSync } from "react-dom";
import { createRoot } from "react-dom/client";
import { textOf, watchErrors } from "./errors.js";
import { evaluate } from "./evaluate.js";
import "./frame.css";
import { moveFocus } from "./mirror/focus.js";
import { mirror } from "./mirror/mirror.js";
import { readMisses } from "./misses.js";
import { placeIn } from "./places.js";
import { createProbes, stackOfThrow } from "./probes.js";
import type { Module, News, Order } from "./protocol.js";

function run(modules: readonly Module[], page: MessagePort, otherSide: MessagePort): void {
  const tell = (news: News): void => page.postMessage(news);

  function report(error: unknown, trace = ""): void {
    const place = placeIn([Object(error).stack, stackOfThrow(error), trace].join("\n"), modules);
    tell({ kind: "problem", text: place === null ? textOf(error) : `${place}: ${textOf(error)}` });
  }

  page.onmessage = ({ data }: MessageEvent<Order>): void =>
    data === "ping" ? tell({ kind: "alive" }) : moveFocus(null);
  watchErrors(report);
  mirror(otherSide, report);

  const root = createRoot(document.getElementById("root")!, {
    onUncaughtError: (error, { componentStack }) =>
      report(error, `${captureOwnerStack()}\n${componentStack}`),
  });
  const counts = new Map<string, number>();
  watchCommits({
    onCommit(names) {
      for (const name of names) counts.set(name, (counts.get(name) ?? 0) + 1);
      tell({ kind: "renders", counts: [...counts] });
      tell({ kind: "misses", misses: readMisses() });
    },
    onRunaway(names) {
      root.unmount();
      const components = [...new Set(names)].join(", ");
      report(
        `An effect set state ${MAX_CHAIN} times in a row, so this side was stopped. It kept rendering ${components}.`,
      );
    },
  });

  try {
    const Component = evaluate(modules, createProbes(report));
    // At once, since the other side's events may be waiting.
    flushSync(() => root.render(<Component />));
  } catch (error) {
    report(error);
  }
}

function start({ data, source, ports }: MessageEvent<Module[]>): void {
  if (source !== parent) return;
  removeEventListener("message", start);
  run(data, ports[0]!, ports[1]!);
}

// The sandbox lets any page frame this one, but it must never run code with the site's origin.
if (origin === "null") addEventListener("message", start);
