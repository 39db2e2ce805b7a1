// Counts renders as React DevTools does, by looking at each commit, so the code under test runs
// unchanged. React DOM looks for the hook as it loads, so import this file first.

interface Fiber {
  readonly tag: number;
  readonly flags: number;
  readonly type: Component;
  readonly child: Fiber | null;
  readonly sibling: Fiber | null;
  readonly alternate: Fiber | null;
}

interface Component {
  readonly displayName?: string;
  readonly name?: string;
  readonly render?: Component;
}

interface FiberRoot {
  readonly containerInfo: Element;
  readonly current: Fiber;
}

/** A function, a class, `forwardRef` and `memo` of a plain function. */
const COMPONENT_TAGS = new Set([0, 1, 11, 15]);
const PERFORMED_WORK = 1;

const listeners = new WeakMap<Element, (rendered: string[]) => void>();

function renderedIn(root: Fiber): string[] {
  const names: string[] = [];
  const pending = [root];
  for (let fiber = pending.pop(); fiber !== undefined; fiber = pending.pop()) {
    const { tag, flags, type, child, sibling, alternate } = fiber;
    if (COMPONENT_TAGS.has(tag) && (flags & PERFORMED_WORK) !== 0) {
      names.push(type.displayName || type.name || type.render?.name || "(anonymous)");
    }
    if (sibling !== null) pending.push(sibling);
    // A subtree that React skipped is shared with the last commit, and its flags are old.
    if (child !== null && child !== alternate?.child) pending.push(child);
  }
  return names;
}

Object.defineProperty(globalThis, "__REACT_DEVTOOLS_GLOBAL_HOOK__", {
  value: {
    supportsFiber: true,
    inject: (): number => 1,
    onCommitFiberRoot(_renderer: number, { containerInfo, current }: FiberRoot): void {
      listeners.get(containerInfo)?.(renderedIn(current));
    },
  },
});

/** After each commit in `container`, passes on the name of each component that rendered. */
export function onCommit(container: Element, listener: (rendered: string[]) => void): void {
  listeners.set(container, listener);
}
