import { code, type Code } from "@rote/edits";
import type { Check, Input } from "@rote/guards";
import {
  DependencyKind,
  isCall,
  isLatched,
  isNewObject,
  Op,
  originOf,
  pathCode,
  pathText,
  STEADY,
  truncatePath,
  TypeKind,
  type AccessPath,
  type Dependency,
  type Guard,
  type Instruction,
  type ItemCache,
  type Unit,
} from "@rote/hir";
import type { Caches } from "./caches.js";
import type { LatchWriter } from "./latch.js";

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

/** React takes a key for a text, and it is not worth looking into. */
function isKey(path: AccessPath, items: ItemCache | null): boolean {
  return (
    path.steps.length > 0 &&
    items?.key != null &&
    pathText(items.key.path) === pathText(path) &&
    items.key.path.variable === path.variable
  );
}

/** Writes what guards compare. */
export class Inputs {
  /** By the latched variables: the guard whose result is new when one of them is. */
  private readonly passes = new Map<string, Check>();

  constructor(
    private readonly caches: Caches,
    private readonly latch: LatchWriter,
    private readonly unit: Unit<"types" | "latches" | "scopes">,
  ) {}

  /** Reads a dependency ahead of the code that does, without throwing. */
  read({ path, proven, reached }: Dependency, items: ItemCache | null): Code {
    const object = pathCode(truncatePath(withOptionalSteps(path, proven), reached));
    const keys = path.steps.slice(reached).map(({ name }) => name);
    return keys.length === 0 ? object : this.caches.of(items).peek(object, keys);
  }

  /** Whether a value may be the same object as before, and have changed in place. */
  private mayHaveChanged(value: Instruction | null, items: ItemCache | null): boolean {
    if (value === null) return true;
    const types = this.unit.get("types");
    const origin = originOf(value);
    // What an item makes is new whenever something that it is made from has changed.
    const { remade, trusts } = types.signatureOf(origin)?.conduct ?? STEADY;
    const isNew = isNewObject(origin, types) || (remade[0]?.length === 0 && !trusts);
    if (items !== null && isNew && this.unit.get("scopes").cacheAt(origin)) return false;
    return (
      !COMPARED_BY_IDENTITY.has(types.of(value).kind) && !this.unit.get("latches").relays.has(value)
    );
  }

  /** Gives what compares an input by its contents: always in an item, and elsewhere once a latched variable has changed. */
  private holderFor({
    scope: { root, items },
    dependencies,
  }: Guard): ((input: Input) => Input) | null {
    const cache = this.caches.of(items);
    if (items !== null) return (input) => cache.held(input);
    const latched = dependencies
      .filter(({ kind }) => kind === DependencyKind.Recheck)
      .map(({ path }) => path);
    if (latched.length === 0) return null;
    return (input) => {
      const inputs = latched.map((path) => ({ code: pathCode(path), content: path }));
      const key = latched.map(({ variable }) => variable.id).join();
      if (!this.passes.has(key)) this.passes.set(key, cache.reserveCheck(root, inputs));
      return cache.held(
        input,
        code.assign(cache.compare({ ...this.passes.get(key)!, inputs }), code.array([]), "??="),
      );
    };
  }

  /** The data that a steady copy is made from. A group that render has filled is its own input, and tells nothing. */
  sourcesOf(
    { scope: { items, root }, dependencies, lifted }: Guard,
    reads: readonly Code[],
  ): Code[] {
    if (!(root.op === Op.Select ? root.operands : [root]).some(isCall)) return [];
    const mayHoldData = (path: AccessPath): boolean =>
      path.steps.length > 0 || this.mayHaveChanged(path.definition, null);
    return [
      ...dependencies.filter(({ path }) => mayHoldData(path)).map((each) => this.read(each, items)),
      ...reads.filter((_read, index) => this.mayHaveChanged(lifted[index]!, null)),
    ];
  }

  /** @param lifted The code for each of the guard's lifted operands. */
  of(guard: Guard, lifted: readonly Code[]): Input[] {
    const { root, items } = guard.scope;
    const hold = this.holderFor(guard);
    const inputs: Input[] = [];
    const add = (input: Input, value: Instruction | null): void =>
      void inputs.push(hold !== null && this.mayHaveChanged(value, items) ? hold(input) : input);
    guard.lifted.forEach((content, index) => add({ code: lifted[index]!, content }, content));
    let tested: Set<string> | null = null;
    for (const dependency of guard.dependencies) {
      const { path, kind, proven } = dependency;
      for (let length = proven; length < path.steps.length; length++) {
        const object = truncatePath(withOptionalSteps(path, proven), length);
        if ((tested ??= new Set()).size === tested.add(pathText(object)).size) continue;
        inputs.push({ code: code.isNullish(pathCode(object)), content: object });
      }
      const read = (): Input => ({ code: this.read(dependency, items), content: path });
      if (isLatched(dependency)) inputs.push(...this.latch.inputsFor(read()));
      else if (kind === DependencyKind.Identity || isKey(path, items)) inputs.push(read());
      else add(read(), path.steps.length === 0 ? path.definition : null);
      if (kind === DependencyKind.List && items === null)
        inputs.push(this.caches.of(null).items(root, read()));
    }
    for (let item = items; guard.followsArray && item !== null; item = item.parent)
      inputs.push(this.caches.of(item).array);
    return inputs;
  }
}
