import { Op, ScopeKind, TAG_KEY, type Unit } from "@rote/hir";
import { packageComponentsOf, packageFunctionsOf } from "@rote/knowledge";
import type { Span } from "@rote/pipeline";
import { withCallees } from "./calls.js";

/** A place where a guard skips code that Rote has neither seen nor a description of. */
export interface TrustedUse {
  /** Null for a global. */
  readonly source: string | null;
  readonly name: string;
  readonly kind: "function" | "component";
  readonly span: Span;
}

/**
 * What a compiled function's guards take on trust. With `verify` on, that includes what the project's
 * own functions call.
 */
export function findTrusted(unit: Unit): TrustedUse[] {
  const guards = unit.find("guards");
  if (guards === undefined || unit.skipped) return [];
  const { instructions, bodySize } = unit.get("hir");
  const { ownerOf } = unit.get("scopes");
  const mapped = new Set(guards.mappedLists.map(({ at }) => at));
  const skipped = instructions.slice(0, bodySize).filter((value) => {
    const guard = guards.pruning.nearestLive(ownerOf[value.id] ?? null);
    // The source skips a `useMemo` too.
    const isGuarded = mapped.has(value) || (guard !== null && guard.kind !== ScopeKind.Manual);
    return isGuarded && unit.get("closures").isPartOfRender(value.frame);
  });

  return withCallees(skipped, unit).flatMap((value) => {
    const tag = value.op === Op.Jsx ? value.operands.find(({ key }) => key === TAG_KEY) : undefined;
    const found = tag ? packageComponentsOf(tag, unit) : packageFunctionsOf(value, unit);
    const { start, end, loc } = value.node;
    return found
      .filter(({ isDescribed }) => !isDescribed)
      .map(({ source, name }): TrustedUse => {
        return { source, name, kind: tag ? "component" : "function", span: { start, end, loc } };
      });
  });
}
