// What the browser changes without telling React.
import { Op, type Instruction } from "@rote/hir";
import { words } from "../words.js";

const BROWSER_STATE = words(
  `window globalThis document location history localStorage sessionStorage matchMedia getComputedStyle
    getSelection innerWidth innerHeight scrollX scrollY`,
);
const BROWSER_OBJECT = /^(window|document|navigator|location|history|globalThis|\w+Storage)$/;
const DOM_PROPERTY =
  /^(style|dataset|classList|className|scroll(Top|Left)|(inner|outer)(HTML|Text)|textContent|tabIndex|selection(Start|End)|currentTime|playbackRate|srcObject|indeterminate|(owner)?[dD]ocument|documentElement|defaultView|location|(fill|stroke)Style|on[a-z]+)$/;
const DOM_NAME =
  /(^(el|elem|element|node|canvas|video|audio|iframe|input|container|target|win|doc)|El|Elem|Element|Node|Canvas|Video|Audio)$/;

/** A global that a server does not have, so that code may need an effect to use it. */
export function isBrowserObject(name: string): boolean {
  return BROWSER_OBJECT.test(name);
}

/** A property by which a value of unknown type is taken for a DOM node, or part of one. */
export function isDomProperty(name: string): boolean {
  return DOM_PROPERTY.test(name);
}

/** The same, for a property that is assigned. Code also gives its own props a `className`. */
export function isDomSetter(name: string): boolean {
  return isDomProperty(name) && name !== "className";
}

export function isDomNodeName(name: string): boolean {
  return DOM_NAME.test(name);
}

const FIXED_NODES = words("body head documentElement");

function isBrowserGlobal({ op, name, binding }: Instruction): boolean {
  return op === Op.Global && binding.kind === "global" && BROWSER_STATE.has(name);
}

const FIXED_ADDRESS = words("origin protocol host hostname port");

/** `location.origin` and `window.location.host`, which only loading another page changes. */
function readsOrigin(global: Instruction): boolean {
  const location = global.name === "location" ? global : global.parent;
  const part = location?.name === "location" ? location.parent : null;
  return part?.op === Op.Property && FIXED_ADDRESS.has(part.name);
}

/** Leaves out `typeof window`, and the `document.body` that a portal is given. */
export function readsBrowser(global: Instruction): boolean {
  const use = global.parent;
  if (!isBrowserGlobal(global) || use?.name === "typeof") return false;
  // `<Styles document={document} />` reads nothing, and is always given the same object.
  if (
    readsOrigin(global) ||
    (use?.op === Op.Jsx && (global.name === "document" || global.name === "window"))
  )
    return false;
  if (use?.op === Op.Property && FIXED_NODES.has(use.name))
    return use.parent?.op === Op.Property || use.parent?.op === Op.MethodCall;
  // Most of the window's methods, such as `open` and `setTimeout`, read nothing.
  const isMethod = use?.op === Op.MethodCall && use.operands[0] === global;
  return (
    !isMethod ||
    (global.name !== "window" && global.name !== "globalThis") ||
    BROWSER_STATE.has(use.name)
  );
}

const DOM_METHODS = words(
  `addEventListener removeEventListener appendChild removeChild focus blur getContext getAttribute
    setAttribute removeAttribute getBoundingClientRect querySelector querySelectorAll scrollIntoView scrollTo`,
);
const LAYOUT =
  /^((offset|client|scroll)(Width|Height|Top|Left)|getBoundingClientRect|getComputedStyle)$/;
const DOM_TYPE =
  /^((HTML|SVG)\w*Element|Element|Window|Document|OffscreenCanvas|\w+RenderingContext(2D)?)$/;

/** A member that shows its object to be a DOM node. */
export function isDomMember(name: string): boolean {
  return DOM_METHODS.has(name) || LAYOUT.test(name) || isDomSetter(name);
}

export function isDomTypeName(name: string): boolean {
  return DOM_TYPE.test(name);
}

/** Whether it looks at the page, which has its nodes and their sizes only after a commit. */
export function readsPage({ op, name, binding }: Instruction): boolean {
  if (op === Op.Global)
    return binding.kind === "global" && (name === "document" || LAYOUT.test(name));
  return (op === Op.Property || op === Op.MethodCall) && LAYOUT.test(name);
}

const DISPATCHERS = words(
  "click focus blur dispatchEvent requestSubmit reset checkValidity reportValidity showModal",
);

/** A method of a DOM node that runs an event's handlers before it returns. */
export function dispatchesEvent(method: string): boolean {
  return DISPATCHERS.has(method);
}

const DOM_HOLDERS = words("target currentTarget dataTransfer current");

/** A property of an event or a ref that holds one of the browser's objects. */
export function leadsToDom(property: string): boolean {
  return DOM_HOLDERS.has(property);
}
