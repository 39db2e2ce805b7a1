import {
  code,
  DependencyKind,
  pathCode,
  pathText,
  truncatePath,
  type AccessPath,
  type Code,
  type Dependency,
} from "@rote/hir";

/** The path with `?.` at each step from `proven` on, so that reading it cannot throw. */
export function withOptionalSteps(path: AccessPath, proven: number): AccessPath {
  const steps = path.steps.map((step, index) =>
    index < proven ? step : { name: step.name, optional: true },
  );
  return { ...path, steps };
}

/** `props.f()` passes `props` as `this`, which matters only to a function that mentions it. */
function methodInput(path: AccessPath): Code {
  const usesThis = code.call(code.member(code.regExp("this"), "test"), [pathCode(path)]);
  return code.conditional(usesThis, code.identifier(path.variable.name), pathCode(path));
}

/** The expressions that a guard compares for its dependencies. */
export function inputsOf(dependencies: readonly Dependency[]): Code[] {
  const inputs: Code[] = [];
  let tested: Set<string> | null = null;
  for (const { path, kind, proven } of dependencies) {
    const safe = proven === path.steps.length ? path : withOptionalSteps(path, proven);
    for (let length = proven; length < path.steps.length; length++) {
      const object = truncatePath(safe, length);
      if ((tested ??= new Set()).has(pathText(object))) continue;
      tested.add(pathText(object));
      inputs.push(code.isNullish(pathCode(object)));
    }
    inputs.push(kind === DependencyKind.Method ? methodInput(path) : pathCode(safe));
    if (kind === DependencyKind.List) inputs.push(code.member(pathCode(safe), "length", true));
  }
  return inputs;
}
