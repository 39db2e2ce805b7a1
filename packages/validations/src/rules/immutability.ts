import { definePass, HookKind, Op, type Instruction, type Unit, type Write } from "@rote/hir";
import { copyingMethodFor } from "@rote/knowledge";
import type { RelatedSpan, Suggestion } from "@rote/pipeline";
import {
  frozenValueMutated,
  hookResultMutated,
  localMutatedAfterRender,
  outerValueMutated,
  propMutated,
  stateMutated,
} from "../catalogue/index.js";
import { mutatesData } from "../queries/mutations.js";
import { calleeName, nameOf } from "../queries/names.js";
import { runsAfterRender, runsInAnyRender } from "../queries/timing.js";

/** Only where the result is used does a copy give the same answer. */
function suggestCopy({ op, name, node, statement }: Instruction): Suggestion[] {
  const text = op === Op.MethodCall ? copyingMethodFor(name) : undefined;
  const isStatement =
    statement.node.type === "ExpressionStatement" && statement.head?.node === node;
  if (text === undefined || isStatement || !("callee" in node) || !("property" in node.callee))
    return [];
  const { start, end } = node.callee.property;
  return [{ description: `Use ${text}, which returns a copy`, start: start!, end: end!, text }];
}

function from({ node }: Instruction, message: string): RelatedSpan[] {
  return [{ span: node, message }];
}

function checkWrite(write: Write, unit: Unit<"hir" | "types" | "closures">): void {
  const { at, target, root, frozenBy } = write;
  const closures = unit.get("closures");
  const hook = unit.get("types").hookOf(root);
  const name = nameOf(target);
  const suggestions = suggestCopy(at);
  const extras = { related: from(root, "The value comes from here"), suggestions };
  if (root.op === Op.Global) {
    if (runsInAnyRender(at, unit)) unit.report(outerValueMutated, at.node, name, { suggestions });
  } else if (root.op === Op.Param) {
    if (root.frame.parent !== null) return;
    const owner = unit.target.kind === "component" ? "props" : "arguments";
    unit.report(propMutated, at.node, { name, owner }, extras);
  } else if (hook === HookKind.State || hook === HookKind.Reducer) {
    unit.report(stateMutated, at.node, name, extras);
  } else if (hook !== HookKind.None) {
    unit.report(hookResultMutated, at.node, { name, hook: calleeName(root) }, extras);
  } else if (runsAfterRender(at, closures)) {
    unit.report(localMutatedAfterRender, at.node, name, {
      related: from(root, "It is created here"),
    });
  } else if (frozenBy !== null || root.op === Op.Jsx) {
    const related = from(frozenBy ?? root, "React receives it here");
    unit.report(frozenValueMutated, at.node, name, { related, suggestions });
  }
}

/** Reports a change to props, state, a hook's result, or anything else that React has received. */
export const validateImmutability = definePass({
  name: "validateImmutability",
  requires: ["hir", "dominators", "types", "closures", "writes"],
  run(unit) {
    let previous: Instruction | null = null;
    for (const write of unit.get("writes")) {
      // A target that has several possible sources is one finding.
      if (write.at === previous || !mutatesData(write, unit)) continue;
      const count = unit.diagnostics.length;
      checkWrite(write, unit);
      if (unit.diagnostics.length > count) previous = write.at;
    }
  },
});
