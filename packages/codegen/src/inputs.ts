import { code, type Code } from "@rote/edits";
import type { Input } from "@rote/guards";
import {
  DependencyKind,
  isNewObject,
  originOf,
  pathCode,
  pathText,
  truncatePath,
  TypeKind,
  type AccessPath,
  type Dependency,
  type Frame,
  type Guard,
  type Instruction,
  type Unit,
} from "@rote/hir";
import type { Caches } from "./caches.js";

const COMPARED_BY_IDENTITY = new Set([
  TypeKind.Primitive,
  TypeKind.Function,
  TypeKind.Element,
  TypeKind.Ref,
  TypeKind.SetState,
  TypeKind.StableFunction,
]);

/** The path with `?.` at each step from `proven` on, so that reading it cannot throw. */
function withOptionalSteps(path: AccessPath, proven: number): AccessPath {
  if (proven === path.steps.length) return path;
  const steps = path.steps.map((step, index) =>
    index < proven ? step : { name: step.name, optional: true },
  );
  return { ...path, steps };
}

/** Writes what guards compare. */
export class Inputs {
  constructor(
    private readonly caches: Caches,
    private readonly unit: Unit<"types">,
  ) {}

  /** Reads a dependency ahead of the code that does, without throwing. */
  read({ path, proven, reached }: Dependency, frame: Frame): Code {
    const object = pathCode(truncatePath(withOptionalSteps(path, proven), reached));
    const keys = path.steps.slice(reached).map(({ name }) => name);
    return keys.length === 0 ? object : this.caches.of(frame).peek(object, keys);
  }

  /** An item's object may have changed in place, though it is the same one. */
  private isHeld(value: Instruction | null, frame: Frame): boolean {
    if (frame.parent === null || value === null) return frame.parent !== null;
    const types = this.unit.get("types");
    const origin = originOf(value);
    // What an item makes is new whenever something that it is made from has changed.
    if (origin.frame.parent !== null && isNewObject(origin, types)) return false;
    return !COMPARED_BY_IDENTITY.has(types.of(value).kind);
  }

  /** @param lifted The code for each of the guard's lifted operands. */
  of(
    { scope: { root, frame }, lifted: parts, dependencies, followsArray }: Guard,
    lifted: readonly Code[],
  ): Input[] {
    const inputs: Input[] = parts.map((content, index) => ({
      code: lifted[index]!,
      content,
      isHeld: this.isHeld(content, frame),
    }));
    const others: Input[] = [];
    let tested: Set<string> | null = null;
    for (const dependency of dependencies) {
      const { path, kind, proven } = dependency;
      for (let length = proven; length < path.steps.length; length++) {
        const object = truncatePath(withOptionalSteps(path, proven), length);
        if ((tested ??= new Set()).size === tested.add(pathText(object)).size) continue;
        (frame.parent === null ? inputs : others).push({
          code: code.isNullish(pathCode(object)),
          content: object,
        });
      }
      const isHeld =
        kind !== DependencyKind.Identity &&
        this.isHeld(path.steps.length === 0 ? path.definition : null, frame);
      (isHeld || frame.parent === null ? inputs : others).push({
        code: this.read(dependency, frame),
        content: path,
        isHeld,
      });
      if (kind === DependencyKind.List && !isHeld)
        inputs.push(
          this.caches.of(frame).items(root, { code: this.read(dependency, frame), content: path }),
        );
    }
    for (let item = frame; followsArray && item.parent !== null; item = item.parent)
      others.push(this.caches.of(item).array);
    return others.length === 0 ? inputs : inputs.concat(others);
  }
}
