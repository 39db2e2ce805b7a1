import {
  atExit,
  FROZEN,
  newBinding,
  retag,
  type Binding,
  type Context,
  type Region,
  type Tag,
} from "./context.js";
import type { Dice } from "./dice.js";
import { expression, statements } from "./grammar.js";
import { BLOCK_STATEMENTS, HANDLER_STATEMENTS } from "./statements.js";

export interface FunctionText {
  readonly params: string;
  /** A block, or for a short function an expression. */
  readonly body: string;
}

/** The id of the prop `m`, which a parameter of the same name may hide. */
const SHADOWED_ID = 1;

const NOT_INHERITED: Tag[] = ["hooks", "root", "render", "loop", "label", "try"];

/** The context of a function's body. It has a region of its own, and no label of the outer one. */
function enterFunction(context: Context, type: string): Context {
  const region = { sealed: false };
  return {
    ...retag(context, [], NOT_INHERITED),
    bindings: context.bindings.filter((binding) => binding.type !== "label"),
    mixed: context.mixed.sealed ? { sealed: false } : context.mixed,
    writable: [...context.writable, region],
    exit: { regions: [region], type, owner: context.owner, returned: false },
    trailing: [],
  };
}

/** For a function that changes nothing outside itself. */
export function readOnly(context: Context): Context {
  const bindings = context.bindings.map((binding) => ({ ...binding, assignable: false }));
  return { ...context, bindings, writable: [] };
}

/** For a function that is stored, and so may be called outside the `try` or handler around it. */
export function stored(context: Context): Context {
  return retag(context, [], ["throws", "handler", "breakingHandler"]);
}

/** For a function that React receives: it sees only what is no longer mutated. */
export function escaping(context: Context): Context {
  const outer = retag(stored(readOnly(context)), [], ["breaking"]);
  const bindings = outer.bindings.filter(({ region }) => region.sealed);
  return { ...outer, bindings, owner: FROZEN, mixed: { sealed: false } };
}

/** For a memo that must run as often as in the source: it sees no object that a cache could keep. */
export function steady(context: Context): Context {
  const outer = escaping(context);
  const isSteady = ({ type, given }: Binding): boolean => given || /^(num|str|bool)$/.test(type);
  return { ...outer, bindings: outer.bindings.filter(isSteady) };
}

export function result(context: Context, dice: Dice): string {
  const { type, owner } = context.exit;
  const generate = (): string => expression({ ...context, owner }, dice, type);
  return context.tags.has("try") ? generate() : atExit(context, generate);
}

export function block(context: Context, dice: Dice, visible: readonly Binding[]): string {
  const inner = { ...context, bindings: [...context.bindings, ...visible], trailing: [] };
  return `{\n${statements(inner, dice, 1 + dice.below(3), BLOCK_STATEMENTS)}${inner.trailing.join("")}}`;
}

function declareParam(context: Context, dice: Dice, type: string, region: Region): string {
  const { bindings } = context;
  let param = newBinding(context, dice, type, region);
  const hidden = bindings.findIndex(({ text, id }) => text === "m" && id === SHADOWED_ID);
  if (dice.chance(10) && hidden >= 0)
    param = { ...param, text: bindings.splice(hidden, 1)[0]!.text };
  bindings.push(param);
  return param.text;
}

export function functionOf(
  context: Context,
  dice: Dice,
  type: string,
  params: readonly string[] = [],
  paramRegion = FROZEN,
): FunctionText {
  const inner = enterFunction(context, type);
  const names = params.map((param) => declareParam(inner, dice.part(), param, paramRegion));
  const before = statements(inner, dice.part(), dice.chance(55) ? 0 : 1 + dice.below(3));
  const value = result(inner, dice.part());
  const body = before === "" ? value : `{\n${before}return ${value};\n${inner.trailing.join("")}}`;
  return { params: names.join(", "), body };
}

export function arrow({ params, body }: FunctionText): string {
  return `(${params}) => ${body}`;
}

/** The function's body as a block, which starts with `first`. */
export function blockOf({ body }: FunctionText, first = ""): string {
  return body.startsWith("{") ? `{${first}${body.slice(1)}` : `{${first} return ${body}; }`;
}

export function declaration(name: string, text: FunctionText): string {
  return `function ${name}(${text.params}) ${blockOf(text)}\n`;
}

/** A function that mutates the context's owner, and assigns outer variables, when it is called. */
export function action(context: Context, dice: Dice): FunctionText {
  const inner = enterFunction({ ...stored(context), writable: [context.owner] }, "num");
  const before = statements(inner, dice.part(), 1 + dice.below(2), BLOCK_STATEMENTS);
  const value = result(inner, dice.part());
  return { params: "", body: `{\n${before}return ${value};\n${inner.trailing.join("")}}` };
}

export function handler(context: Context, dice: Dice): string {
  const tags: Tag[] = ["handler", "throws"];
  if (context.tags.has("breaking")) tags.push("breakingHandler");
  const inner = retag(enterFunction(escaping(context), "num"), tags);
  const before = statements(inner, dice.part(), dice.below(2));
  const effects = statements(inner, dice.part(), 1 + dice.below(2), HANDLER_STATEMENTS);
  return `() => {\n${before}${effects}${inner.trailing.join("")}}`;
}
