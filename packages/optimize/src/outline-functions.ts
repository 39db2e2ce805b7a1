import type { ArrowFunctionExpression, FunctionExpression, Node } from "@babel/types";
import { code, type Code } from "@rote/edits";
import {
  definePass,
  Flag,
  hasDirective,
  HookKind,
  isCalled,
  Op,
  TAG_KEY,
  useOfOperand,
  Volatile,
  type Frame,
  type Instruction,
  type Unit,
} from "@rote/hir";
import {
  isBuiltinElement,
  isWorklet,
  itemCallbackOf,
  makesRecords,
  rendersList,
} from "@rote/knowledge";

type Given = Unit<"hir" | "types" | "closures" | "volatility" | "removed">;

type Closure = ArrowFunctionExpression | FunctionExpression;

/**
 * One function for all instances must make no difference. It does to `addEventListener`, which
 * takes the same function only once, so a closure that unknown code receives gets a guard instead.
 */
function hasUnobservableIdentity(closure: Instruction, unit: Unit<"types">): boolean {
  const { parent } = closure;
  if (parent === null) return false;
  if (parent.op === Op.Jsx) return isBuiltinElement(parent) && closure.key !== TAG_KEY;
  const signature = unit.get("types").signatureOf(parent);
  if (signature === null) return false;
  const { hook } = signature;
  if (hook === HookKind.Effect || hook === HookKind.State || hook === HookKind.Reducer) return true;
  return isCalled(useOfOperand(signature, parent.operands.indexOf(closure)));
}

function readsEnclosingScope({ start, end }: Frame, instructions: readonly Instruction[]): boolean {
  for (let id = start; id < end; id++) {
    const { op, binding } = instructions[id]!;
    if ((op === Op.Global || op === Op.StoreGlobal) && binding.kind === "enclosing") return true;
  }
  return false;
}

function isMovable(frame: Frame, unit: Given): boolean {
  const { creation, captures, node } = frame;
  if (captures.length > 0 || frame.parent?.parent !== null || !creation!.has(Flag.Expression))
    return false;
  if (unit.get("removed")[creation!.id] || unit.get("volatility")[creation!.id] !== Volatile.No)
    return false;
  if (node.type === "FunctionExpression" && (node.id || node.generator)) return false;
  if (!hasUnobservableIdentity(creation!, unit)) return false;
  // `verify` has to note what the packages' calls in it give.
  if (unit.module.inspection?.verify && unit.get("closures").isPartOfRender(frame)) return false;
  // Its items may get caches.
  const call = unit.get("closures").inlinedAt(frame);
  if (
    call !== null &&
    itemCallbackOf(call, unit.get("types")) &&
    (rendersList(call, unit.get("types")) || makesRecords(frame))
  )
    return false;
  // An edit that a transform has made belongs to this place.
  if (unit.edits.replacements.has(node)) return false;
  return !hasDirective(node) && !readsEnclosingScope(frame, unit.get("hir").instructions);
}

/** A hoisted function can run before the statement in front of it has, so it needs another. */
function declare(name: string, node: Closure, topLevel: Node): Code {
  const statement = "declaration" in topLevel ? (topLevel.declaration as Node | null) : topLevel;
  if (
    statement?.type !== "FunctionDeclaration" &&
    !/^(Component|Hook)Decl/.test(statement?.type ?? "")
  ) {
    return code.declaration("const", [code.declarator(code.identifier(name), code.original(node))]);
  }
  const { params, body, async } = node;
  const block = body.type === "BlockStatement" ? body : code.block([code.returnStatement(body)]);
  return code.functionDeclaration(name, params, block, async);
}

/**
 * Moves callbacks that capture nothing out to the module, where they are made once.
 *
 * Needs: types and closures. Cost: O(size of the callbacks).
 */
export const outlineFunctions = definePass({
  name: "outlineFunctions",
  requires: ["hir", "types", "closures", "volatility", "removed"],
  provides: ["removed"],
  keepsFacts: true,
  enabled: ({ environment, outputMode }) =>
    environment.enableFunctionOutlining && outputMode !== "ssr",
  run(unit) {
    const { edits, module, target } = unit;
    const removed = unit.get("removed").slice();
    if (isWorklet(target.node)) return { removed };
    for (const frame of unit.get("hir").frames) {
      if (frame.creation === null || !isMovable(frame, unit)) continue;
      const node = frame.node as Closure;
      const name = module.uniqueName("temp");
      edits.declarations.push({
        before: target.topLevel,
        code: declare(name, node, target.topLevel),
      });
      edits.replace(node, () => code.identifier(name));
      removed.fill(true, frame.start, frame.creation.id + 1);
    }
    return { removed };
  },
});
