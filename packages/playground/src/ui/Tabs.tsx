import type { ReactNode } from "react";
import { moveByArrowKeys } from "./arrow-keys.js";

interface Props {
  readonly label: string;
  readonly names: readonly string[];
  readonly chosen: number;
  readonly onChoose: (index: number) => void;
}

export function Tabs({ label, names, chosen, onChoose }: Props): ReactNode {
  return (
    <div role="tablist" aria-label={label} onKeyDown={moveByArrowKeys}>
      {names.map((name, index) => (
        <button
          key={name}
          ref={index === chosen ? showTab : null}
          role="tab"
          aria-selected={index === chosen}
          tabIndex={index === chosen ? 0 : -1}
          onClick={() => onChoose(index)}
        >
          {name}
        </button>
      ))}
    </div>
  );
}

/** Scrolls the row of tabs, and not the page. */
function showTab(tab: HTMLElement | null): void {
  tab?.parentElement!.scrollTo({ left: tab.offsetLeft - tab.offsetWidth / 2 });
}
