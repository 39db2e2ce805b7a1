// Objects that are meant to be changed in place, although they come from props, state or a hook.
import type { Node } from "@babel/types";
import {
  closureOf,
  HookKind,
  isCall,
  Op,
  originOf,
  passesOn,
  REF_KEY,
  type Instruction,
  type Unit,
} from "@rote/hir";
import {
  isDomMember,
  isDomNodeName,
  isDomTypeName,
  makesProxy,
  PROXY_STORES,
  readsPage,
  takesProxy,
} from "@rote/knowledge";
import { placeKey, placeOf, type ValuePath } from "./names.js";

/** The places, by `placeKey`, that a function treats as such objects. */
interface LivePlaces {
  readonly nodes: Set<string>;
  readonly proxies: Set<string>;
}

const known = new WeakMap<object, LivePlaces>();

/** The state that a value of `useState`'s pair sets, if it is the setter. */
function stateSetBy(value: Instruction): string | null {
  const { root, names } = placeOf(value);
  return isCall(root) && names.join() === "1" ? placeKey({ root, names: ["0"] }) : null;
}

function comesFromPage(value: Instruction | undefined): boolean {
  const origin = value && originOf(value);
  return origin?.op === Op.MethodCall && readsPage(originOf(origin.operands[0]!));
}

/** What `useState`, `useMemo` or `useRef` starts with. */
function initialValueOf(hook: Instruction): Instruction | undefined {
  const given = isCall(hook) ? hook.operands[1] : undefined;
  const value = closureOf(given)?.returns[0]?.operands[0] ?? given;
  return value && originOf(value);
}

function livePlacesOf(unit: Unit<"hir">): LivePlaces {
  const fn = unit.get("hir");
  let places = known.get(fn);
  if (places !== undefined) return places;
  known.set(fn, (places = { nodes: new Set(), proxies: new Set() }));
  for (const instruction of fn.instructions) {
    const { op, name, key, operands } = instruction;
    const isAccess = op === Op.Property || op === Op.MethodCall || op === Op.SetProperty;
    if (isAccess && isDomMember(name)) places.nodes.add(placeKey(placeOf(operands[0]!)));
    if (takesProxy(instruction) && operands.length > 1)
      places.proxies.add(placeKey(placeOf(operands[1]!)));
    // `<div ref={setNode} />` and `setNode(document.createElement("div"))`.
    const isFilled = op === Op.Call && comesFromPage(operands[1]);
    const setter = isFilled
      ? operands[0]!
      : key === REF_KEY && passesOn(instruction) && instruction;
    const state = setter && stateSetBy(setter);
    if (state) places.nodes.add(state);
  }
  return places;
}

/** Whether the type, or its member at `names`, is one of the DOM's. */
function namesDomType(type: Node | null | undefined, names: readonly string[]): boolean {
  switch (type?.type) {
    case "TSTypeAnnotation":
      return namesDomType(type.typeAnnotation, names);
    case "TSUnionType":
      return type.types.some((each) => namesDomType(each, names));
    case "TSTypeReference":
      return type.typeName.type === "Identifier" && isDomTypeName(type.typeName.name);
    case "TSTypeLiteral":
      return type.members.some(
        (member) =>
          member.type === "TSPropertySignature" &&
          member.key.type === "Identifier" &&
          member.key.name === names[0] &&
          namesDomType(member.typeAnnotation, names.slice(1)),
      );
    default:
      return false;
  }
}

function isAnnotatedAsNode({ root: { node }, names }: ValuePath): boolean {
  if (node.type !== "CallExpression")
    return "typeAnnotation" in node && namesDomType(node.typeAnnotation, names);
  // Babel 8 has renamed the field.
  return namesDomType((node.typeArguments ?? node.typeParameters)?.params[0], []);
}

/** Going by its name, its type, where it comes from, or what else is done with it. */
export function isDomNode(value: Instruction, unit: Unit<"hir">): boolean {
  const place = placeOf(value);
  return (
    [value.name, place.names.at(-1) ?? ""].some(isDomNodeName) ||
    isAnnotatedAsNode(place) ||
    comesFromPage(initialValueOf(place.root)) ||
    livePlacesOf(unit).nodes.has(placeKey(place))
  );
}

/** Whether it is a Valtio proxy, or a part of one. */
export function isProxy(value: Instruction, unit: Unit<"hir" | "types">): boolean {
  if (PROXY_STORES.every((source) => unit.module.importOf(source) === null)) return false;
  const { root, names } = placeOf(value);
  if (takesProxy(root)) return false;
  // A component that only writes to a context's store takes no snapshot of it.
  if (unit.get("types").hookOf(root) === HookKind.Context) return true;
  const initial = initialValueOf(root);
  if (makesProxy(root) || (initial !== undefined && makesProxy(initial))) return true;
  const { proxies } = livePlacesOf(unit);
  return [...names, ""].some((_, length) =>
    proxies.has(placeKey({ root, names: names.slice(0, length) })),
  );
}
