import { code, type Code } from "@rote/edits";
import type { Input } from "@rote/guards";
import {
  DependencyKind,
  pathCode,
  pathText,
  truncatePath,
  type AccessPath,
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
export function inputsOf(dependencies: readonly Dependency[]): Input[] {
  const inputs: Input[] = [];
  let tested: Set<string> | null = null;
  for (const { path, kind, proven } of dependencies) {
    const safe = proven === path.steps.length ? path : withOptionalSteps(path, proven);
    for (let length = proven; length < path.steps.length; length++) {
      const object = truncatePath(safe, length);
      if ((tested ??= new Set()).has(pathText(object))) continue;
      tested.add(pathText(object));
      inputs.push({ code: code.isNullish(pathCode(object)), content: object });
    }
    inputs.push({
      code: kind === DependencyKind.Method ? methodInput(path) : pathCode(safe),
      content: path,
    });
    if (kind === DependencyKind.List)
      inputs.push({ code: code.member(pathCode(safe), "length", true), content: path });
  }
  return inputs;
}
