import type { KeyboardEvent } from "react";

/** For a row or column of buttons that is one stop of the Tab key: moves to another, and presses it. */
export function moveByArrowKeys(event: KeyboardEvent<HTMLElement>): void {
  const buttons = [...event.currentTarget.querySelectorAll("button")];
  const at = buttons.indexOf(event.target as HTMLButtonElement);
  const [before, after] = [at - 1, (at + 1) % buttons.length];
  const index = {
    ArrowLeft: before,
    ArrowUp: before,
    ArrowRight: after,
    ArrowDown: after,
    Home: 0,
    End: -1,
  }[event.key];
  // With Alt or Command, an arrow goes through the browser's history.
  if (index === undefined || event.altKey || event.metaKey) return;
  event.preventDefault();
  const next = buttons.at(index)!;
  next.focus();
  next.click();
}
