import { defineDiagnostic } from "@rote/pipeline";
import { quoted, type ListedNames } from "./memoization.js";

export const listNotLiteral = defineDiagnostic<string>({
  code: "list-not-literal",
  category: "DependencyLists",
  severity: "warning",
  message: (hook) => `The dependency list of \`${hook}\` is not written as an array`,
  why: "Nothing can check that it holds what the callback reads, or that its length stays the same.",
  fix: "Write the array in the call.",
});

export const spreadInList = defineDiagnostic<string>({
  code: "spread-in-list",
  category: "DependencyLists",
  severity: "warning",
  message: (hook) => `The dependency list of \`${hook}\` holds a spread`,
  why: "Nothing can check what it holds, and React needs a list of the same length in each render.",
  fix: "List the values one by one, or list the array itself.",
});

export const calculatedDependency = defineDiagnostic<string>({
  code: "calculated-dependency",
  category: "DependencyLists",
  severity: "warning",
  message: (hook) => `An entry in the list of \`${hook}\` is calculated`,
  why: "Nothing can check that it changes whenever a value that the callback reads does.",
  fix: "Put its value in a variable, and use that in the callback and in the list.",
});

export const needlessDependency = defineDiagnostic<ListedNames & { reason: string }>({
  code: "needless-dependency",
  category: "DependencyLists",
  severity: "warning",
  message: ({ hook, names, reason }) => `\`${hook}\` lists ${quoted(names)}, which ${reason}`,
  why: "The callback has no use for the entry, which may stand where another was meant.",
  fix: "Remove the entry.",
});

export const outerDependency = defineDiagnostic<ListedNames>({
  code: "outer-dependency",
  category: "DependencyLists",
  severity: "warning",
  message: ({ hook, names }) =>
    `\`${hook}\` lists ${quoted(names)}, which comes from outside the function`,
  why: "Either it never changes, or its change does not render, and the list notices it late or never.",
  fix: "Remove the entry. If the value does change, keep it in state or subscribe to it.",
});

export const refInList = defineDiagnostic<ListedNames>({
  code: "ref-in-list",
  category: "DependencyLists",
  severity: "warning",
  message: ({ hook, names }) =>
    `\`${hook}\` lists ${quoted(names)}, which seems to come from a ref`,
  why: "Changing a ref does not render, so the list notices the change late or never.",
  fix: "Remove the entry, or keep the value in state. For a DOM node, pass a state's setter as the `ref`.",
});

export const unlistedConstant = defineDiagnostic<ListedNames>({
  code: "unlisted-constant",
  category: "DependencyLists",
  severity: "warning",
  message: ({ hook, names }) => `The dependency list of \`${hook}\` leaves out ${quoted(names)}`,
  why: "It is the same in each render today. Once it depends on a prop or state, the callback keeps an old one.",
  fix: "List it, or move it into the callback or out of the function.",
});

export const unlistedReceiver = defineDiagnostic<ListedNames>({
  code: "unlisted-receiver",
  category: "DependencyLists",
  severity: "warning",
  message: ({ hook, names }) =>
    `\`${hook}\` calls a method of ${quoted(names)}, and lists only the method`,
  why: "The call passes the whole object as `this`, so the function could read an old one.",
  fix: "Take the function out of the object before the hook, and call and list it by its own name.",
});

export const unstableDependency = defineDiagnostic<{ hook: string; name: string }>({
  code: "unstable-dependency",
  category: "DependencyLists",
  severity: "warning",
  message: ({ hook, name }) => `\`${name}\` is new in each render, and \`${hook}\` lists it`,
  why: "Rote does not cache it here, so the list differs in every render.",
  fix: "Make it inside the callback, or keep it with `useMemo` or `useCallback`.",
});

export const missingCallback = defineDiagnostic<string>({
  code: "missing-callback",
  category: "DependencyLists",
  severity: "error",
  message: (hook) => `\`${hook}\` is given no callback`,
  why: "React throws when it comes to call it.",
  fix: "Pass a function, or remove the call.",
});

export const unknownCallback = defineDiagnostic<string>({
  code: "unknown-callback",
  category: "DependencyLists",
  severity: "warning",
  message: (hook) => `The callback of \`${hook}\` is made elsewhere`,
  why: "Nothing can check that the list holds what it reads.",
  fix: "Write the function in the call. For a wrapped one, as in `debounce(…)`, make it in `useMemo`.",
});

export const asyncEffect = defineDiagnostic<string>({
  code: "async-effect",
  category: "DependencyLists",
  severity: "error",
  message: (hook) => `The callback of \`${hook}\` is async`,
  why: "It returns a promise where React expects a cleanup, so nothing can stop an outdated run.",
  fix: "Start the async work from a plain function, and return a cleanup that ignores a late result.",
});

export const refReadInCleanup = defineDiagnostic<string>({
  code: "ref-read-in-cleanup",
  category: "DependencyLists",
  severity: "warning",
  message: (ref) => `\`${ref}.current\` is read in the effect's cleanup`,
  why: "By then React may have emptied the ref, or pointed it at another node.",
  fix: "Copy it to a variable in the effect, and use that in the cleanup.",
});

export const assignmentLost = defineDiagnostic<{ hook: string; name: string }>({
  code: "assignment-lost",
  category: "DependencyLists",
  severity: "warning",
  message: ({ hook, name }) => `What the callback of \`${hook}\` assigns to \`${name}\` is lost`,
  why: "Each render declares the variable anew.",
  fix: "Declare it in the callback, or keep the value in a ref.",
});

export const effectMayLoop = defineDiagnostic<{ hook: string; setter: string }>({
  code: "effect-may-loop",
  category: "DependencyLists",
  severity: "warning",
  message: ({ hook, setter }) => `\`${hook}\` uses \`${setter}\`, and has no dependency list`,
  why: "The effect runs after each render, and each new state starts another.",
  fix: "Add the list.",
});

export const effectWithoutList = defineDiagnostic<string>({
  code: "effect-without-list",
  category: "DependencyLists",
  severity: "warning",
  message: (hook) => `\`${hook}\` does not say when it runs`,
  why: "`validateExplicitEffectDependencies` asks each effect for a second argument.",
  fix: "Add the list, or pass `undefined` to run it after each render.",
});
