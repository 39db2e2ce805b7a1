import {
  DependencyKind,
  HookKind,
  Op,
  Timing,
  truncatePath,
  type AccessPath,
  type Closures,
  type Dependency,
  type Frame,
  type Unit,
} from "@rote/hir";
import { upToRef } from "@rote/knowledge";
import { isPlainObject } from "./plain-objects.js";

type Given = Unit<"hir" | "paths" | "types" | "closures" | "latches">;

export type Read = Pick<Dependency, "path" | "kind">;

/**
 * Says what a guard has to compare for a closure. One that runs in place reads its paths now. Any
 * other reads them when it is called, from the objects of the render that made it. Those have to be
 * the same objects, and not merely ones with the same values today:
 *   const report = () => log(player.position);
 */
export class ClosureReads {
  private readonly closures: Closures;

  constructor(private readonly unit: Given) {
    this.closures = unit.get("closures");
  }

  of(closure: Frame): Read[] {
    const reads: Read[] = [];
    for (const path of this.unit.get("paths").capturedBy(closure)) {
      const reader = this.outermostCalledLater(path.read.frame, closure);
      if (reader !== null && this.isLatchedIn(path, closure)) {
        const kind = this.closures.isPartOfRender(closure)
          ? DependencyKind.Identity
          : DependencyKind.Latched;
        reads.push({ path: truncatePath(path, 0), kind });
        continue;
      }
      if (reader === null) {
        reads.push({ path, kind: DependencyKind.Value });
        continue;
      }
      const kept = this.fixedPartOf(path);
      if (!this.mayRunInRender(reader) || kept.steps.length > path.steps.length)
        reads.push({ path: kept, kind: DependencyKind.Identity });
      else if (kept === path) reads.push({ path, kind: DependencyKind.Value });
      else {
        // A new closure renders its receiver again, and so shows a value that has changed in place.
        reads.push(
          { path: kept, kind: DependencyKind.Holder },
          { path: upToRef(path), kind: DependencyKind.Holder },
        );
      }
    }
    return reads;
  }

  /** Whether a handler, which is `outer` or lies in it, reads the path from the latch. */
  private isLatchedIn({ read, variable }: AccessPath, outer: Frame): boolean {
    const { handlers } = this.unit.get("latches");
    for (let at = read.frame; handlers.size > 0 && at !== outer.parent; at = at.parent!)
      if (handlers.get(at)?.includes(variable)) return true;
    return false;
  }

  /** The longest start of a path that cannot be assigned to. A record's method is a part like any other. */
  private fixedPartOf(path: AccessPath): AccessPath {
    const { definition, steps, read } = path;
    if (definition === null || !this.unit.get("types").of(definition).isRecord) {
      return truncatePath(path, isPlainObject(definition, this.unit) ? 1 : 0);
    }
    const call = read.parent;
    const isMethod =
      steps.length === 0 &&
      call?.op === Op.MethodCall &&
      call.operands[0] === read &&
      call.name !== "";
    return isMethod
      ? { ...path, steps: [{ name: call.name, optional: true }] }
      : truncatePath(path, 1);
  }

  /** Among `frame` and the closures around it, up to `outer`. */
  private outermostCalledLater(frame: Frame, outer: Frame): Frame | null {
    let found: Frame | null = null;
    for (let at = frame; at !== outer.parent; at = at.parent!)
      if (this.closures.inlinedAt(at) === null) found = at;
    return found;
  }

  /** Whether this render, or a receiver's, may call the closure for its result. */
  private mayRunInRender(closure: Frame): boolean {
    const { parent } = closure.creation!;
    if (parent?.op === Op.Jsx && parent.name !== "") return false;
    if (parent !== null && this.unit.get("types").hookOf(parent) === HookKind.Effect) return false;
    if (closure.returns.length > 0 && !closure.suspends) return true;
    return (this.closures.timingOf(closure) & (Timing.Render | Timing.Unknown)) !== 0;
  }
}
