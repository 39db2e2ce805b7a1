import { defineDiagnostic } from "@rote/pipeline";

export interface ListedNames {
  readonly hook: string;
  readonly names: readonly string[];
}

export function quoted(names: readonly string[]): string {
  const all = names.map((name) => `\`${name}\``);
  return all.length < 2 ? all.join("") : `${all.slice(0, -1).join(", ")} and ${all.at(-1)}`;
}

function misses({ hook, names }: ListedNames): string {
  return `The dependency list of \`${hook}\` misses ${quoted(names)}`;
}

function doesNotRead({ hook, names }: ListedNames): string {
  return `\`${hook}\` lists ${quoted(names)}, which its callback does not read`;
}

export const asyncMemoCallback = defineDiagnostic({
  code: "async-memo-callback",
  category: "UseMemo",
  severity: "error",
  message: () => "The callback of `useMemo` is async or a generator",
  why: "`useMemo` keeps the promise or iterator, not its values, and the body goes on running after the render.",
  fix: "Load the data in an effect or with a data library, and keep `useMemo` for plain calculations.",
});

export const memoCallbackParameter = defineDiagnostic({
  code: "memo-callback-parameter",
  category: "UseMemo",
  severity: "error",
  message: () => "The callback of `useMemo` has a parameter",
  why: "React calls it with no arguments, so the parameter is always `undefined`.",
  fix: "Read the value from the component and list it as a dependency. To memoize a function, use `useCallback`.",
});

export const memoReassignsVariable = defineDiagnostic<string>({
  code: "memo-reassigns-variable",
  category: "UseMemo",
  severity: "error",
  message: (name) =>
    `The callback of \`useMemo\` assigns to \`${name}\`, which is declared outside it`,
  why: "In a render that reuses the result, the callback does not run and the variable is not assigned.",
  fix: "Return the value as part of the result.",
});

export const memoReturnsNothing = defineDiagnostic({
  code: "memo-returns-nothing",
  category: "VoidUseMemo",
  severity: "error",
  message: () => "The callback of `useMemo` returns nothing",
  why: "The result is always `undefined`, and React does not promise how often the callback runs.",
  fix: "Return the value. If the callback is there for its side effect, use `useEffect`.",
});

export const memoResultUnused = defineDiagnostic({
  code: "memo-result-unused",
  category: "VoidUseMemo",
  severity: "error",
  message: () => "The result of `useMemo` is not used",
  why: "The call can only matter for a side effect, and React does not promise how often the callback runs.",
  fix: "Use the result, or move the side effect into `useEffect`.",
});

export const missingMemoDependency = defineDiagnostic<ListedNames>({
  code: "missing-memo-dependency",
  category: "MemoDependencies",
  severity: "error",
  message: misses,
  why: "When only an unlisted value changes, the result still shows the old one.",
  fix: "List every value from the component that the callback reads.",
});

export const extraMemoDependency = defineDiagnostic<ListedNames>({
  code: "extra-memo-dependency",
  category: "MemoDependencies",
  severity: "warning",
  message: doesNotRead,
  why: "The result is made anew whenever the entry changes. Rote keeps that behaviour, in case it is meant.",
  fix: "Remove the entry, unless it is there to force a new result.",
});

export const refInMemoList = defineDiagnostic<ListedNames>({
  code: "ref-in-memo-list",
  category: "MemoDependencies",
  severity: "error",
  message: ({ hook, names }) => `\`${hook}\` lists ${quoted(names)}, which comes from a ref`,
  why: "Changing a ref does not render, so the list notices the change late or never.",
  fix: "Remove the entry, or keep the value in state.",
});

export const memoWithoutList = defineDiagnostic<string>({
  code: "memo-without-list",
  category: "MemoDependencies",
  severity: "warning",
  message: (hook) => `\`${hook}\` has no dependency list`,
  why: "Without a list it gives a new result on every render.",
  fix: "Add the list, or remove the call and let Rote cache the value.",
});

export const missingEffectDependency = defineDiagnostic<ListedNames>({
  code: "missing-effect-dependency",
  category: "EffectExhaustiveDependencies",
  severity: "error",
  message: misses,
  why: "When only an unlisted value changes, the effect does not run again and goes on using the old one.",
  fix: "List every value from the component that the effect reads, or read it in `useEffectEvent`.",
});

export const extraEffectDependency = defineDiagnostic<ListedNames>({
  code: "extra-effect-dependency",
  category: "EffectExhaustiveDependencies",
  severity: "warning",
  message: doesNotRead,
  why: "The effect is cleaned up and run again whenever the entry changes.",
  fix: "Remove the entry, unless it is there to run the effect again.",
});

export const effectEventInList = defineDiagnostic<ListedNames>({
  code: "effect-event-in-list",
  category: "EffectExhaustiveDependencies",
  severity: "error",
  message: ({ hook, names }) => `\`${hook}\` lists the effect event ${quoted(names)}`,
  why: "`useEffectEvent` returns a new function on every render, so the effect runs after each one.",
  fix: "Remove the entry. An effect event always sees the latest values.",
});

export const unmemoizedEffectDependency = defineDiagnostic<string>({
  code: "unmemoized-effect-dependency",
  category: "EffectDependencies",
  severity: "error",
  message: (name) => `The effect depends on \`${name}\`, which Rote cannot cache`,
  why: "The value is a new object in every render, so the effect runs after each one.",
  fix: "Finish building the value before the next hook call, or build it inside the effect.",
});

export const memoNotPreserved = defineDiagnostic<{ hook: string; name: string }>({
  code: "memo-not-preserved",
  category: "PreserveManualMemo",
  severity: "warning",
  message: ({ hook, name }) =>
    `\`${hook}\` depends on \`${name}\`, which is changed after React has received it`,
  why: "The dependency cannot be cached, so the result is new in every render, and it may have been computed from an unfinished value.",
  fix: "Finish building the dependency before the call.",
});
