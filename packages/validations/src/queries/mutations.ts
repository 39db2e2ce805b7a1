import {
  closureOf,
  HookKind,
  isCall,
  isResultDropped,
  Op,
  originOf,
  TypeKind,
  type Instruction,
  type Unit,
  type Write,
} from "@rote/hir";
import {
  givesLength,
  holdsRefsByName,
  isBoxContent,
  isCursorName,
  isDomProperty,
  isDomSetter,
  isFieldArrayName,
  isStackMutatorName,
  mentionsRef,
  mutatesArrayOrDate,
  PERSISTENT_COLLECTIONS,
  REF_CONTENT,
  takesPushAsCommand,
} from "@rote/knowledge";
import { isDomNode, isProxy } from "./live-objects.js";
import { calleeName, nameOf, placeOf } from "./names.js";
import { usesOfRef } from "./ref-values.js";
import { isInEffect, runsInRender } from "./timing.js";

type Given = Unit<"hir" | "uses" | "dominators" | "types" | "closures">;

function changesOutsideWorld({ at, target, root }: Write, unit: Unit<"hir" | "types">): boolean {
  const { names } = placeOf(target);
  if (at.op === Op.SetProperty && isDomSetter(at.name)) return true;
  if (names.some((name) => name === REF_CONTENT || isDomProperty(name))) return true;
  if (isDomNode(target, unit) || holdsRefsByName(nameOf(target))) return true;

  const hook = unit.get("types").hookOf(root);
  if (hook === HookKind.State || hook === HookKind.Reducer) return false;
  if (!isBoxContent(at.name)) return false;
  const isWhole = originOf(target) === root;
  return (
    !isWhole || hook === HookKind.Custom || (root.op === Op.Param && unit.target.kind === "hook")
  );
}

/** `useState(new Set())`, or the same through an initializer. */
function startsAsMapOrSet(root: Instruction, unit: Unit<"types">): boolean {
  const types = unit.get("types");
  const initial = types.hookOf(root) === HookKind.State ? root.operands[1] : undefined;
  const value = closureOf(initial)?.returns[0]?.operands[0] ?? initial;
  const kind = value && types.of(value).kind;
  return kind === TypeKind.Map || kind === TypeKind.Set;
}

/** `setList(list.push(item))`: the methods of a persistent collection give a changed copy. */
function givesCopy(call: Instruction, unit: Unit<"uses">): boolean {
  if (isResultDropped(call)) return false;
  if (PERSISTENT_COLLECTIONS.some((source) => unit.module.importOf(source) !== null)) return true;
  // An arrow function returns its expression whether or not anybody wants it.
  const isKept = unit
    .get("uses")
    .of(call)
    .some(({ op }) => op !== Op.Return);
  return isKept && givesLength(call.name);
}

function isLikelyCollection({ at, target, root }: Write, unit: Unit<"uses" | "types">): boolean {
  if (isFieldArrayName(nameOf(target)) || givesCopy(at, unit)) return false;
  if (mutatesArrayOrDate(at)) return true;
  if (!isStackMutatorName(at.name)) return startsAsMapOrSet(root, unit);
  if (takesPushAsCommand(nameOf(target))) return false;
  const isHookResult = isCall(root) && originOf(target) === root;
  return !isHookResult || unit.get("types").hookOf(root) !== HookKind.Custom;
}

/** Whether more than the setting of a flag speaks for a context's value being a ref. */
function isUsedAsRef(
  assignment: Instruction,
  value: Instruction,
  unit: Unit<"uses" | "types">,
): boolean {
  const context = value.operands[1];
  if (context !== undefined && mentionsRef(nameOf(context))) return true;
  const { escapes, reads } = usesOfRef(value, unit);
  if (escapes || reads.length > 0 || assignment.operands[1]?.op !== Op.Constant) return true;
  return isInEffect(assignment, unit);
}

/** `result.current = …`, where nothing says that a hook's result is a ref. */
function isUnnamedRefWrite({ at, target, root }: Write, unit: Given): boolean {
  const types = unit.get("types");
  if (at.name !== REF_CONTENT || originOf(target) !== root) return false;
  if (types.of(target).kind === TypeKind.Ref) return false;
  const hook = types.hookOf(root);
  const inRender = runsInRender(at, unit.get("closures"));
  if (hook === HookKind.Custom) return inRender && !mentionsRef(calleeName(root));
  return hook === HookKind.Context && (inRender || !isUsedAsRef(at, root, unit));
}

/** `let own = props; if (a) own = { ...props }; if (a) own.b = 1` changes only the copy. */
function copiesOnWrite({ at, target }: Write, unit: Unit<"dominators">): boolean {
  const { op, operands } = originOf(target);
  if (op !== Op.Phi || unit.get("dominators").isUnconditional(at.block)) return false;
  return operands
    .map(originOf)
    .some((value) => value.op === Op.Object && value.operands[0]?.op === Op.Spread);
}

/** Whether a write surely changes data, rather than a ref, the DOM or a library's object. */
export function mutatesData(write: Write, unit: Given): boolean {
  const { at, throughRef, guessed } = write;
  if (throughRef) return isUnnamedRefWrite(write, unit);
  // A library that hands out a proxy means it to be written to.
  const { name, conduct } = unit.get("types").signatureOf(write.root) ?? {};
  if (name !== undefined && conduct!.changing.length > 0 && conduct!.reads === null) return false;
  if (write.mayMissRoot || copiesOnWrite(write, unit)) return false;
  if (isCursorName(at.name) || isProxy(write.target, unit)) return false;
  if (guessed && !isLikelyCollection(write, unit)) return false;
  return runsInRender(at, unit.get("closures")) || !changesOutsideWorld(write, unit);
}
