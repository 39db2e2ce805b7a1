import { definePass, Flag, HookKind, isCall, Op } from "@rote/hir";
import { namedHookKind } from "@rote/knowledge";
import { effectEventOutsideEffect } from "../catalogue/index.js";
import { startsAsEffectEvent } from "../queries/list-entries.js";
import { nameOf } from "../queries/names.js";
import { isInEffect } from "../queries/timing.js";

/** Checks that what `useEffectEvent` gives is kept in a variable that only effects use. */
export const validateEffectEvents = definePass({
  name: "validateEffectEvents",
  requires: ["hir", "uses", "types"],
  enabled: ({ environment }) => environment.validateHookConventions,
  run(unit) {
    const types = unit.get("types");
    for (const value of unit.get("hir").instructions) {
      const isMisused =
        value.op === Op.Load
          ? startsAsEffectEvent(value.variable!, types) && !isInEffect(value, unit)
          : isCall(value) &&
            namedHookKind(value, types) === HookKind.EffectEvent &&
            !value.has(Flag.Unused) &&
            unit.get("uses").storeOf(value) === undefined;
      if (isMisused) unit.report(effectEventOutsideEffect, value.node, nameOf(value));
    }
  },
});
