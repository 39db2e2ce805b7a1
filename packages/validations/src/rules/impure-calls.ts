import {
  definePass,
  HookKind,
  isCallOrNew,
  isInitialValue,
  Op,
  type Frame,
  type Instruction,
  type Types,
  type Unit,
  type Uses,
} from "@rote/hir";
import { breachesOf, REF_CONTENT } from "@rote/knowledge";
import { impureCall } from "../catalogue/index.js";
import { noteOfDeed } from "../queries/deeds.js";
import { nameOf } from "../queries/names.js";
import { runsInRender } from "../queries/timing.js";

/** State and a `useMemo` with an empty list keep the first result, so they are the place for a clock or a random number. */
function isInInitializer(frame: Frame, types: Types): boolean {
  for (let { creation } = frame; creation !== null; { creation } = creation.frame) {
    const call = creation.parent;
    if (call === null) continue;
    const hook = types.hookOf(call);
    const list = hook === HookKind.Memo ? call.operands[2] : undefined;
    if (list?.op === Op.Array && list.operands.length === 0) return true;
    if (hook === HookKind.State || (hook === HookKind.Reducer && call.operands[3] === creation))
      return true;
  }
  return false;
}

/** `ref.current ??= Date.now()`. Whether render may write there is for the check of refs to say. */
function fillsRef(call: Instruction, uses: Uses): boolean {
  for (let value: Instruction | null = call; value !== null; value = value.parent) {
    if (uses.of(value).some(({ op, name }) => op === Op.SetProperty && name === REF_CONTENT))
      return true;
  }
  return false;
}

/** It renders once for each request, so it may read the clock. */
function isServerComponent({ target, module }: Unit<never>): boolean {
  return target.kind === "component" && (target.node.async === true || module.isServerOnly());
}

/** Reports a call in render whose result differs each time, such as `Math.random()`. */
export const validateNoImpureFunctionsInRender = definePass({
  name: "validateNoImpureFunctionsInRender",
  requires: ["hir", "uses", "types", "closures"],
  enabled: ({ environment }) => environment.validateNoImpureFunctionsInRender,
  run(unit) {
    const types = unit.get("types");
    for (const call of unit.get("hir").instructions) {
      const signature = isCallOrNew(call) ? types.signatureOf(call) : null;
      if (signature?.hook !== HookKind.None) continue;
      const deed = breachesOf(call, types)?.impure;
      if ((!signature.impure && !deed) || isInitialValue(call, types)) continue;
      if (!runsInRender(call, unit.get("closures")) || isInInitializer(call.frame, types)) continue;
      if (isServerComponent(unit) || fillsRef(call, unit.get("uses"))) continue;
      const related = deed ? [noteOfDeed(deed, `It calls \`${deed.name}\` here`, unit)] : [];
      unit.report(impureCall, call.node, nameOf(call), { related });
    }
  },
});
