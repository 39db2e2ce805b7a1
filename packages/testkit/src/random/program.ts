import type { PluginOptions } from "@rote/babel-adapter";
import { MODES, type Mode } from "../render.js";
import { BOARDS } from "./boards.js";
import { TREES, USES, VIEWS } from "./components.js";
import { FROZEN, retag, type Binding, type Context, type Shared, type Tag } from "./context.js";
import { Cut, Dice, type Cuts } from "./dice.js";
import { expand, expression, statements } from "./grammar.js";
import { tasteOf } from "./taste.js";
import { withPreamble } from "./preamble.js";
import { randomScenario, PROP_TYPES } from "./scenario.js";
import { SCREENS } from "./screens.js";

export interface RandomProgram {
  readonly source: string;
  readonly mode: Mode;
  readonly options: PluginOptions;
  readonly breaksRules: boolean;
  /** The ids of the parts that can be cut, each before those within it. */
  readonly parts: readonly number[];
}

export type Generate = (seed: number, cuts?: Cuts) => RandomProgram;

const AWKWARD_NAMES = ["_c", "$1", "_memo", "t0", "_each", "_temp", "$"];
const OPTIONAL_REWRITES = [
  "enableJsxOutlining",
  "enableNameAnonymousFunctions",
  "enableResetCacheOnSourceFileChanges",
];
/** A screen changes with each click, so it needs few renders from outside. */
const SCREEN_STEPS = 4;
const CHILD_PROPS = ["n", "obj", "list", "opt"];
const SHOWN_TYPES = /^(num|str|bool|obj|opt|list|objs|nest|map|rows|fn|el|pairs?|scores|box)$/;

function constant(id: number, text: string, type: string, assignable = false): Binding {
  return { id, text, type, region: FROZEN, assignable };
}

function propBinding(name: string, prefix = ""): Binding {
  const id = Object.keys(PROP_TYPES).indexOf(name);
  return constant(id, prefix + name, PROP_TYPES[name]!, prefix === "" && /^(n|obj)$/.test(name));
}

function contextOf(shared: Shared, bindings: Binding[], type: string, tags: Tag[]): Context {
  const writable = [{ sealed: false }, { sealed: false }];
  const mixed = { sealed: false };
  return {
    shared,
    bindings,
    tags: new Set(["hooks", "render", ...tags]),
    depth: 3,
    owner: FROZEN,
    mixed,
    writable,
    exit: { regions: [...writable, mixed], type, owner: FROZEN, returned: false },
    trailing: [],
  };
}

/** One use of each kind of component that the module declares. */
function uses(context: Context, dice: Dice): string {
  const elements = Object.values(USES).map((productions) => {
    const part = dice.part();
    return part.cut === Cut.Drop ? null : expand(context, part, productions, "el");
  });
  return elements.map((element) => (element === null ? "" : `{${element}}`)).join("");
}

/** An element that shows most of the function's variables, so that a stale one is noticed. */
function summary(context: Context, dice: Dice, firstLocal: number): string {
  const locals = context.bindings.slice(firstLocal).filter(({ type }) => SHOWN_TYPES.test(type));
  const shown = locals.flatMap(({ id, text, type }) => {
    const part = dice.partFor(id);
    if (part.chance(25) || part.cut === Cut.Drop) return [];
    if (type === "box") return `<Show v={${text}.content} w={${text}.size} />`;
    return type === "el" ? `{${text}}` : `<Show v={${text}} />`;
  });
  const elements = [dice.part(), dice.part()].map((part) => `{${expression(context, part, "el")}}`);
  // Only the first buttons are clicked, and a board does nothing without them.
  const first = context.tags.has("root") ? uses({ ...context, depth: 2 }, dice.part()) : "";
  return `<div>${first}${shown.join("")}${elements.join("")}</div>`;
}

function body(context: Context, dice: Dice, size: number): string {
  const firstLocal = context.bindings.length;
  const before = statements(context, dice.part(), size);
  const { regions, type } = context.exit;
  for (const region of regions) region.sealed = true;
  const last = retag(context, [], ["hooks"]);
  const value =
    type === "el" ? summary(last, dice.part(), firstLocal) : expression(last, dice.part(), type);
  return `{\n${before}return ${value};\n${context.trailing.join("")}}\n`;
}

/** Props as one object, taken apart, or in part gathered by a rest pattern. */
function propsOf(dice: Dice, names: readonly string[], extra: string): [string, Binding[]] {
  const split = dice.pick([names.length, names.length, 2, ...(extra === "" ? [0] : [])]);
  const own = names.slice(0, split);
  const holder = split === 0 ? "props" : "rest";
  const bindings = names.map((name) => propBinding(name, own.includes(name) ? "" : `${holder}.`));
  const rest = split < names.length ? ", ...rest" : "";
  return [split === 0 ? holder : `{ ${extra}${own.join(", ")}${rest} }`, bindings];
}

/** Components that come whole from one template each. */
function components(shared: Shared, dice: Dice, available: Binding[], hasBoard: boolean): string {
  const context = retag(contextOf(shared, available, "el", []), [], ["hooks", "render"]);
  const kinds = [
    [VIEWS, dice.chance(20) ? 1 + dice.below(2) : 0],
    [TREES, dice.chance(8) ? 1 : 0],
    [BOARDS, hasBoard ? 1 : 0],
  ] as const;
  return kinds.map(([rows, count]) => statements(context, dice.part(), count, rows)).join("");
}

/** A custom hook and a child component, which the main component may use. */
function companions(shared: Shared, dice: Dice, available: Binding[]): string {
  let text = "";
  const [hook, child] = [dice.part(), dice.part()];
  if (hook.chance(40) && hook.cut !== Cut.Drop) {
    const params = CHILD_PROPS.map((name) => propBinding(name));
    const context = contextOf(shared, params, "nest", []);
    text += `function useNest(${CHILD_PROPS.join(", ")}) ${body(context, hook, 1 + hook.below(6))}`;
    available.push(constant(hook.id, "useNest", "useNest"));
  }
  if (child.chance(40) && child.cut !== Cut.Drop) {
    const [params, bindings] = propsOf(child, CHILD_PROPS, "");
    const context = contextOf(shared, [...available, ...bindings], "el", []);
    text += `function Child(${params}) ${body(context, child, 1 + child.below(4))}`;
    available.push(constant(child.id, "Child", "Child"));
  }
  return text;
}

function sharedOf(dice: Dice): Shared {
  return { names: 0, taste: tasteOf(dice), awkwardNames: [...AWKWARD_NAMES], mentions: [] };
}

function optionsOf(dice: Dice): PluginOptions {
  const environment = dice.chance(20) ? { [dice.pick(OPTIONAL_REWRITES)]: true } : {};
  return { sharedRuntime: dice.chance(50), environment };
}

/** A TSX module with a `scenario`. The same seed and cuts always give the same program. */
export function randomProgram(seed: number, cuts: Cuts = new Map()): RandomProgram {
  const dice = new Dice(seed, cuts);
  const breaksRules = dice.chance(15);
  const hasBoard = dice.chance(12);
  const mode = dice.chance(50) || breaksRules || hasBoard ? "plain" : dice.pick(MODES);
  const options = optionsOf(dice);
  const tags: Tag[] = breaksRules ? ["root", "breaking"] : ["root"];
  if (dice.chance(5) && mode === "plain") tags.push("throws");

  // With few props, each change is likely to matter.
  const props = Object.keys(PROP_TYPES).filter((_name, index) => index < 2 || dice.chance(40));
  const shared = sharedOf(dice);
  const available: Binding[] = [];
  const before =
    components(shared, dice.part(), available, hasBoard) +
    companions(shared, dice.part(), available);
  const [params, own] = propsOf(dice, props, breaksRules ? "loose, " : "");
  const bindings = own.map((binding) => ({ ...binding, given: !binding.assignable }));
  const context = contextOf(shared, [...available, ...bindings], "el", tags);
  const main = `function App(${params}) ${body(context, dice.part(), 2 + dice.below(dice.pick([4, 8, 16])))}`;
  const source = withPreamble(before + main + randomScenario(dice.part(), props, breaksRules));
  return { source, mode, options, breaksRules: breaksRules || hasBoard, parts: dice.parts };
}

/** As `randomProgram`, for a module that is one screen or one board, so that all its buttons are clicked. */
export function randomScreen(seed: number, cuts: Cuts = new Map()): RandomProgram {
  const dice = new Dice(seed, cuts);
  const isBoard = dice.chance(30);
  const mode = isBoard ? "plain" : dice.pick(MODES);
  const options = optionsOf(dice);
  // React's retry after an error takes in a stalled transition, so it would matter which `pause` throws.
  const context = contextOf(sharedOf(dice), [], "el", mode === "throw" ? [] : ["stalls"]);
  let code = expand(context, dice.part(), isBoard ? BOARDS : SCREENS, "module")!;
  if (isBoard) code += `\nconst App = ${context.bindings.at(-1)!.text};`;
  const source = withPreamble(code + randomScenario(dice.part(), ["n"], false, SCREEN_STEPS));
  return { source, mode, options, breaksRules: isBoard, parts: dice.parts };
}
