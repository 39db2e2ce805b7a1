import { definePass, isCall, Op, originOf, type Instruction } from "@rote/hir";
import { isComponentName, isStandardClass } from "@rote/knowledge";
import { capitalizedCall } from "../catalogue/index.js";
import { calleeName } from "../queries/names.js";
import { runsInRender } from "../queries/timing.js";

/** The name that a call goes by, unless it belongs to the language. */
function calledName({ op, name, operands }: Instruction): string {
  const first = originOf(operands[0]!);
  const isOuter = first.op === Op.Global;
  if (isOuter && first.binding.kind === "global" && isStandardClass(first.name)) return "";
  return op === Op.MethodCall ? name : isOuter ? first.name : "";
}

/** Reports a component that render calls as a plain function. */
export const validateNoCapitalizedCalls = definePass({
  name: "validateNoCapitalizedCalls",
  requires: ["hir", "closures"],
  enabled: ({ environment }) => environment.validateNoCapitalizedCalls !== null,
  run(unit) {
    const allowed = unit.environment.validateNoCapitalizedCalls!;
    for (const call of unit.get("hir").instructions) {
      if (!isCall(call)) continue;
      const name = calledName(call);
      if (!isComponentName(name) || name === name.toUpperCase() || allowed.includes(name)) continue;
      if (runsInRender(call, unit.get("closures")))
        unit.report(capitalizedCall, call.node, calleeName(call));
    }
  },
});
