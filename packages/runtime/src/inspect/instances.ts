import { compare, type Pair } from "./compare.js";
import { forgetProps, memoOf, stateOf, type Fiber } from "./fiber.js";
import { originalOf, type Memory, type Renewal } from "./memory.js";
import type { Fields } from "./values.js";

interface Instance {
  /** What its last render was given. */
  props: Fields | null;
  state: readonly unknown[];
  /** What that has returned: more than one, if the component is called as a plain function. */
  outputs: unknown[];
  /** What the render before has returned, if compiled code would have skipped the last. */
  expected: readonly unknown[];
  /** For a child under `memo`. `Memory` holds it weakly, so that it goes with the instance. */
  wake?: { readonly run: () => void; readonly ref: WeakRef<() => void> };
}

/** A render that compiled code would have skipped, and that returns something new. */
export interface StaleChild {
  readonly difference: Pair;
  /** The hit that has kept its element, or its props, the same. */
  readonly renewal: Renewal | undefined;
}

export type RenderCheck = (fiber: Fiber, output: unknown) => StaleChild | null;

function areSame(before: readonly unknown[], now: readonly unknown[]): boolean {
  return before.length === now.length && before.every((each, at) => Object.is(each, now[at]));
}

/** Follows the instances of one component from render to render. */
export function createRenderCheck(memory: Memory): RenderCheck {
  const instances = new WeakMap<Fiber, Instance>();

  function instanceOf(fiber: Fiber): Instance {
    const known = instances.get(fiber) ?? instances.get(fiber.alternate!);
    if (known !== undefined) return known;
    const instance = { props: null, state: [], outputs: [], expected: [] };
    instances.set(fiber, instance);
    return instance;
  }

  /** In the source, a prop that is made anew renders the child. */
  function wakeByProps(instance: Instance, fiber: Fiber): void {
    if (instance.wake === undefined) {
      const run = (): void => forgetProps(fiber);
      instance.wake = { run, ref: new WeakRef(run) };
    }
    for (const value of Object.values(fiber.pendingProps) as object[]) {
      if (Object(value) !== value) continue;
      const original = originalOf(value, memory);
      const holders = memory.holders.get(original) ?? new Set();
      memory.holders.set(original, holders.add(instance.wake.ref));
    }
  }

  return (fiber, output) => {
    const [instance, memo, state] = [instanceOf(fiber), memoOf(fiber), stateOf(fiber)];
    const [before, props] = [instance.props, fiber.pendingProps];
    const comparesProps = memo !== undefined && !memo.compare;
    memory.compiled.add(memo ?? fiber.elementType ?? fiber);
    if (comparesProps) wakeByProps(instance, fiber);
    const hasSameState = areSame(instance.state, state);
    if (before !== props || !hasSameState) {
      const hasSameProps =
        before !== null &&
        (comparesProps
          ? areSame(Object.entries(before).flat(), Object.entries(props).flat())
          : originalOf(before, memory) === originalOf(props, memory));
      const expected = hasSameProps && hasSameState ? instance.outputs : [];
      Object.assign(instance, { props, state, outputs: [], expected });
    }
    instance.outputs.push(output);
    if (instance.expected.includes(output)) return null;
    let difference: Pair | null = null;
    for (const earlier of instance.expected) {
      ({ difference } = compare(earlier, output, memory));
      if (difference === null) break;
    }
    if (difference === null) return null;
    const kept = [props, ...(Object.values(props) as object[])];
    const renewals = kept.map((each) => memory.renewals.get(originalOf(each, memory)));
    return { difference, renewal: renewals.find(Boolean) };
  };
}
