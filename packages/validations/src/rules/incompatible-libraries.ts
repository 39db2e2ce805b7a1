import { definePass, Op, type Instruction, type Types } from "@rote/hir";
import { adviceOn } from "@rote/knowledge";
import { incompatibleLibrary } from "../catalogue/index.js";
import { calleeName } from "../queries/names.js";
import { runsInRender } from "../queries/timing.js";

function reasonOf({ op, name, operands }: Instruction, types: Types): string | null {
  if (op !== Op.Call && op !== Op.MethodCall) return null;
  const first = types.of(operands[0]!);
  const callee = op === Op.Call ? first : first.properties?.get(name);
  return callee?.signature ? callee.incompatible : null;
}

/** Reports, once for each, the functions that render calls although they hand out mutable data. */
export const validateNoIncompatibleLibraries = definePass({
  name: "validateNoIncompatibleLibraries",
  requires: ["hir", "types", "closures"],
  run(unit) {
    const types = unit.get("types");
    let reported: Set<string> | null = null;
    for (const call of unit.get("hir").instructions) {
      const reason = reasonOf(call, types);
      if (reason === null || !runsInRender(call, unit.get("closures"))) continue;
      const name = calleeName(call);
      if ((reported ??= new Set()).has(name)) continue;
      reported.add(name);
      const fix = [incompatibleLibrary.fix, ...adviceOn(reason)].join(" ");
      unit.report(incompatibleLibrary, call.node, { name, reason }, { fix });
    }
  },
});
