// The address holds the state. Browsers limit how often it can change, so what it does not hold
// yet is a draft in the tab's own storage, filed under the address.
import { parseState, readLink, writeLink, type State, type Visit } from "./link.js";

const draftKey = (): string => `rote-draft${location.hash}`;

/** Null if the storage is full or forbidden. */
function withStorage<T>(action: (storage: Storage) => T): T | null {
  try {
    return action(sessionStorage);
  } catch {
    return null;
  }
}

function askBeforeLeaving(event: Event): void {
  event.preventDefault();
}

export function saveDraft(state: State): void {
  addEventListener("beforeunload", askBeforeLeaving);
  withStorage((storage) => {
    storage.setItem(draftKey(), JSON.stringify(state));
    removeEventListener("beforeunload", askBeforeLeaving);
  });
}

/** False, with the address as it was, if the state does not fit. */
export function saveInAddress(state: State): boolean {
  const fragment = writeLink(state);
  if (fragment === null) return false;
  withStorage((storage) => storage.removeItem(draftKey()));
  removeEventListener("beforeunload", askBeforeLeaving);
  history.replaceState(null, "", `#${fragment}`);
  return true;
}

export interface Arrival extends Visit {
  /** Whether the state is newer than the address. */
  readonly isDraft: boolean;
}

export function readAddress(): Arrival {
  const draft = withStorage((storage) => {
    const json = storage.getItem(draftKey());
    return json === null ? null : parseState(json);
  });
  if (draft !== null) return { state: draft, notice: null, isDraft: true };
  return { ...readLink(location.hash.slice(1)), isDraft: false };
}
