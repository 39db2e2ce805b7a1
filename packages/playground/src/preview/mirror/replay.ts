import { flushSync } from "react-dom";
import { writeContents } from "./contents.js";
import { unpackEvent } from "./events.js";
import { moveFocus } from "./focus.js";
import type { EventStep, Step } from "./record.js";
import { elementAt } from "./twins.js";

/** The event that is being repeated. */
let current: Event | null = null;

export const isReplaying = (): boolean => current !== null;

/** Makes what follows from a repeated event go as it did for the real one. */
export function prepareReplay(): void {
  // React renders between a real click and its consequences, such as a button's `submit`.
  function renderFirst(): void {
    if (current?.eventPhase === Event.NONE) flushSync(() => {});
  }
  for (const type of ["click", "input", "submit", "reset"]) {
    addEventListener(type, renderFirst, { capture: true });
  }
  addEventListener("click", (event) => {
    // One picker is enough.
    const opensPicker = (event.target as Element).matches?.("[type=file], [type=color]");
    if (isReplaying() && opensPicker) event.preventDefault();
  });
  const { setPointerCapture, releasePointerCapture } = Element.prototype;
  for (const method of [setPointerCapture, releasePointerCapture]) {
    // They throw for a pointer that is in the other frame.
    Reflect.set(Element.prototype, method.name, function (this: Element, id: number): void {
      if (!isReplaying()) method.call(this, id);
    });
  }
}

function dispatch(twin: Element, { event, contents }: EventStep): void {
  current = unpackEvent(event);
  try {
    writeContents(twin, contents);
    // Setting the position makes its own event.
    if (event.type === "scroll") return;
    if (event.type === "submit") return (twin as HTMLFormElement).requestSubmit();
    const goesAhead = twin.dispatchEvent(current);
    if (goesAhead && event.type === "cancel" && twin instanceof HTMLDialogElement) twin.close();
  } finally {
    current = null;
  }
}

/** Repeats a step of the other side. Returns why it could not, or null. */
export function replay(step: Step): string | null {
  if (step.kind === "hidden") return "it is in a shadow tree";
  const twin = step.target && elementAt(step.target);
  if (step.target !== null && twin === null) return "this side has no such element there";
  if (step.kind === "focus") moveFocus(twin);
  else dispatch(twin!, step);
  return null;
}
