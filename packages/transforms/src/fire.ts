import type { ArrayExpression } from "@babel/types";
import { code, withoutCasts, type Code } from "@rote/edits";
import {
  argumentOf,
  definePass,
  HookKind,
  isCall,
  Op,
  type Frame,
  type Instruction,
  type Unit,
  type Variable,
} from "@rote/hir";
import { AUTODEPS, callsImport, FIRE, isFired, isMarker } from "@rote/knowledge";
import {
  fireOutsideEffect,
  fireWithHiddenList,
  fireWithOtherUse,
  malformedFire,
} from "./catalogue.js";

/** The stable stand-in for each function that one effect fires. */
type StandIns = Map<Variable, string>;

/** Which argument of an effect is its list; null if the call is not an effect. */
function listIndexOf(call: Instruction, unit: Unit<"types">): number | null {
  const custom = unit.environment.inferEffectDependencies?.find((hook) =>
    callsImport(call, hook.function),
  );
  if (custom !== undefined) return custom.autodepsIndex;
  return unit.get("types").hookOf(call) === HookKind.Effect ? 1 : null;
}

/** The nearest effect whose callback holds `frame`, if the compiled function itself calls it. */
function effectAround(frame: Frame, unit: Unit<"types">): Instruction | null {
  for (let { creation } = frame; creation !== null; { creation } = creation.frame) {
    const call = creation.parent;
    if (call === null || !isCall(call) || argumentOf(call, 0) !== creation) continue;
    if (listIndexOf(call, unit) !== null) return call.frame.parent === null ? call : null;
  }
  return null;
}

/** The `fire(…)` or `React.fire(…)` whose callee is `marker`; null if it is not called. */
function fireCallOf(marker: Instruction): Instruction | null {
  if (marker.op === Op.MethodCall) return marker;
  const { parent } = marker;
  return parent?.op === Op.Call && parent.operands[0] === marker ? parent : null;
}

function rewriteCall(
  marker: Instruction,
  effects: Map<Instruction, StandIns>,
  unit: Unit<"types">,
): void {
  const fire = fireCallOf(marker);
  const callee = fire?.operands.length === 2 ? fire.operands[1]!.operands[0] : undefined;
  if (
    callee === undefined ||
    !isFired(callee) ||
    (callee.op !== Op.Load && callee.op !== Op.Global)
  ) {
    return unit.report(malformedFire, (fire ?? marker).node, undefined);
  }
  const effect = effectAround(marker.frame, unit);
  if (effect === null) return unit.report(fireOutsideEffect, fire!.node, undefined);
  unit.edits.replace(fire!.node, () => callee.parent!.node);
  // A function of the module, or of the effect itself, has no later version.
  const { variable } = callee;
  if (variable === null || variable.frame.parent !== null) return;
  const standIns = effects.get(effect) ?? new Map<Variable, string>();
  effects.set(effect, standIns);
  const name = standIns.get(variable) ?? unit.localName(`${variable.name}Latest`);
  standIns.set(variable, name);
  unit.edits.replace(callee.node, () => code.identifier(name));
}

function removeFromList(effect: Instruction, standIns: StandIns, unit: Unit<"types">): void {
  const list =
    effect.operands.find(({ op }) => op === Op.Iterate) ??
    argumentOf(effect, listIndexOf(effect, unit)!);
  if (list === undefined || list.op === Op.Constant || isMarker(list, AUTODEPS)) return;
  if (list.op !== Op.Array || list.operands.some(({ op }) => op === Op.Iterate)) {
    return unit.report(fireWithHiddenList, list.node, undefined);
  }
  const fired = list.operands
    .filter(({ op, variable }) => op === Op.Load && standIns.has(variable!))
    .map(({ node }) => node);
  if (unit.module.hasCommentWithin(list.node)) {
    // Writing the array anew would lose its comments.
    for (const node of fired) unit.edits.replace(node, () => code.literal(null));
  } else if (fired.length > 0) {
    const entries = (list.node as ArrayExpression).elements.filter((entry) => entry !== null);
    const kept = entries.filter((entry) => !fired.includes(withoutCasts(entry)));
    unit.edits.replace(list.node, () => code.array(kept));
  }
}

/** `useFire(f)`; it reads `f` only when called if `f` does not have its last value yet. */
function useFireCall(variable: Variable, effect: Instruction, unit: Unit<never>): Code {
  let callback: Code = code.identifier(variable.name);
  if (variable.stores.some(({ id, frame }) => id >= effect.statement.start || frame.parent)) {
    const args = code.identifier(unit.localName("args"));
    callback = code.arrow([code.rest(args)], code.call(callback, [code.spread(args)]));
  }
  return code.call(code.identifier(unit.module.importName("@rote/runtime", "useFire")), [callback]);
}

function addHooks(effect: Instruction, standIns: StandIns, unit: Unit<never>): void {
  const names = [...standIns.values()].map(code.identifier);
  const hooks = [...standIns.keys()].map((variable) => useFireCall(variable, effect, unit));
  const { statement } = effect;
  if (statement.node.type !== "ExpressionStatement") {
    // const useLog = (log) => useEffect(() => fire(log()));
    return unit.edits.replace(effect.node, (call) => code.call(code.arrow(names, call), hooks));
  }
  const declarations = hooks.map((hook, index) =>
    code.declaration("const", [code.declarator(names[index]!, hook)]),
  );
  unit.edits.replace(statement.node, (current) => code.statements([...declarations, current]));
}

function run(unit: Unit<"hir" | "paths" | "types">): void {
  const effects = new Map<Instruction, StandIns>();
  for (const instruction of unit.get("hir").instructions) {
    if (isMarker(instruction, FIRE)) rewriteCall(instruction, effects, unit);
  }
  for (const [effect, standIns] of effects) {
    for (const { variable, read } of unit.get("paths").capturedBy(effect.operands[1]!.closure)) {
      if (standIns.has(variable) && !isFired(read)) {
        unit.report(fireWithOtherUse, read.node, variable.name);
      }
    }
    removeFromList(effect, standIns, unit);
    addHooks(effect, standIns, unit);
  }
}

/**
 * Makes `fire(f(x))` in an effect call the latest `f`, and takes `f` out of the effect's list.
 *
 * Guards around the callback still compare `f`. That is harmless, since React goes by the list.
 * Cost: O(instructions).
 */
export const transformFire = definePass({
  name: "transformFire",
  requires: ["hir", "paths", "types", "removed"],
  keepsFacts: true,
  enabled: ({ environment }) => environment.enableFire,
  run,
});
