// A browser focuses one frame at a time, but the code on both sides must see the same focus. So each
// side keeps its own record of it, and the code sees only the events that this file makes.

let focused: Element | null = null;

const realActiveElement = Object.getOwnPropertyDescriptor(
  Document.prototype,
  "activeElement",
)!.get!;

export function moveFocus(next: Element | null): void {
  const last = focused?.isConnected ? focused : null;
  if (next === last) return;
  const fire = (target: Element | null, type: string, relatedTarget: Element | null): unknown =>
    target?.dispatchEvent(
      new FocusEvent(type, { relatedTarget, bubbles: type === "focusin" || type === "focusout" }),
    );
  focused = null;
  fire(last, "blur", next);
  fire(last, "focusout", next);
  // A handler has put it elsewhere.
  if (focused !== null) return;
  focused = next;
  fire(next, "focus", last);
  fire(next, "focusin", last);
}

function canFocus(element: HTMLElement): boolean {
  const takesFocus =
    element.tabIndex >= 0 || element.hasAttribute("tabindex") || element.isContentEditable;
  return takesFocus && !element.matches(":disabled") && element.checkVisibility();
}

/** The code moves the real focus only within a frame that has it, never out of the editor. */
function replaceFocusMethods(): void {
  const { focus, blur } = HTMLElement.prototype;
  HTMLElement.prototype.focus = function (options): void {
    if (!canFocus(this)) return;
    moveFocus(this);
    if (focused === this && document.hasFocus()) focus.call(this, options);
  };
  HTMLElement.prototype.blur = function (): void {
    if (focused === this) moveFocus(null);
    blur.call(this);
  };
  for (const { prototype } of [HTMLInputElement, HTMLTextAreaElement]) {
    const { select } = prototype;
    prototype.select = function (this: HTMLInputElement): void {
      this.focus();
      if (document.hasFocus()) select.call(this);
      else if (this.selectionStart !== null) this.setSelectionRange(0, this.value.length);
    };
  }
  Object.defineProperty(document, "activeElement", {
    get: () => (focused?.isConnected ? focused : document.body),
  });
}

/** Follows the real focus, and calls `onMove` before each move that the visitor makes. */
export function takeOverFocus(onMove: (next: Element | null) => void): void {
  let isPressed = false;

  function follow(element: Element | null): void {
    const next = element === document.body ? null : element;
    if (next === focused) return;
    onMove(next);
    moveFocus(next);
  }

  function listen(type: string, listener: (event: Event) => void): void {
    addEventListener(type, (event) => event.isTrusted && listener(event), { capture: true });
  }

  replaceFocusMethods();
  for (const type of ["focus", "blur", "focusin", "focusout"]) {
    listen(type, (event) => {
      if (event.target instanceof Element) event.stopImmediatePropagation();
      if (type === "focusin") follow(event.target as Element);
      // Tab has led here from the other side. Only the side that gains the focus speaks, so that
      // both see one order of events.
      else if (type === "focus" && event.target === window && !isPressed) follow(null);
    });
  }
  listen("mousedown", () => (isPressed = true));
  listen("mouseup", () => {
    isPressed = false;
    // A press on what cannot be focused makes no `focusin`.
    if (document.hasFocus()) follow(realActiveElement.call(document));
  });
}
