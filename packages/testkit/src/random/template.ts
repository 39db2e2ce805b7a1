import {
  fitsOwner,
  FROZEN,
  isModuleLevel,
  isWritable,
  newBinding,
  retag,
  useBinding,
  type Binding,
  type Context,
  type Region,
  type Tag,
} from "./context.js";
import type { Dice } from "./dice.js";
import * as functions from "./functions.js";
import { expression } from "./grammar.js";

const HOLE = /#(?:(\w+):(?=\w))?(\w+)(?:<([\w,]+)>)?/g;

const NEEDS_DEPENDENCIES = /^#(later|steady|counted|handler)/;

const BLOCK_TAGS: Readonly<Record<string, readonly [add: Tag[], remove: Tag[]]>> = {
  plain: [[], []],
  loop: [["loop"], []],
  label: [["label"], []],
  throws: [["throws", "try"], ["render"]],
  finally: [["try"], ["render", "throws"]],
};

/** Fills the holes of one production, from left to right. */
export class Template {
  private readonly texts: string[] = [];
  private readonly kinds: string[] = [];
  /** Visible after the template, and within its blocks. */
  private readonly declared: Binding[] = [];
  private readonly scoped: Binding[] = [];
  /** The region of the last collection or target. */
  private subject: Region;
  private lastMentions: Binding[] = [];

  constructor(
    private readonly context: Context,
    private readonly dice: Dice,
  ) {
    this.subject = context.owner;
  }

  /** Null if a hole needs a variable that does not exist. */
  fill(template: string): string | null {
    const { mentions } = this.context.shared;
    let text = "";
    let end = 0;
    for (const match of template.matchAll(HOLE)) {
      const [hole, prefix = "", name, params] = match;
      const mark = mentions.length;
      const filled = this.hole(prefix, name!, params?.split(",") ?? [], this.dice.part());
      if (filled === null) return null;
      if (NEEDS_DEPENDENCIES.test(hole)) this.lastMentions = mentions.slice(mark);
      this.texts.push(filled);
      this.kinds.push(prefix === "" ? name! : prefix);
      text += template.slice(end, match.index) + filled;
      end = match.index + hole.length;
    }
    this.context.bindings.push(...this.declared);
    return text + template.slice(end);
  }

  firstOf(kind: string): string | undefined {
    return this.texts[this.kinds.indexOf(kind)];
  }

  private hole(prefix: string, name: string, params: string[], dice: Dice): string | null {
    const { context } = this;
    switch (prefix) {
      case "":
        return this.plainHole(name, dice);
      case "any":
        return this.valueFrom(context.mixed, name, dice);
      case "frozen":
        return this.valueFrom(FROZEN, name, dice);
      case "same":
        return this.valueFrom(this.subject.sealed ? FROZEN : this.subject, name, dice);
      case "self":
        return isWritable(context, context.owner)
          ? this.valueFrom(context.owner, name, dice)
          : null;
      case "own":
        return this.target(name, dice);
      case "var":
        return this.variable(name, dice, () => true);
      case "let":
        return this.variable(name, dice, ({ assignable }) => assignable);
      case "fits":
        return this.variable(name, dice, (each) => fitsOwner(context, each));
      case "fitting":
        return this.variable(name, dice, (each) => each.assignable && fitsOwner(context, each));
      case "last": {
        const last = context.bindings.findLast(({ type }) => type === name);
        return this.variable(name, dice, (each) => each === last);
      }
      case "def":
      case "mut":
        return this.declare(this.declared, name, dice, context.owner, prefix === "mut");
      case "state":
        return this.declare(this.declared, name, dice, FROZEN, false);
      case "new":
        return this.declare(this.scoped, name, dice, context.owner, false);
      case "param":
        return this.declare(this.scoped, name, dice, FROZEN, false);
      case "in":
        return expression(this.withinFunction(), dice, name);
      case "body":
        return functions.blockOf(functions.functionOf(this.withinFunction(), dice, name));
      case "counted":
        return this.counted(name, dice);
      case "block":
        return this.block(name, dice);
      case "hoisted":
        return this.hoisted(name, dice);
      default:
        return functions.arrow(this.callback(prefix, name, params, dice));
    }
  }

  private plainHole(name: string, dice: Dice): string | null {
    const { context } = this;
    if (/^\d+$/.test(name)) return this.texts[Number(name) - 1]!;
    switch (name) {
      case "block":
        return this.block("plain", dice);
      case "handler":
        return functions.handler(context, dice);
      case "action":
        if (!isWritable(context, context.owner)) return null;
        return functions.arrow(functions.action(context, dice));
      case "result":
        context.exit.returned = true;
        return functions.result(context, dice);
      case "deps":
        return this.dependencies().join(", ");
      case "someDeps":
        return this.dependencies().slice(1).join(", ");
      case "seal":
        dice.pick(context.writable).sealed = true;
        return "";
      default:
        return this.valueFrom(context.owner, name, dice);
    }
  }

  private valueFrom(owner: Region, type: string, dice: Dice): string {
    if (type !== "num" && type !== "bool") this.subject = owner;
    return expression({ ...this.context, owner }, dice, type);
  }

  /** A mutable variable, or something else from its region. */
  private target(type: string, dice: Dice): string | null {
    const { context } = this;
    const isMutable = ({ region }: Binding): boolean => isWritable(context, region);
    if (type === "action" || dice.chance(60)) return this.variable(type, dice, isMutable);
    const region = useBinding(context, dice, isMutable)?.region;
    return region === undefined ? null : this.valueFrom(region, type, dice);
  }

  private variable(type: string, dice: Dice, accepts: (each: Binding) => boolean): string | null {
    const found = useBinding(this.context, dice, (each) => each.type === type && accepts(each));
    if (found === undefined) return null;
    this.subject = found.region;
    return found.text;
  }

  private declare(
    list: Binding[],
    type: string,
    dice: Dice,
    region: Region,
    isLet: boolean,
  ): string {
    const binding = newBinding(this.context, dice, type, this.regionFor(type, region), isLet);
    list.push(binding);
    return binding.text;
  }

  private regionFor(type: string, region: Region): Region {
    if (type === "callback") return FROZEN;
    return type === "fn" && !region.sealed ? this.context.mixed : region;
  }

  private block(kind: string, dice: Dice): string {
    const [add, remove] = BLOCK_TAGS[kind]!;
    const context = retag(this.context, add, [...remove, "hooks"]);
    return functions.block(context, dice, this.scoped);
  }

  /** The context within a function that the template itself writes. */
  private withinFunction(): Context {
    const outer = functions.readOnly(this.context);
    return { ...outer, bindings: [...outer.bindings, ...this.scoped], owner: FROZEN };
  }

  private counted(type: string, dice: Dice): string {
    const text = this.callback("steady", type, [], dice);
    return `() => ${functions.blockOf(text, ` ran("memo${++this.context.shared.names}");`)}`;
  }

  private callback(
    kind: string,
    type: string,
    params: readonly string[],
    dice: Dice,
  ): functions.FunctionText {
    const { context } = this;
    let outer = context;
    if (kind === "steady") outer = functions.steady(context);
    else if (kind === "later" || (kind === "pure" && context.owner.sealed)) {
      outer = functions.escaping(context);
    } else if (kind === "pure") outer = functions.stored(functions.readOnly(context));
    else if (dice.chance(type === "item" ? 85 : 40)) outer = functions.readOnly(context);
    return functions.functionOf(outer, dice, type, params, this.subject);
  }

  /** A function declaration, which may be written at the end of its block. */
  private hoisted(type: string, dice: Dice): string | null {
    const { context } = this;
    if (type === "action" && !isWritable(context, context.owner)) return null;
    const body =
      type === "fn" ? this.callback("pure", "num", [], dice) : functions.action(context, dice);
    const name = this.declare(this.declared, type, dice, context.owner, false);
    const text = functions.declaration(name, body);
    if (dice.chance(50)) return text;
    context.trailing.push(text);
    return "";
  }

  private dependencies(): string[] {
    const outer = new Set(this.context.bindings.map(({ id }) => id));
    const used = this.lastMentions.filter(({ id, type }) => outer.has(id) && !isModuleLevel(type));
    return [...new Set(used.map(({ text }) => text))];
  }
}
