import {
  definePass,
  HookKind,
  isCall,
  Op,
  originOf,
  TAG_KEY,
  type Instruction,
  type Types,
} from "@rote/hir";
import { isComponentName, isLookupName } from "@rote/knowledge";
import { componentCreatedInRender } from "../catalogue/index.js";
import { ownConductOf } from "../queries/deeds.js";
import { calleeName } from "../queries/names.js";
import { runsInRender } from "../queries/timing.js";

function creates(value: Instruction, types: Types): boolean {
  if (value.op === Op.Function || value.op === Op.New) return true;
  if (value.op === Op.Opaque) return value.node.type.startsWith("Class");
  if (!isCall(value) || types.hookOf(value) !== HookKind.None) return false;
  const conduct = ownConductOf(types.signatureOf(value));
  const isLookup = isLookupName(calleeName(value));
  if (conduct === null) return !isLookup;
  // The project's own function may only pick one, unless it makes its result or wraps a component.
  const wraps = value.operands.slice(1).some(({ name }) => isComponentName(name));
  return conduct.remade.length > 0 || (wraps && !isLookup);
}

/** What makes the component, on any path to `tag`. */
function creationOf(tag: Instruction, types: Types): Instruction | null {
  const origins = new Set([originOf(tag)]);
  for (const origin of origins) {
    if (creates(origin, types)) return origin;
    if (origin.op !== Op.Phi && origin.op !== Op.Select) continue;
    for (const operand of origin.operands) origins.add(originOf(operand));
  }
  return null;
}

/** Reports an element whose component is made anew in each render. */
export const validateStaticComponents = definePass({
  name: "validateStaticComponents",
  requires: ["hir", "types", "closures"],
  enabled: ({ environment }) => environment.validateStaticComponents,
  run(unit) {
    for (const tag of unit.get("hir").instructions) {
      if (tag.op !== Op.Load || tag.key !== TAG_KEY) continue;
      const creation = creationOf(tag, unit.get("types"));
      if (creation === null || !runsInRender(creation, unit.get("closures"))) continue;
      const related = [{ span: creation.node, message: "It is created here" }];
      unit.report(componentCreatedInRender, tag.node, tag.name, { related });
    }
  },
});
