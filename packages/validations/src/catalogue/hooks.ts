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

export const hookInPlainFunction = defineDiagnostic<{ hook: string; caller: string | null }>({
  code: "hook-in-plain-function",
  category: "Hooks",
  severity: "error",
  message: ({ hook, caller }) =>
    `\`${hook}\` is called in ${caller === null ? "a function that" : `\`${caller}\`, which`} is not named like a component or a hook`,
  why: "Only its name tells callers, and tools, that a function must run in every render and nowhere else.",
  fix: 'Start its name with "use", or with a capital if React renders it. Or pass it the hook\'s result.',
});

export const hookInClass = defineDiagnostic<string>({
  code: "hook-in-class",
  category: "Hooks",
  severity: "error",
  message: (hook) => `\`${hook}\` is called in a class`,
  why: "React gives hooks only to function components.",
  fix: "Write the component as a function, or call the hook in a wrapper and pass its result as a prop.",
});

export const hookAtTopLevel = defineDiagnostic<string>({
  code: "hook-at-top-level",
  category: "Hooks",
  severity: "error",
  message: (hook) => `\`${hook}\` is called outside any function`,
  why: "Nothing is rendering then, so the hook has no component to belong to.",
  fix: "Call it in the component or hook that needs its result.",
});

export const hookInAsyncFunction = defineDiagnostic<string>({
  code: "hook-in-async-function",
  category: "Hooks",
  severity: "error",
  message: (hook) => `\`${hook}\` is called in an async function`,
  why: "React cannot give hooks to a function that pauses.",
  fix: "Remove `async`, or call the hook in a child that is not async.",
});

export const hiddenHook = defineDiagnostic<string>({
  code: "hidden-hook",
  category: "Hooks",
  severity: "warning",
  message: (name) => `\`${name}\` calls a hook, but is not named like one`,
  why: "It looks like a plain call, and breaks as soon as somebody moves it into a condition, a loop or a handler.",
  fix: 'Start its name with "use". If it is a component, render it as an element.',
});

export const useInTry = defineDiagnostic({
  code: "use-in-try",
  category: "Hooks",
  severity: "error",
  message: () => "`use` is called in a `try` statement",
  why: "`use` suspends by throwing, and the statement takes that for a failure.",
  fix: "Call it outside the statement, and handle a rejection in an error boundary.",
});

export const effectEventOutsideEffect = defineDiagnostic<string>({
  code: "effect-event-outside-effect",
  category: "Hooks",
  severity: "error",
  message: (name) => `The effect event \`${name}\` is used outside an effect`,
  why: "It is a new function in each render, it throws if a render calls it, and it hides what it reads from every dependency list.",
  fix: "Keep it in a variable, and use that only in effects and other effect events. For a handler, write a plain function.",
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
