import { HOOK_FORM } from "./known/forms.js";
import { TABLE, VIRTUALIZER } from "./known/tables.js";

const ADVICE = new Map([
  [HOOK_FORM, "For more caching, read values with `useWatch`, and the state with `useFormState`."],
  [TABLE, "For more caching, give the costly parts of a row plain values, such as `row.original`."],
  [VIRTUALIZER, "For more caching, render each item with a component that takes plain values."],
]);

/** How to get more caching out of a library, by the reason for which its values are not cached. */
export function adviceOn(reason: string): string[] {
  const advice = ADVICE.get(reason);
  return advice === undefined ? [] : [advice];
}
