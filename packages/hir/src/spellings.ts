// What names suggest, where nothing better is known.

function words(text: string): ReadonlySet<string> {
  return new Set(text.split(/\s+/));
}

/** The methods that change an array, a map or a set in place. */
export const MUTATOR_NAMES = words(
  "push pop shift unshift splice sort reverse fill copyWithin add set delete clear",
);

/** The globals through which code reads what the browser changes without telling React. */
export const BROWSER_STATE = words(
  `window document location history localStorage sessionStorage matchMedia getComputedStyle
    getSelection innerWidth innerHeight scrollX scrollY`,
);

/** The props whose function the receiver calls while it renders. */
export const RENDER_PROP = /^(children$|render)/;
