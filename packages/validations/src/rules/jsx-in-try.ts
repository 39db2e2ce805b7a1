import { definePass, Op, type Instruction, type Statement } from "@rote/hir";
import { jsxInTry } from "../catalogue/index.js";
import { runsInRender } from "../queries/timing.js";

function isCaught({ statement }: Instruction): boolean {
  for (let at: Statement = statement; at.list.parent !== null; at = at.list.parent) {
    const { node } = at.list.parent;
    if (node.type === "TryStatement" && node.handler && node.block === at.list.container)
      return true;
  }
  return false;
}

function isInElement({ parent }: Instruction): boolean {
  for (let at = parent; at !== null; at = at.parent) if (at.op === Op.Jsx) return true;
  return false;
}

/** Reports each outermost element that render creates in a `try` with a `catch`. */
export const validateNoJSXInTryStatements = definePass({
  name: "validateNoJSXInTryStatements",
  requires: ["hir", "closures"],
  enabled: ({ environment }) => environment.validateNoJSXInTryStatements,
  run(unit) {
    for (const element of unit.get("hir").instructions) {
      if (element.op !== Op.Jsx || !element.block.inTry || isInElement(element)) continue;
      if (isCaught(element) && runsInRender(element, unit.get("closures"))) {
        unit.report(jsxInTry, element.node, undefined);
      }
    }
  },
});
