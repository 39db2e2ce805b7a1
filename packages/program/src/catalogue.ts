import { defineDiagnostic } from "@rote/pipeline";
import { MAX_MODULE_NESTING } from "./limits.js";

export const fileTooDeep = defineDiagnostic({
  code: "file-too-deep",
  category: "UnsupportedSyntax",
  severity: "warning",
  message: () =>
    `This file is left as written because it nests deeper than the parser's stack or ${MAX_MODULE_NESTING} levels`,
  why: "The limit keeps a build from running out of stack.",
  fix: "Name some of the nested parts, or move them into another file.",
});

export const suspendingFunction = defineDiagnostic<"async" | "a generator">({
  code: "async-or-generator",
  category: "UnsupportedSyntax",
  severity: "warning",

  message: (what) => `This function is left as written because it is ${what}`,
  why: "A cache is a hook, and React cannot give hooks to a function that pauses.",
  fix: 'Make it a plain function, which can read a promise with `use`. Or add "use no memo".',
});

export const observerComponent = defineDiagnostic({
  code: "observer-component",
  category: "IncompatibleLibrary",
  severity: "warning",
  message: () => "This component is left as written because it is wrapped in `observer`",
  library: () => "MobX changes observable objects in place",
  why: "MobX changes objects in place and tracks what each render reads; a cache would hide both.",
  fix: '`observer` already skips needless renders. Remove "use memo".',
});

export const suppressedRule = defineDiagnostic({
  code: "suppressed-rule",
  category: "Suppression",
  severity: "warning",
  message: () => "This function is left as written because a comment turns a React rule off in it",
  why: "`eslintSuppressionRules` or `flowSuppressions` asks Rote to skip such functions.",
  fix: "Follow the rule and delete the comment, or unset the option.",
});

export const badGateName = defineDiagnostic<string>({
  code: "bad-gate-name",
  category: "Gating",
  severity: "error",
  message: (flag) => `\`${flag}\` cannot be the flag of a "use memo if(…)" directive`,
  why: "The flag names a function that the `dynamicGating` module exports.",
  fix: 'Write the name alone, as in "use memo if(isCompilerOn)".',
});

export const severalGates = defineDiagnostic({
  code: "several-gates",
  category: "Gating",
  severity: "error",
  message: () => 'There is more than one "use memo if(…)" directive here',
  why: "One flag chooses between the compiled function and the original.",
  fix: "Keep one directive, and combine the conditions in its flag.",
});

export const ungatableFunction = defineDiagnostic({
  code: "ungatable-function",
  category: "Gating",
  severity: "warning",
  message: () => "This function is left as written because a `switch` or a namespace declares it",
  why: "The flag is tested at the start of the block around the function, and a `switch` or a namespace has no such place.",
  fix: "Write it as `const Name = () => …`, which is gated in place.",
});

export const uncompiledFire = defineDiagnostic({
  code: "uncompiled-fire",
  category: "Fire",
  severity: "error",
  fatal: true,
  message: () => "`fire` is used in code that runs as written",
  why: "Only the compiler gives `fire` a meaning, so this would fail at run time.",
  fix: "Use it in an effect of a component or hook that is compiled, and is not gated.",
});

export const uncompiledAutodeps = defineDiagnostic({
  code: "uncompiled-autodeps",
  category: "AutomaticEffectDependencies",
  severity: "error",
  fatal: true,
  message: () => "`AUTODEPS` is used in code that runs as written",
  why: "Only the compiler turns `AUTODEPS` into a list, so this would fail at run time.",
  fix: "Write the list, or move the effect into a component or hook that is compiled, and is not gated.",
});
