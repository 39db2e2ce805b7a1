import {
  closureOf,
  definePass,
  HookKind,
  TypeKind,
  type Dominators,
  type Instruction,
} from "@rote/hir";
import { setStateInEffect } from "../catalogue/index.js";
import { findRefValues } from "../queries/ref-values.js";
import { hasStateUpdate, reportUpdates, StateUpdates } from "../queries/state-updates.js";

/** Only an effect can measure the DOM, or compare with what a ref remembers. */
function dependsOnRef(
  call: Instruction,
  fromRef: readonly boolean[],
  dominators: Dominators,
): boolean {
  if (call.operands.some(({ id }, index) => index > 0 && fromRef[id])) return true;
  for (let { block } = call; !dominators.isUnconditional(block);) {
    const parent = dominators.parentOf(block);
    if (parent === null) break;
    if (parent.branch !== null && block.predecessors.length === 1 && fromRef[parent.branch.id])
      return true;
    block = parent;
  }
  return false;
}

/** `const map = createMap(); setMap(map); return () => map.destroy();` keeps what only an effect may make. */
function keepsResource({ operands: [, value], frame }: Instruction): boolean {
  const variable = value?.variable;
  if (variable?.frame !== frame) return false;
  return frame.returns.some(({ operands }) =>
    closureOf(operands[0])?.captures.some((capture) => capture.variable === variable),
  );
}

/** Reports a state update that an effect makes at once, unless render could not have the value. */
export const validateNoSetStateInEffects = definePass({
  name: "validateNoSetStateInEffects",
  requires: ["hir", "dominators", "types", "closures", "dependencyLists"],
  enabled: ({ environment }) => environment.validateNoSetStateInEffects,
  run(unit) {
    const effects = unit
      .get("dependencyLists")
      .filter(({ call }) => unit.get("types").hookOf(call) === HookKind.Effect);
    if (effects.length === 0 || !hasStateUpdate(unit)) return;
    const fromRef = findRefValues(unit);
    const dominators = unit.get("dominators");
    const updates = new StateUpdates(
      unit,
      (call) =>
        // An action reports an event, which an effect may well do.
        unit.get("types").of(call.operands[0]!).kind !== TypeKind.StableFunction &&
        !keepsResource(call) &&
        !dependsOnRef(call, fromRef, dominators),
    );
    for (const { call } of effects) {
      const callback = unit.get("closures").resolve(call.operands[1]);
      if (callback !== null) reportUpdates(setStateInEffect, updates.madeBy(callback), unit);
    }
  },
});
