import {
  closureOf,
  HookKind,
  isCall,
  Op,
  originOf,
  TypeKind,
  type Instruction,
  type Unit,
  type Write,
} from "@rote/hir";
import { calleeName, nameOf, placeOf } from "./names.js";
import { runsInRender } from "./timing.js";

/** Properties by which a value of unknown type is taken for a DOM node, or part of one. */
const DOM_PROPERTY =
  /^(style|dataset|classList|className|scroll(Top|Left)|(inner|outer)(HTML|Text)|textContent|tabIndex|selection(Start|End)|currentTime|playbackRate|srcObject|indeterminate|(owner)?[dD]ocument|documentElement|defaultView|location|(fill|stroke)Style|on[a-z]+)$/;
const DOM_NAME =
  /(^(el|elem|element|node|canvas|video|audio|iframe|input|container|target|win|doc)|El|Elem|Element|Node|Canvas|Video|Audio)$/;
const REF_NAME = /(^r|R)efs?$/;

/** Only an array has these. Routers have `push` and `pop`, and stores `set`, `add` and `delete`. */
const ARRAY_METHOD = /^(sort|reverse|splice|shift|unshift|fill|copyWithin)$/;
const NAVIGATOR = /(history|router|navigat\w+|nav|stack|dataLayer|queue)\W*$/i;
/** Form libraries hand out objects with all of an array's methods. */
const FIELD_ARRAY = /(helpers|mutators)\W*$/i;

function changesOutsideWorld({ at, target, root }: Write, unit: Unit): boolean {
  const { names } = placeOf(target);
  if (at.op === Op.SetProperty && DOM_PROPERTY.test(at.name) && at.name !== "className")
    return true;
  if (names.some((name) => name === "current" || DOM_PROPERTY.test(name))) return true;
  const name = nameOf(target);
  if (DOM_NAME.test(name) || REF_NAME.test(name)) return true;
  // An input, a ref under another name, or a Reanimated shared value.
  const hook = unit.get("types").hookOf(root);
  if (hook === HookKind.State || hook === HookKind.Reducer) return false;
  if (at.name !== "value" && at.name !== "current") return false;
  const isWhole = originOf(target) === root;
  return (
    !isWhole || hook === HookKind.Custom || (root.op === Op.Param && unit.target.kind === "hook")
  );
}

/** `useState(new Set())`, or the same through an initializer. */
function startsAsMapOrSet(root: Instruction, unit: Unit): boolean {
  const types = unit.get("types");
  const initial = types.hookOf(root) === HookKind.State ? root.operands[1] : undefined;
  const value = closureOf(initial)?.returns[0]?.operands[0] ?? initial;
  const kind = value && types.of(value).kind;
  return kind === TypeKind.Map || kind === TypeKind.Set;
}

function isLikelyCollection({ at, target, root }: Write, unit: Unit): boolean {
  if (at.name === "sort" && at.operands[1]?.op === Op.Constant) return false;
  if (FIELD_ARRAY.test(nameOf(target))) return false;
  // A longer name than `set` is one of a date's.
  if (ARRAY_METHOD.test(at.name) || /^set./.test(at.name)) return true;
  if (at.name !== "push" && at.name !== "pop") return startsAsMapOrSet(root, unit);
  if (NAVIGATOR.test(nameOf(target))) return false;
  const isHookResult = isCall(root) && originOf(target) === root;
  return !isHookResult || unit.get("types").hookOf(root) !== HookKind.Custom;
}

/** `result.current = …`, where nothing says that a hook's result is a ref. */
function isUnnamedRefWrite({ at, target, root }: Write, unit: Unit): boolean {
  const types = unit.get("types");
  if (at.name !== "current" || originOf(target) !== root) return false;
  if (types.of(target).kind === TypeKind.Ref) return false;
  const hook = types.hookOf(root);
  if (hook === HookKind.Custom)
    return !calleeName(root).includes("Ref") && runsInRender(at, unit.get("closures"));
  return hook === HookKind.Context;
}

/** `let own = props; if (a) own = { ...props }; if (a) own.b = 1` changes only the copy. */
function copiesOnWrite({ at, target }: Write, unit: Unit): boolean {
  const { op, operands } = originOf(target);
  if (op !== Op.Phi || unit.get("dominators").isUnconditional(at.block)) return false;
  return operands
    .map(originOf)
    .some((value) => value.op === Op.Object && value.operands[0]?.op === Op.Spread);
}

/** Whether a write surely changes data, rather than a ref, the DOM or a library's object. */
export function mutatesData(write: Write, unit: Unit): boolean {
  const { at, throughRef, guessed } = write;
  if (throughRef) return isUnnamedRefWrite(write, unit);
  if (write.mayMissRoot || copiesOnWrite(write, unit)) return false;
  if (guessed && !isLikelyCollection(write, unit)) return false;
  return runsInRender(at, unit.get("closures")) || !changesOutsideWorld(write, unit);
}
