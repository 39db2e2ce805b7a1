import { code } from "@rote/edits";
import { definePass, Flag, isCall, Op, type Frame, type Instruction, type Unit } from "@rote/hir";
import { isComponentName, isHookName } from "@rote/knowledge";
import { isUnderDirective, lastCalleeName } from "./queries.js";

/** What to call a function that `user` takes as an operand; null to leave it as it is. */
function labelOf(user: Instruction, closure: Instruction): string | null {
  if (closure.has(Flag.Verbatim)) return null;
  if (user.op === Op.Store) {
    // React shows a component or a hook under its own name.
    return isComponentName(user.name) || isHookName(user.name) ? null : user.name;
  }
  if (user.op !== Op.Jsx && !isCall(user)) return null;
  if (user.op === Op.Jsx) return `<${lastCalleeName(user)}>.${closure.key}`;
  // As a method of the wrapper, a function that is called at once would get another `this`.
  return user.operands[0] === closure ? null : `${lastCalleeName(user)}()`;
}

function ownName({ node }: Frame): string | undefined {
  return "id" in node && node.id?.type === "Identifier" ? node.id.name : undefined;
}

function run(unit: Unit<"hir">): void {
  const { instructions, frames } = unit.get("hir");
  const labels = new Map<Frame, string | null>();
  for (const user of instructions) {
    for (const operand of user.operands) {
      if (operand.op === Op.Function) labels.set(operand.closure, labelOf(user, operand));
    }
  }
  const prefixes = [""];
  for (const frame of frames.slice(1)) {
    const own = ownName(frame);
    const label = own ?? labels.get(frame);
    const prefix = prefixes[frame.parent!.id]!;
    prefixes[frame.id] = label == null ? prefix : `${prefix}${label} > `;
    if (label == null || own !== undefined || isUnderDirective(frame)) continue;
    if (!frame.node.type.endsWith("FunctionExpression")) continue;
    const name = `${unit.target.name ?? "anonymous"}[${prefix}${label}]`;
    unit.edits.replace(frame.node, (current) => code.member(code.objectWith(name, current), name));
  }
}

/**
 * Names anonymous functions after their place, such as `Form[<button>.onClick]`, for stack traces
 * and profiles. A function takes the name of the property that it is written as.
 *
 * Cost: O(instructions).
 */
export const nameAnonymousFunctions = definePass({
  name: "nameAnonymousFunctions",
  requires: ["hir", "removed"],
  keepsFacts: true,
  enabled: ({ environment }) => environment.enableNameAnonymousFunctions,
  run,
});
