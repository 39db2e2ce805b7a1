// What React's conventions say of components and their props.
import { Op, TAG_KEY, type Instruction, type Unit } from "@rote/hir";
import { words } from "../words.js";

export function isComponentName(name: string): boolean {
  const first = name.charCodeAt(0);
  return first < 128 ? first >= 65 && first <= 90 : /^\p{Lu}/u.test(name);
}

/** The parameter in which React passes the props, which are always a plain object. */
export function propsOf(unit: Unit<"hir">): Instruction | undefined {
  const { kind, name } = unit.target;
  const isComponent = kind === "component" || (name !== null && isComponentName(name));
  return isComponent ? unit.get("hir").root.params[0] : undefined;
}

/** What a function of this name does with a component: React's own wrappers, or MobX's. */
export function wrapperNamed(name: string | null | undefined): "react" | "observer" | null {
  if (name === "memo" || name === "forwardRef") return "react";
  return name === "observer" ? "observer" : null;
}

/** The wrapper of React's that passes a ref as the second argument. */
export function forwardsRef(wrapper: string): boolean {
  return wrapper === "forwardRef";
}

/** The method that makes a class a component. */
export function isRenderMethod(name: string): boolean {
  return name === "render";
}

/** A parameter that is named as a component's props usually are. */
export function isPropsName(name: string): boolean {
  return /^_?p$|props$/i.test(name);
}

/** A prop whose function the receiver calls while it renders. */
export function isRenderProp(name: string): boolean {
  return name === "children" || name.startsWith("render");
}

const RESERVED_PROPS = words("key ref __self __source __proto__ this arguments");

/** A name that React, or the language, would not pass on as a prop. */
export function isReservedProp(name: string): boolean {
  return RESERVED_PROPS.has(name);
}

/** Whether an element would be pointless if this operand were nullish. */
export function isAlwaysGiven({ key }: Instruction, element: Instruction): boolean {
  return key === "className" || key === TAG_KEY || (element.name !== "" && key === "style");
}

const LOOKUP = /(^|\.)(get|find|pick|select|resolve|lookup|at)([A-Z]\w*)?$/;

/** `getIcon(kind)` and `icons.find(…)` choose among components that exist. */
export function isLookupName(callee: string): boolean {
  return LOOKUP.test(callee);
}

/** Storybook renders the `render` of a story as a component. */
export function rendersStory(key: string | null, filename: string | null): boolean {
  return key === "render" && /\.stor(?:y|ies)\.\w+$/.test(filename ?? "");
}

/** A prop of a host element that React calls when an event comes. */
export function isEventProp(name: string): boolean {
  return /^on[A-Z]/.test(name);
}

/** `<div>`, but not `<my-widget>`, whose class sees the values of its props. */
export function isBuiltinElement({ name }: Instruction): boolean {
  return name !== "" && !name.includes("-");
}

/** The object in `<div style={…}>`, which React only reads. */
export function isHostStyle({ key, parent }: Instruction): boolean {
  return key === "style" && parent?.op === Op.Jsx && parent.name !== "";
}

/** The prop of a context's provider that its readers get. */
export const PROVIDED_PROP = "value";

/** The member of a class component that holds its props. */
export const OWN_PROPS = "props";
