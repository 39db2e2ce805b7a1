import {
  definePass,
  HookKind,
  Op,
  type Instruction,
  type Origin,
  type Unit,
  type Write,
} from "@rote/hir";
import {
  breachesOf,
  copyingMethodFor,
  isStackMutatorName,
  takesPushAsCommand,
  writesOfHelper,
} from "@rote/knowledge";
import type { RelatedSpan, Suggestion } from "@rote/pipeline";
import {
  frozenValueMutated,
  hookResultMutated,
  localMutatedAfterRender,
  outerValueMutated,
  propMutated,
  stateMutated,
} from "../catalogue/index.js";
import { noteOfDeed } from "../queries/deeds.js";
import { isDomNode, isProxy } from "../queries/live-objects.js";
import { mutatesData } from "../queries/mutations.js";
import { calleeName, nameOf, placeOf } from "../queries/names.js";
import { runsAfterRender, runsInAnyRender } from "../queries/timing.js";

type Given = Unit<"hir" | "types" | "closures" | "origins">;

const CONTAINERS = new Set([Op.Object, Op.Array, Op.Spread, Op.Iterate]);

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

/** Whoever sorts or reverses wants the order, and has no use for the change. */
function adviseCopy({ op, name }: Instruction, target: string): string | undefined {
  const method = op === Op.MethodCall ? copyingMethodFor(name) : undefined;
  return (
    method && `Work on a copy: use the result of \`${method}\`, or of \`[...${target}].${name}\`.`
  );
}

function from({ node }: Instruction, message: string): RelatedSpan[] {
  return [{ span: node, message }];
}

function ownerOfParams({ target }: Unit<never>): "props" | "arguments" {
  return target.kind === "component" ? "props" : "arguments";
}

function checkWrite(write: Write, unit: Given): void {
  const { at, target, root, frozenBy } = write;
  const closures = unit.get("closures");
  const hook = unit.get("types").hookOf(root);
  const name = nameOf(target);
  const suggestions = suggestCopy(at);
  const fix = adviseCopy(at, name);
  const extras = { related: from(root, "The value comes from here"), suggestions, fix };
  if (root.op === Op.Global) {
    if (runsInAnyRender(at, unit))
      unit.report(outerValueMutated, at.node, name, { suggestions, fix });
  } else if (root.op === Op.Param) {
    if (root.frame.parent !== null) return;
    unit.report(propMutated, at.node, { name, owner: ownerOfParams(unit) }, extras);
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
    unit.report(frozenValueMutated, at.node, name, { related, suggestions, fix });
  }
}

/** The part of an argument that leads to `origin`: the `user` of `{ user }`, or the `rows` of `[...rows]`. */
function partGiven(value: Instruction, origin: Origin): Instruction | undefined {
  if (CONTAINERS.has(value.op))
    return value.operands.map((each) => partGiven(each, origin)).find(Boolean);
  const { root, names } = placeOf(value);
  const leads = root === origin.root && names.every((name, index) => name === origin.path[index]);
  return leads ? value : undefined;
}

/** A call of the project's own function, which changes a prop, state or a context's value that it is given. */
function checkHelper(call: Instruction, unit: Given): void {
  for (const { argument, origin, deed } of writesOfHelper(call, unit)) {
    const given = partGiven(argument, origin) ?? argument;
    if (isDomNode(given, unit) || isProxy(given, unit)) continue;
    // The helper may know a router under any name.
    if (isStackMutatorName(deed.name) && takesPushAsCommand(origin.path.at(-1) ?? nameOf(given)))
      continue;
    const { root } = origin;
    const hook = unit.get("types").hookOf(root);
    const name = nameOf(given);
    const extras = {
      related: [noteOfDeed(deed, `\`${calleeName(call)}\` changes it here`, unit)],
      fix: "Give the function a copy, or have it return a changed copy.",
    };
    if (root.op === Op.Param && root.frame.parent === null)
      return unit.report(propMutated, call.node, { name, owner: ownerOfParams(unit) }, extras);
    if (hook === HookKind.State || hook === HookKind.Reducer)
      return unit.report(stateMutated, call.node, name, extras);
    if (hook === HookKind.Context)
      return unit.report(hookResultMutated, call.node, { name, hook: calleeName(root) }, extras);
  }
}

/** Reports a change to props, state, a hook's result, or anything else that React has received. */
export const validateImmutability = definePass({
  name: "validateImmutability",
  requires: ["hir", "uses", "dominators", "types", "closures", "origins", "writes"],
  run(unit) {
    let previous: Instruction | null = null;
    for (const write of unit.get("writes")) {
      // A target that has several possible sources is one finding.
      if (write.at === previous || !mutatesData(write, unit)) continue;
      const count = unit.diagnostics.length;
      checkWrite(write, unit);
      if (unit.diagnostics.length > count) previous = write.at;
    }
    for (const call of unit.get("hir").instructions)
      if (breachesOf(call, unit.get("types"))?.writes.length) checkHelper(call, unit);
  },
});
