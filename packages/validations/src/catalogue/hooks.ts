import { defineDiagnostic } from "@rote/pipeline";

export const conditionalHook = defineDiagnostic<string>({
  code: "conditional-hook",
  category: "Hooks",
  severity: "error",
  message: (hook) => `\`${hook}\` is not called on every render`,
  why: "React tells hooks apart by the order of their calls. When one is left out, the rest get each other's state.",
  fix: "Call the hook before any condition or early return, or move that branch into a component of its own.",
});

export const hookInLoop = defineDiagnostic<string>({
  code: "hook-in-loop",
  category: "Hooks",
  severity: "error",
  message: (hook) => `\`${hook}\` is called in a loop`,
  why: "React tells hooks apart by the order of their calls, so their number must be the same in every render.",
  fix: "Render a component for each item, and call the hook there.",
});

export const hookInCallback = defineDiagnostic<string>({
  code: "hook-in-callback",
  category: "Hooks",
  severity: "error",
  message: (hook) => `\`${hook}\` is called in a nested function`,
  why: "A nested function may run any number of times, or after rendering, when a hook has no component to belong to.",
  fix: "Call the hook in the body of the component or hook, and use its result in the nested function.",
});

export const dynamicHook = defineDiagnostic<string>({
  code: "dynamic-hook",
  category: "Hooks",
  severity: "error",
  message: (hook) => `\`${hook}\` may be a different hook in the next render`,
  why: "The new hook would take over state that the old one left behind.",
  fix: "Import the hook, or declare it in the module, and let its arguments choose what it does.",
});

export const hookAsValue = defineDiagnostic<string>({
  code: "hook-as-value",
  category: "Hooks",
  severity: "error",
  message: (hook) => `The hook \`${hook}\` is used as a value`,
  why: "Once a hook is passed around, nothing can check that it is called once per render and in order.",
  fix: "Call the hook here and pass its result, or call it by name where it is needed.",
});

export const capitalizedCall = defineDiagnostic<string>({
  code: "capitalized-call",
  category: "CapitalizedCalls",
  severity: "error",
  message: (name) => `\`${name}\` is named like a component, but is called as a function`,
  why: "A component that is called directly runs its hooks as part of the caller, and a cached call does not run them at all.",
  fix: "Render it as an element. If it is not a component, rename it or list it in `validateNoCapitalizedCalls`.",
});
