import { textOf } from "../errors.js";
import { inNextTask } from "../tasks.js";
import { takeOverFocus } from "./focus.js";
import { EVENT_TYPES, recorder, type Step } from "./record.js";
import { isReplaying, prepareReplay, replay } from "./replay.js";
import { addressOf } from "./twins.js";

/** Not worth a message if missed or late: a passing pointer, and the `change` after an `input`. */
const INCIDENTAL = /move|over|out|enter|leave|change/;

/** The events whose order decides what a side shows. */
const CHANGING = /^(click|input|submit)$/;
const CROSSED = "Both sides were used at once, so they may be out of step.";

interface Batch {
  readonly steps: readonly Step[];
  /** How many of the receiver's actions the sender had repeated by then. */
  readonly seen: number;
}

const isAction = ({ type }: Step): boolean => !INCIDENTAL.test(type);

function replayOrReport(step: Step, report: (text: string) => void): void {
  let reason: string | null;
  try {
    reason = replay(step);
  } catch (error) {
    reason = textOf(error);
  }
  if (reason === null || !isAction(step)) return;
  const what = `The ${step.type} event on <${step.target?.tag}>`;
  report(`${what} could not be repeated here: ${reason}. The sides may be out of step.`);
}

/**
 * Sends what the visitor does here to the other side, and repeats what is done there. The events of
 * one task travel together and are repeated in one task, so that React batches them alike.
 */
export function mirror(otherSide: MessagePort, report: (text: string) => void): void {
  const record = recorder();
  let outgoing: Step[] = [];
  let replayed = Promise.resolve();
  const actions = { sent: 0, repeated: 0 };
  /** Whether the visitor last acted on this side. */
  let leads = false;

  function send(step: Step | null): void {
    if (step === null || isReplaying()) return;
    if (isAction(step)) actions.sent++;
    if (outgoing.push(step) > 1) return;
    inNextTask(() => {
      otherSide.postMessage({ steps: outgoing, seen: actions.repeated } satisfies Batch);
      outgoing = [];
    });
  }

  function listener(event: Event): void {
    if (!event.isTrusted || isReplaying()) return;
    // Repeating a scroll makes a real event, which must not go back.
    if (event.type !== "scroll") leads = true;
    if (leads) send(record(event));
  }

  prepareReplay();
  takeOverFocus((next) => send({ kind: "focus", type: "focus", target: next && addressOf(next) }));
  for (const type of EVENT_TYPES)
    addEventListener(type, listener, { capture: true, passive: true });

  otherSide.onmessage = ({ data: { steps, seen } }: MessageEvent<Batch>): void => {
    replayed = replayed.then(async () => {
      leads = false;
      if (seen < actions.sent && steps.some(({ type }) => CHANGING.test(type))) report(CROSSED);
      actions.repeated += steps.filter(isAction).length;
      for (const step of steps) {
        replayOrReport(step, report);
        // React renders in a microtask after an event.
        await Promise.resolve();
      }
      await new Promise<void>(inNextTask);
    });
  };
}
