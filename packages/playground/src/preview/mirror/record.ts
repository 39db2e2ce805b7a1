import { readContents, type Contents } from "./contents.js";
import { packEvent, type PackedEvent } from "./events.js";
import { addressOf, type Address } from "./twins.js";

export interface EventStep {
  readonly kind: "event";
  readonly target: Address;
  readonly event: PackedEvent;
  readonly contents: Contents;
}

/** One thing that the visitor did, with its event's type. A hidden one has a target out of reach. */
export type Step = { readonly type: string } & (
  | EventStep
  | { readonly kind: "focus"; readonly target: Address | null }
  | { readonly kind: "hidden"; readonly target: Address }
);

/** All that a visitor causes, but focus. Others, such as `load`, happen on each side by themselves. */
export const EVENT_TYPES = [
  ...["down", "up", "move", "over", "out", "enter", "leave"].flatMap((action) => [
    `mouse${action}`,
    `pointer${action}`,
  ]),
  ...["click", "dblclick", "auxclick", "contextmenu", "pointercancel", "wheel", "scroll"],
  ...["touchstart", "touchmove", "touchend", "touchcancel"],
  ...["dragstart", "drag", "dragenter", "dragover", "dragleave", "drop", "dragend"],
  ...["keydown", "keypress", "keyup", "copy", "cut", "paste"],
  ...["beforeinput", "textInput", "compositionstart", "compositionupdate", "compositionend"],
  ...["input", "change", "submit", "invalid", "cancel"],
];

/** Whether the other side's browser or code makes this event too, from what it has been sent. */
function followsByItself({ type }: Event, target: Element, previous: Event | null): boolean {
  switch (type) {
    case "input":
    case "change":
      return target.matches("input[type=checkbox], input[type=radio]");
    case "click":
      return (
        previous?.type === "click" &&
        previous.target !== target &&
        (previous.target as Element).closest("label")?.control === target
      );
    case "submit":
    case "invalid":
      // Only a real Enter submits a form that has no button.
      return !(
        previous instanceof KeyboardEvent &&
        previous.type === "keypress" &&
        previous.key === "Enter" &&
        !previous.defaultPrevented
      );
    default:
      return false;
  }
}

/** Returns a function that gives the step for each real event, or null if it needs none. */
export function recorder(): (event: Event) => Step | null {
  let previous: Event | null = null;
  return (event) => {
    const { type } = event;
    const element = event.target instanceof Element ? event.target : document.documentElement;
    if (followsByItself(event, element, previous)) return null;
    // These come between Enter and `submit`.
    if (!["beforeinput", "textInput", "change"].includes(type)) previous = event;
    const target = addressOf(element);
    if (element.shadowRoot !== null) return { kind: "hidden", target, type };
    const contents = readContents(element, type);
    return { kind: "event", target, type, event: packEvent(event), contents };
  };
}
