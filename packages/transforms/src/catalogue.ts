import { defineDiagnostic } from "@rote/pipeline";

const FIRE = { category: "Fire", severity: "error", fatal: true } as const;
const AUTODEPS = { ...FIRE, category: "AutomaticEffectDependencies" } as const;

export const malformedFire = defineDiagnostic({
  ...FIRE,
  code: "malformed-fire",
  message: () => "`fire` takes one call of a function by its name",
  why: "The compiler rewrites `fire(f(x))`; any other use would fail at run time.",
  fix: "Write `fire(f(x))`. For a method, first declare `const f = (x) => object.method(x)`.",
});

export const fireOutsideEffect = defineDiagnostic({
  ...FIRE,
  code: "fire-outside-effect",
  message: () => "`fire` is used outside an effect",
  why: "It needs a hook beside the effect, so it must be in a callback that is written in the effect's call.",
  fix: "Move it into the callback of an effect that the component or hook calls, or call the function directly.",
});

export const fireWithOtherUse = defineDiagnostic<string>({
  ...FIRE,
  code: "fire-with-other-use",
  message: (name) => `\`${name}\` is used both with and without \`fire\` in this effect`,
  why: "The other use keeps it a dependency, which is what `fire` is there to avoid.",
  fix: "Use `fire` for every call in the effect, or for none.",
});

export const fireWithHiddenList = defineDiagnostic({
  ...FIRE,
  code: "fire-with-hidden-list",
  message: () => "An effect that uses `fire` needs its dependencies written as a plain array",
  why: "The compiler takes the fired functions out of the list, so it must see each entry.",
  fix: "Write the array in the call, without a spread.",
});

export const misplacedAutodeps = defineDiagnostic({
  ...AUTODEPS,
  code: "misplaced-autodeps",
  message: () => "`AUTODEPS` is not the dependency list of a configured effect",
  why: "`inferEffectDependencies` says which hooks take it, and as which argument.",
  fix: "Pass it at the hook's `autodepsIndex`, or add the hook to the option.",
});

export const autodepsWithoutCallback = defineDiagnostic({
  ...AUTODEPS,
  code: "autodeps-without-callback",
  message: () => "`AUTODEPS` needs the effect's function to be written in the call",
  why: "The list is inferred from what the first argument reads.",
  fix: "Write the function in the call, or write the list.",
});

export const autodepsBeforeValue = defineDiagnostic<string>({
  ...AUTODEPS,
  code: "autodeps-before-value",
  message: (name) => `The effect depends on \`${name}\`, which is set after this list is read`,
  why: "The list would read the variable before it has its value.",
  fix: "Move the effect below the last assignment to the variable.",
});
