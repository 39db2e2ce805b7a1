/** The element of `to` that stands where `element` does in `from`. */
function twinOf(element: Element, from: Element, to: Element): Element | undefined {
  if (element === from) return to;
  const parent = element.parentElement;
  if (parent === null) return undefined;
  return twinOf(parent, from, to)?.children[[...parent.children].indexOf(element)];
}

function repeat(event: Event, target: Element, twin: Element): void {
  if (event instanceof KeyboardEvent) {
    twin.dispatchEvent(new KeyboardEvent(event.type, event));
  } else if (event instanceof MouseEvent) {
    // A click on a label is followed by one on its control, which is repeated in its turn.
    const control = target.closest("label")?.control;
    if (!control || control === target) twin.dispatchEvent(new MouseEvent(event.type, event));
  } else if ("value" in target && !target.matches("[type=checkbox], [type=radio], [type=file]")) {
    // React ignores a value set through the element's own setter, which it watches.
    Reflect.set(Object.getPrototypeOf(twin), "value", target.value, twin);
    twin.dispatchEvent(new Event(twin.matches("select") ? "change" : "input", { bubbles: true }));
  }
}

let isRepeating = false;

/** Repeats the user's clicks and typing in `from` on the same elements of `to`. */
export function mirror(from: Element, to: Element): void {
  function listener(event: Event): void {
    if (!event.isTrusted || isRepeating) return;
    const target = event.target as Element;
    const twin = twinOf(target, from, to);
    if (twin?.tagName !== target.tagName) return;
    isRepeating = true;
    repeat(event, target, twin);
    isRepeating = false;
  }
  for (const type of ["click", "dblclick", "input", "keydown"]) {
    from.addEventListener(type, listener, { capture: true });
  }
}
