import {
  definePass,
  HookKind,
  isCall,
  isInitialValue,
  Op,
  type Frame,
  type Types,
} from "@rote/hir";
import { impureCall } from "../catalogue/index.js";
import { nameOf } from "../queries/names.js";
import { runsInRender } from "../queries/timing.js";

/** State keeps the first result, so its initializer is the place for a clock or a random number. */
function isInInitializer(frame: Frame, types: Types): boolean {
  for (let { creation } = frame; creation !== null; { creation } = creation.frame) {
    const call = creation.parent;
    if (call === null) continue;
    const hook = types.hookOf(call);
    if (hook === HookKind.State || (hook === HookKind.Reducer && call.operands[3] === creation))
      return true;
  }
  return false;
}

/** Reports a call in render whose result differs each time, such as `Math.random()`. */
export const validateNoImpureFunctionsInRender = definePass({
  name: "validateNoImpureFunctionsInRender",
  requires: ["hir", "types", "closures"],
  enabled: ({ environment }) => environment.validateNoImpureFunctionsInRender,
  run(unit) {
    const types = unit.get("types");
    for (const call of unit.get("hir").instructions) {
      if (!(isCall(call) || call.op === Op.New) || !types.signatureOf(call)?.impure) continue;
      if (isInitialValue(call, types)) continue;
      if (runsInRender(call, unit.get("closures")) && !isInInitializer(call.frame, types)) {
        unit.report(impureCall, call.node, nameOf(call));
      }
    }
  },
});
