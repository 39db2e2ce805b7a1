// Counts renders as React DevTools does, by looking at each commit, so components need no
// wrapper. React DOM looks for the hook as it loads, so import this file first.
import { inNextTask } from "./tasks.js";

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
  readonly current: Fiber;
  readonly pendingLanes: number;
  readonly suspendedLanes: number;
}

interface Listener {
  /** After each commit, with the name of each component that rendered. */
  readonly onCommit: (rendered: string[]) => void;
  /** When effects have set state in `MAX_CHAIN` commits in a row. React itself only warns. */
  readonly onRunaway: (rendered: string[]) => void;
}

export const MAX_CHAIN = 500;

/** A function, a class, `forwardRef` and `memo` of a plain function. */
const COMPONENT_TAGS = new Set([0, 1, 11, 15]);
const PERFORMED_WORK = 1;

let listener: Listener | undefined;
let rendered: string[] = [];
let commits = 0;
/** How often effects have run since React last had nothing to do. */
let chain = 0;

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
    onCommitFiberRoot(_renderer: number, { current }: FiberRoot): void {
      commits++;
      rendered = renderedIn(current);
      listener?.onCommit(rendered);
    },
    // Called once a commit's effects have run.
    onPostCommitFiberRoot(_renderer: number, root: FiberRoot): void {
      const before = commits;
      chain++;
      inNextTask(() => {
        const isIdle = commits === before && (root.pendingLanes & ~root.suspendedLanes) === 0;
        if (!isIdle && chain < MAX_CHAIN) return;
        chain = 0;
        if (!isIdle) listener?.onRunaway(rendered);
      });
    },
  },
});

export function watchCommits(given: Listener): void {
  listener = given;
}
