import {
  createElement,
  startTransition,
  StrictMode,
  Suspense,
  type ComponentType,
  type ReactNode,
} from "react";
import { DEFAULT_FILENAME, evaluate, toScript, type Modules } from "./evaluate.js";
import { Probes, type Props } from "./probes.js";
import { Stage } from "./stage.js";

/** What a program exports as `scenario`. */
export interface Scenario {
  readonly component: ComponentType<Props>;
  /** The props of each render, in order. */
  readonly renders: readonly Props[];
}

/** The ways in which React is made to run a scenario; the README describes each. */
export const MODES = ["plain", "strict", "hydrate", "discard", "suspend", "throw"] as const;
export type Mode = (typeof MODES)[number];

export interface RenderOptions {
  readonly filename?: string;
  readonly mode?: Mode;
  /** Further modules that the program can import, by name. */
  readonly modules?: Modules;
}

export interface Trace {
  /** The screen after each render and click, with the logs and errors in between. */
  readonly lines: readonly string[];
  /** How often `tally` ran after the first render, by label. */
  readonly counts: Readonly<Record<string, number>>;
}

const CLICKS_PER_RENDER = 12;
const NEVER = new Promise(() => {});

function Blocker({ blocks }: { blocks: boolean }): ReactNode {
  if (blocks) throw NEVER;
  return null;
}

function treeOf({ component }: Scenario, props: Props, mode: Mode, blocks = false): ReactNode {
  const element = createElement(component, props);
  if (mode === "strict") return createElement(StrictMode, null, element);
  if (mode !== "discard" && mode !== "suspend") return element;
  return createElement(Suspense, null, element, createElement(Blocker, { blocks }));
}

/** Runs a step in which the call of `pause` with the number `count` throws. */
async function withInterruption(
  probes: Probes,
  count: number,
  interrupt: () => void,
  step: () => Promise<void>,
): Promise<void> {
  let calls = 0;
  probes.onPause = (): void => {
    if (++calls === count) interrupt();
  };
  await step();
  probes.onPause = null;
}

async function play(scenario: Scenario, mode: Mode, probes: Probes, stage: Stage): Promise<void> {
  const { renders } = scenario;
  probes.countsRuns = mode === "plain" || mode === "hydrate";
  for (const [index, props] of renders.entries()) {
    const tree = treeOf(scenario, props, mode);
    const step = (action: () => void): Promise<void> => stage.step(`render ${index}`, action);
    const renderInTransition = (element: ReactNode): Promise<void> =>
      step(() => startTransition(() => stage.render(element)));

    if (index === 0) {
      await step(() => (mode === "hydrate" ? stage.hydrate(tree) : stage.render(tree)));
      for (const label in probes.counts) probes.counts[label] = 0;
    } else if (mode === "suspend" || mode === "throw") {
      const interrupt = (): never => {
        throw mode === "throw" ? new Error("interrupted") : Promise.resolve();
      };
      await withInterruption(probes, 1 + (index % 2), interrupt, () => renderInTransition(tree));
    } else {
      if (mode === "discard") {
        const otherProps = renders[(index + 1) % renders.length]!;
        await renderInTransition(treeOf(scenario, otherProps, mode, true));
      }
      await step(() => stage.render(tree));
    }
    await stage.clickButtons(CLICKS_PER_RENDER);
  }
}

/** As `render`, for a script from `toScript`. */
export async function renderScript(script: string, options: RenderOptions = {}): Promise<Trace> {
  const probes = new Probes();
  const stage = new Stage(probes);
  try {
    const { scenario } = evaluate(
      script,
      { probes: probes.exports, ...options.modules },
      probes.log,
    );
    if (scenario === undefined) throw new Error("The program must export a `scenario`.");
    await play(scenario as Scenario, options.mode ?? "plain", probes, stage);
  } finally {
    await stage.close();
  }
  return { lines: probes.lines, counts: probes.counts };
}

/** Plays a program's `scenario` on React DOM, clicking the buttons after each render. */
export function render(code: string, options: RenderOptions = {}): Promise<Trace> {
  return renderScript(toScript(code, options.filename ?? DEFAULT_FILENAME), options);
}

/** The first observation on which two runs disagree, or null. */
export function firstDifference(source: Trace, compiled: Trace): string | null {
  const length = Math.max(source.lines.length, compiled.lines.length);
  for (let index = 0; index < length; index++) {
    const [expected, actual] = [source.lines[index], compiled.lines[index]];
    if (expected !== actual) return `source:   ${expected}\ncompiled: ${actual}`;
  }
  return null;
}
