import {
  HookKind,
  isLatched,
  Op,
  originOf,
  pathText,
  Pruned,
  ScopeKind,
  Volatile,
  type Guard,
  type Instruction,
  type Pruning,
  type Scope,
  type Unit,
  type ValueReport,
} from "@rote/hir";
import { Names } from "./names.js";

type Given = Unit<
  | "hir"
  | "uses"
  | "paths"
  | "types"
  | "volatility"
  | "reruns"
  | "reactivity"
  | "manualMemos"
  | "scopes"
  | "guards"
>;

const VOLATILE_REASONS: Readonly<Record<Volatile, string>> = {
  [Volatile.No]: "it must run in every render",
  [Volatile.Ref]: "it reads a ref, which can change without a render",
  [Volatile.ModuleVariable]: "it reads a module variable that changes",
  [Volatile.Impure]: "it comes from an impure call",
  [Volatile.Browser]: "it reads the browser's state, which can change without a render",
  [Volatile.Forced]: "this function forces renders, so its inputs may change in place",
  [Volatile.Mutated]: "it holds an object that is mutated in place",
  [Volatile.Library]: "it reads an object that a library changes in place",
  [Volatile.ListedDependency]:
    "a hook, or a child under `memo`, relies on it being new in each render",
  [Volatile.NewComponent]: "it is or renders a component that each render declares anew",
  [Volatile.Write]: "it may have a side effect",
  [Volatile.Reassigned]: "it uses a variable that is assigned after the render",
  [Volatile.Hook]: "it calls a hook",
  [Volatile.Implicit]: "it reads `this` or `arguments`",
  [Volatile.Rewritten]: "a custom pass has rewritten it",
  [Volatile.Unseen]: "it calls a function that Rote cannot see into",
  [Volatile.Exported]: "it reads an exported object, which other modules may change",
  [Volatile.OptedOut]: "it renders a component that opts out of memoization",
  [Volatile.Effect]: "it is an item whose component has an effect that runs after each render",
};

class Describer {
  private readonly names: Names;
  private readonly pruning: Pruning;
  private readonly guards: ReadonlyMap<Scope, Guard>;

  constructor(
    private readonly unit: Given,
    source: string,
  ) {
    const { list, pruning } = unit.get("guards");
    this.names = new Names(unit, source);
    this.pruning = pruning;
    this.guards = new Map(list.map((guard) => [guard.scope, guard]));
  }

  /** Names the variable that brings the volatility in, where one does. */
  private volatileReason({ first, id }: Instruction): string {
    const volatility = this.unit.get("volatility");
    const parts = this.unit.get("hir").instructions.slice(first, id + 1);
    const earliest = parts.find((part) => volatility[part.id] !== Volatile.No);
    const reason = VOLATILE_REASONS[earliest ? volatility[earliest.id]! : Volatile.No];
    const isVariable = earliest?.op === Op.Load || earliest?.op === Op.Capture;
    return isVariable ? `${reason} (through \`${earliest.name}\`)` : reason;
  }

  /** Names the place, in whichever file, that makes the code run again. */
  private rerunReason({ first, id }: Instruction): string {
    const { causes } = this.unit.get("reruns");
    const parts = this.unit.get("hir").instructions.slice(first, id + 1);
    const { reason, detail, place } = causes.get(parts.findLast((part) => causes.has(part))!)!;
    const where =
      place === null
        ? ""
        : `at ${place.file === null || place.file === this.unit.module.filename ? "line " : `${place.file}:`}${place.line}`;
    const note = [detail && (reason === Volatile.Library ? detail : `\`${detail}\``), where]
      .filter(Boolean)
      .join(" ");
    return note === "" ? VOLATILE_REASONS[reason] : `${VOLATILE_REASONS[reason]} (${note})`;
  }

  private reason(scope: Scope): string {
    const culprit = this.pruning.culpritOf(scope);
    const blamed = culprit?.op === Op.Call ? culprit.operands[0]! : (culprit ?? scope.root);
    const name = `\`${this.names.ofValue(blamed)}\``;
    switch (this.pruning.reasonOf(scope)) {
      case Pruned.Loop:
        return "it is made in a loop";
      case Pruned.Hook:
        return `${name} is called while it is being built, and has to run in every render`;
      case Pruned.Volatile:
        return this.volatileReason(culprit!);
      case Pruned.Reruns:
        return this.rerunReason(culprit!);
      case Pruned.Renewed:
        return `${this.rerunReason(culprit!)}; what uses it stays cached while the result is equal`;
      case Pruned.StillMutable:
        return `${name} may still be mutated afterwards`;
      case Pruned.NonEscaping:
        return "React never compares it, so caching it would save nothing";
      case Pruned.AlwaysInvalidates:
        return `it depends on ${name}, which is new in every render`;
      case Pruned.DeclaredLater:
        return `it uses ${name} before that is declared`;
      case Pruned.NoCache:
        return this.unit.module.options.outputMode !== "ssr"
          ? "this function may be called outside a component, where nothing can be cached"
          : "a function that is compiled for the server has no cache";
      default:
        return "Rote cannot cache at this position";
    }
  }

  private dependencies({ scope: { kind, root }, dependencies, lifted }: Guard): string[] {
    if (kind === ScopeKind.Manual)
      return root.operands[2]!.operands.map((entry) => this.names.ofValue(entry));
    if (kind === ScopeKind.Rest && lifted[0]!.op === Op.Param) return ["the argument"];
    const paths = dependencies.filter((each) => !isLatched(each)).map(({ path }) => pathText(path));
    return [...new Set([...paths, ...lifted.flatMap((part) => this.names.ofInput(part))])];
  }

  /** An entry that the callback does not read is there to force a new result. */
  private isRedundant({ kind, root }: Scope): boolean {
    if (kind !== ScopeKind.Manual) return false;
    const types = this.unit.get("types");
    const { extra, callback } = this.unit.get("manualMemos").find(({ call }) => call === root)!;
    if (extra.length > 0) return false;
    if (types.hookOf(root) === HookKind.Callback) return true;
    const { start, end, returns } = callback!;
    const body = this.unit.get("volatility").slice(start, end);
    if (
      body.some((reason) => reason !== Volatile.No) ||
      this.unit.get("reruns").whenRun(callback!) !== null
    )
      return false;
    return returns.every(({ operands }) => !types.seemsPrimitive(originOf(operands[0]!)));
  }

  describe(scope: Scope): ValueReport {
    // A value without a guard of its own is still cached by the nearest one around it.
    const guard = this.pruning.nearestLive(scope);
    const isRun = scope.kind === ScopeKind.Run;
    const last = isRun ? (scope.temporaries.at(-1) ?? scope.last) : scope.root;
    return {
      start: (isRun ? scope.first : scope.root).node.start!,
      end: last.node.end!,
      label: this.names.ofScope(scope),
      cached: guard !== null,
      perItem: guard !== null && guard.items !== null,
      redundantMemo: guard === scope && this.isRedundant(scope),
      dependencies: guard === null ? [] : this.dependencies(this.guards.get(guard)!),
      reason: guard === null ? this.reason(scope) : null,
    };
  }
}

/** Says what is cached and what is not, in source order, and why. */
export function describeScopes(unit: Given, source: string): ValueReport[] {
  if (!unit.facts.has("guards")) return [];
  const { pruning } = unit.get("guards");
  const describer = new Describer(unit, source);
  const reports: ValueReport[] = [];
  for (const scope of unit.get("scopes").scopes) {
    const report = describer.describe(scope);
    const isWorthTelling =
      pruning.isLive(scope) ||
      !report.cached ||
      (pruning.reasonOf(scope) === Pruned.Merged && scope.root.parent === null);
    if (isWorthTelling) reports.push(report);
  }
  return reports.sort((a, b) => a.start - b.start || b.end - a.end);
}
