import {
  declaresVariable,
  DependencyKind,
  Flag,
  isNewObject,
  Op,
  originOf,
  Pruned,
  ScopeKind,
  truncatePath,
  type AccessPath,
  type Block,
  type Dependency,
  type Frame,
  type Instruction,
  type Paths,
  type Scope,
  type Unit,
  type Variable,
} from "@rote/hir";
import { propsOf, rendersListItems, upToRef } from "@rote/knowledge";
import { findChangingValues } from "./changes.js";
import type { GuardPoint } from "./guard-points.js";
import { contains } from "./nesting.js";
import type { Pruner } from "./pruning.js";

type Given = Unit<
  | "hir"
  | "dominators"
  | "paths"
  | "types"
  | "closures"
  | "effects"
  | "ranges"
  | "reactivity"
  | "removed"
  | "scopes"
  | "pruning"
>;

/** A closure reads later, so only the object is known to stay: `node?.scrollTop`, `ref.current`. */
function asReadLater(path: AccessPath): AccessPath {
  const index = path.steps.findIndex(({ optional }) => optional);
  return upToRef(index < 0 ? path : truncatePath(path, index));
}

/** Turns what a scope reads into dependencies, and prunes it if a guard could not work on one. */
export class Reads {
  readonly changes: readonly boolean[];
  private readonly paths: Paths;
  private readonly instructions: readonly Instruction[];
  private readonly removed: readonly boolean[];
  private readonly props: Instruction | undefined;

  constructor(
    readonly pruner: Pruner,
    private readonly unit: Given,
  ) {
    const { instructions } = unit.get("hir");
    this.changes = findChangingValues(unit);
    this.paths = unit.get("paths");
    this.instructions = instructions;
    this.removed = unit.get("removed");
    this.props = propsOf(unit);
  }

  /** Adds what the instructions from `start` up to `end` read from outside the scope. */
  collect(start: number, end: number, point: GuardPoint, into: Dependency[]): void {
    for (let id = end - 1; id >= start && this.pruner.isLive(point.scope); id--) {
      const instruction = this.instructions[id]!;
      if (instruction.op === Op.Load) {
        if (!this.removed[id]) this.add(this.paths.from(instruction), point, into);
      } else if (instruction.op === Op.Function) {
        if (!this.removed[id]) this.addCaptures(instruction.closure, point, into);
        id = instruction.first;
      }
    }
  }

  /** Adds a dependency of a nested scope, of which less may be provable at this point. */
  inherit(dependency: Dependency, point: GuardPoint, into: Dependency[]): void {
    if (dependency.kind === DependencyKind.Method) into.push(dependency);
    else this.addSafePrefix(dependency.path, dependency.kind, point, into);
  }

  /** Adds the value that a variable, declared outside a run and assigned in it, has on entry. */
  addIncoming(variable: Variable, read: Instruction, point: GuardPoint, into: Dependency[]): void {
    const { hooks } = point.scope;
    const earlier = variable.stores.filter(
      ({ id, statement }) => id < point.start || hooks.includes(statement),
    );
    const only = earlier.length === 1 && variable.cell === null ? earlier[0]! : null;
    if (only !== null && !this.changes[only.id]) return;
    const isInitialized =
      earlier.length === 0 || this.unit.get("dominators").dominates(earlier[0]!.block, point.block);
    if (!isInitialized) this.pruner.prune(point.scope, Pruned.DeclaredLater, read);
    into.push({
      path: { variable, definition: only, steps: [], read },
      kind: DependencyKind.Value,
      proven: 0,
    });
  }

  private addCaptures(closure: Frame, point: GuardPoint, into: Dependency[]): void {
    const isInlined = this.unit.get("closures").inlinedAt(closure) !== null;
    for (const path of this.paths.capturedBy(closure)) {
      const isReadNow = isInlined && path.read.frame === closure;
      this.add(isReadNow ? path : asReadLater(path), point, into);
    }
  }

  /** Whether the run itself gives the variable the value that is read. */
  private isAssignedIn(run: Scope, definition: Instruction): boolean {
    const { op, position } = definition;
    if (op === Op.Capture || position >= run.end) return false;
    return position >= run.start || (op === Op.Cell && this.settledAt(definition) > run.start);
  }

  private add(path: AccessPath, point: GuardPoint, into: Dependency[]): void {
    const { scope } = point;
    const { definition, variable, read } = path;
    if (definition === null) return;
    const { op } = definition;
    const isMovedAhead = scope.hooks.length > 0 && scope.hooks.includes(definition.statement);
    if (scope.kind === ScopeKind.Run && !isMovedAhead && this.isAssignedIn(scope, definition)) {
      if (op === Op.Cell && this.settledAt(definition) > scope.end)
        this.pruner.prune(scope, Pruned.StillMutable, read);
      else if (op !== Op.Store && !declaresVariable(scope, variable))
        this.addIncoming(variable, read, point, into);
    } else if (!isMovedAhead && !this.isInitialized(definition, scope, point.block)) {
      // A cached function that calls itself finds itself under its old name.
      if (definition.operands[0] !== scope.root)
        this.pruner.prune(scope, Pruned.DeclaredLater, read);
    } else if (!this.changes[definition.id]) return;
    else if (!this.isSettled(definition, point))
      this.pruner.prune(scope, Pruned.StillMutable, read);
    else if (this.isMethodOfProps(path)) {
      const steps = [{ name: read.parent!.name, optional: false }];
      into.push({
        path: { variable, definition, steps, read },
        kind: DependencyKind.Method,
        proven: 1,
      });
    } else this.addSafePrefix(path, this.kindOf(path, scope), point, into);
  }

  private kindOf({ read }: AccessPath, scope: Scope): DependencyKind {
    const call = read.parent;
    const callback =
      call?.op === Op.MethodCall && call.operands[0] === read ? call.operands[1] : undefined;
    if (callback?.op !== Op.Function || read.frame !== scope.frame) return DependencyKind.Value;
    if (isNewObject(originOf(read), this.unit.get("types"))) return DependencyKind.Value;
    return rendersListItems(callback.closure, this.unit.get("closures"))
      ? DependencyKind.List
      : DependencyKind.Value;
  }

  private addSafePrefix(
    path: AccessPath,
    kind: DependencyKind,
    point: GuardPoint,
    into: Dependency[],
  ): void {
    const settledAt = this.settledAt(path.definition!);
    const safe = this.paths.safePrefix(path, point.block, point.provenUntil, settledAt);
    const proven = safe.steps.length;
    if (proven < path.steps.length && this.isAlwaysRead(path.read, point.scope)) {
      return void into.push({ path, kind, proven });
    }
    if (safe.steps.length === 0 && this.isAlwaysNew(safe.definition!, point.scope)) {
      this.pruner.prune(point.scope, Pruned.AlwaysInvalidates, safe.read);
    }
    into.push({ path: safe, kind: safe === path ? kind : DependencyKind.Value, proven });
  }

  /** Only then is a longer path worth the comparisons that make it safe. */
  private isAlwaysRead({ frame, block }: Instruction, scope: Scope): boolean {
    // A `catch` could keep the error's message, which tells where the path broke off.
    if (frame !== scope.frame || block.inTry) return false;
    return this.unit.get("dominators").dominates(block, this.instructions[scope.end - 1]!.block);
  }

  private settledAt({ id }: Instruction): number {
    return this.unit.get("ranges").settledAt[id]!;
  }

  private isInitialized(definition: Instruction, scope: Scope, at: Block): boolean {
    let outer = definition;
    while (outer.op === Op.Capture && outer.operands.length > 0) outer = outer.operands[0]!;
    if (outer.op === Op.Capture) return true;
    return outer.position < scope.end - 1 && this.unit.get("dominators").dominates(outer.block, at);
  }

  private isSettled(definition: Instruction, { start, scope }: GuardPoint): boolean {
    const settledAt = this.settledAt(definition);
    if (settledAt <= start) return true;
    // An unknown `map` counts as mutating its receiver, but has done so before an item's guards run.
    for (let { creation } = scope.frame; creation !== null; { creation } = creation.frame) {
      if (creation.parent!.id + 1 === settledAt) return true;
    }
    return false;
  }

  /** `props.onChange()`. React's props are a plain object, whose own functions are all its data. */
  private isMethodOfProps({ steps, read, definition }: AccessPath): boolean {
    const call = read.parent;
    if (steps.length > 0 || call?.op !== Op.MethodCall || call.operands[0] !== read) return false;
    if (call.name === "" || call.name in Object.prototype || call.has(Flag.Optional)) return false;
    return originOf(definition!) === this.props;
  }

  /** Whether the value is made anew each time that the scope is reached. */
  private isAlwaysNew(definition: Instruction, scope: Scope): boolean {
    const origin = originOf(definition);
    if (this.removed[origin.id] || !isNewObject(origin, this.unit.get("types"))) return false;
    const owner = this.pruner.nearestLive(this.unit.get("scopes").ownerOf[origin.id] ?? null);
    if (owner === null) return true;
    const hasOwnGuard = owner.root === origin && owner.kind !== ScopeKind.Run;
    return !hasOwnGuard && contains(owner, scope);
  }
}
