import {
  declaresVariable,
  DependencyKind,
  Flag,
  isLatched,
  isNewObject,
  itemBehind,
  mayRepeat,
  NOTHING,
  Op,
  originOf,
  outerDefinitionOf,
  Pruned,
  ScopeKind,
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
import { rendersList } from "@rote/knowledge";
import { findChangingValues } from "./changes.js";
import { ClosureReads } from "./closure-reads.js";
import type { GuardPoint } from "./guard-points.js";
import { contains } from "./nesting.js";
import { stepsWithoutGetter } from "./plain-objects.js";
import type { Pruner } from "./pruning.js";
import type { TrustedCalls } from "./trusted-calls.js";

type Given = Unit<
  | "hir"
  | "dominators"
  | "paths"
  | "types"
  | "closures"
  | "effects"
  | "ranges"
  | "reruns"
  | "reactivity"
  | "removed"
  | "latches"
  | "scopes"
  | "pruning"
>;

/** Turns what a scope reads into dependencies, and prunes it if a guard could not work on one. */
export class Reads {
  readonly changes: readonly boolean[];
  private readonly paths: Paths;
  private readonly instructions: readonly Instruction[];
  private readonly removed: readonly boolean[];
  private readonly closureReads: ClosureReads;

  constructor(
    readonly pruner: Pruner,
    readonly trusted: TrustedCalls,
    private readonly unit: Given,
  ) {
    const { instructions } = unit.get("hir");
    this.changes = findChangingValues(unit, trusted);
    this.paths = unit.get("paths");
    this.instructions = instructions;
    this.removed = unit.get("removed");
    this.closureReads = new ClosureReads(unit);
  }

  /** Adds what the instructions from `start` up to `end` read from outside the scope. */
  collect(start: number, end: number, point: GuardPoint, into: Dependency[]): void {
    const { outerPaths } = this.unit.get("reruns");
    for (let id = start; id < end && outerPaths.size > 0; id++) {
      const path = outerPaths.get(this.instructions[id]!);
      if (path !== undefined && !this.removed[id]) this.addOuterPath(path, point, into);
    }

    for (let id = end - 1; id >= start && this.pruner.isLive(point.scope); id--) {
      const instruction = this.instructions[id]!;
      if (instruction.op === Op.Load) {
        if (!this.removed[id]) this.addLoad(this.paths.from(instruction), point, into);
      } else if (instruction.op === Op.Function) {
        if (!this.removed[id]) this.addCaptures(instruction.closure, point, into);
        id = instruction.first;
      }
    }
  }

  /**
   * A new handler used to make its element anew, which showed whatever had changed in place. So a list
   * still goes through its items, and a component's other props are looked into.
   */
  collectRechecks(point: GuardPoint, lifted: ReadonlySet<Instruction>, into: Dependency[]): void {
    const { receivers } = this.unit.get("latches");
    const { start, end, items } = point.scope;
    for (let id = end - 1; id >= start && items === null && receivers.size > 0; id--) {
      const element = this.instructions[id]!;
      if (lifted.has(element)) {
        id = element.first;
        continue;
      }
      const isListed = mayRepeat(element);
      if (!isListed && element.op === Op.Jsx && element.name !== "") continue;
      for (const definition of receivers.get(element) ?? NOTHING) {
        const variable = definition.variable!;
        if (definition.position > id || this.isShadowed(variable)) continue;
        this.add(
          { variable, definition, steps: NOTHING, read: element },
          isListed ? DependencyKind.Identity : DependencyKind.Recheck,
          point,
          into,
        );
      }
    }
  }

  private isShadowed(variable: Variable): boolean {
    return this.unit
      .get("hir")
      .variables.some(
        (other) =>
          other !== variable && other.name === variable.name && other.frame === variable.frame,
      );
  }

  /** Where the source may not come to the read, it could throw or run a getter. */
  private addOuterPath(path: AccessPath, point: GuardPoint, into: Dependency[]): void {
    const { length } = path.steps;
    const reached = this.isAlwaysRead(path.read, point) ? length : 0;
    into.push({ path, kind: DependencyKind.Identity, proven: length, reached });
  }

  /** Adds a dependency of a nested scope, of which less may be provable at this point. */
  inherit(dependency: Dependency, point: GuardPoint, into: Dependency[]): void {
    if (dependency.path.variable.id < 0) this.addOuterPath(dependency.path, point, into);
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
      reached: 0,
    });
  }

  private addLoad(path: AccessPath, point: GuardPoint, into: Dependency[]): void {
    const isList =
      this.isRenderedList(path.read) && !isNewObject(originOf(path.read), this.unit.get("types"));
    this.add(path, isList ? DependencyKind.List : DependencyKind.Value, point, into);
  }

  /** `rows` in `rows.map(…)` and `rows.filter(…).map(…)`, where that makes elements. */
  private isRenderedList(value: Instruction): boolean {
    for (
      let list = value;
      list.parent?.op === Op.MethodCall && list.parent.operands[0] === list;
      list = list.parent
    ) {
      if (rendersList(list.parent, this.unit.get("types"))) return true;
    }
    return false;
  }

  private addCaptures(closure: Frame, point: GuardPoint, into: Dependency[]): void {
    for (const { path, kind } of this.closureReads.of(closure)) this.add(path, kind, point, into);
  }

  /** Whether the run itself gives the variable the value that is read. */
  private isAssignedIn(run: Scope, definition: Instruction): boolean {
    const { op, position } = definition;
    if (op === Op.Capture || position >= run.end) return false;
    return position >= run.start || (op === Op.Cell && this.settledAt(definition) > run.start);
  }

  private add(path: AccessPath, kind: DependencyKind, point: GuardPoint, into: Dependency[]): void {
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
    else this.addSafePrefix(path, kind, point, into);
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
    const isAlwaysRead = path.steps.length > 0 && this.isAlwaysRead(path.read, point);
    // A `catch` could keep the error's message, which tells where the path broke off.
    if (isAlwaysRead && (proven === path.steps.length || !path.read.block.inTry)) {
      return void into.push({ path, kind, proven, reached: path.steps.length });
    }
    if (
      safe.steps.length === 0 &&
      !isLatched({ kind }) &&
      this.isAlwaysNew(safe.definition!, point.scope)
    ) {
      this.pruner.prune(point.scope, Pruned.AlwaysInvalidates, safe.read);
    }
    const isReached =
      proven === 0 || isAlwaysRead || this.paths.isRead(safe, point.block, point.provenUntil);
    into.push({
      path: safe,
      kind: safe === path ? kind : Math.min(kind, DependencyKind.Value),
      proven,
      reached: isReached ? proven : stepsWithoutGetter(safe, this.unit),
    });
  }

  /** Whether the source comes to this read whenever it comes to the guard. */
  private isAlwaysRead(read: Instruction, { scope, straightUntil }: GuardPoint): boolean {
    const { frame, block, id } = read;
    if (frame !== scope.frame || id > straightUntil || read.has(Flag.Unsure)) return false;
    return this.unit.get("dominators").dominates(block, this.instructions[scope.end - 1]!.block);
  }

  private settledAt({ id }: Instruction): number {
    return this.unit.get("ranges").settledAt[id]!;
  }

  private isInitialized(definition: Instruction, scope: Scope, at: Block): boolean {
    const outer = outerDefinitionOf(definition);
    if (outer.op === Op.Capture) return true;
    return outer.position < scope.end - 1 && this.unit.get("dominators").dominates(outer.block, at);
  }

  private isSettled(definition: Instruction, { start, scope }: GuardPoint): boolean {
    const settledAt = this.settledAt(definition);
    // What repeated code changes, it changes again for the next item.
    let limit = start;
    const { position } = outerDefinitionOf(definition);
    for (
      let { items } = scope;
      items !== null && position < items.first.start;
      items = items.parent
    )
      limit = items.first.start;
    if (settledAt <= limit) return true;
    // A steady copy goes by what an array holds, which has to be final.
    if (scope.items !== null && !scope.isSteady && this.isUntouchedItem(definition)) return true;
    // An unknown `map` counts as mutating its receiver, but has done so before an item's guards run.
    for (let { creation } = scope.frame; creation !== null; { creation } = creation.frame) {
      if (
        creation.parent?.id === settledAt - 1 &&
        originOf(creation.parent.operands[0]!) === originOf(definition)
      )
        return true;
    }
    return false;
  }

  /**
   * Whether a value is a list's item, or a part of one, that is unsettled only because its collection is:
   *   Object.values(groupBy(rows)).map((group) => group.map((row) => <Row row={row} />));
   * Either this render has made it, and a guard on it misses, or it is from outside, and render leaves it alone.
   */
  private isUntouchedItem(value: Instruction): boolean {
    const isInGroup = this.unit.get("ranges").groupOf[originOf(value).id] !== null;
    return !isInGroup && itemBehind(value, this.unit.get("closures")) !== null;
  }

  /** Whether the value is made anew each time that the scope is reached. */
  private isAlwaysNew(definition: Instruction, scope: Scope): boolean {
    const origin = originOf(definition);
    if (this.removed[origin.id] || !isNewObject(origin, this.unit.get("types"))) return false;
    const own = this.unit.get("scopes").ownerOf[origin.id] ?? null;
    if (own?.root === origin && this.pruner.reasonOf(own) === Pruned.Renewed) return false;
    const owner = this.pruner.nearestLive(own);
    if (owner === null) return true;
    const hasOwnGuard = owner.root === origin && owner.kind !== ScopeKind.Run;
    return !hasOwnGuard && contains(owner, scope);
  }
}
