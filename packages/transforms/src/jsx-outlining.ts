import type { JSXAttribute, JSXElement, JSXFragment, Node } from "@babel/types";
import {
  code,
  guardSize,
  definePass,
  Flag,
  Op,
  withoutCasts,
  type Code,
  type Instruction,
  type Unit,
} from "@rote/hir";
import { findOutlinable, innerElements } from "./jsx-candidates.js";

/** Names that React, or the language, would not pass on as a prop. */
const RESERVED = new Set(["key", "ref", "__self", "__source", "__proto__", "this", "arguments"]);

function isKey({ name }: JSXAttribute): boolean {
  return name.name === "key";
}

/** One item on its way into a component. Its expressions stay where they are, as props. */
class Outliner {
  private readonly attributes: Code[] = [];
  private readonly props = new Set<string>();
  private readonly cache: string;
  private slots = 0;

  constructor(
    private readonly item: Instruction,
    private readonly unit: Unit,
  ) {
    this.cache = unit.localName("cache");
  }

  outline(): void {
    const { item, unit } = this;
    const { module, edits, target } = unit;
    const inputs = this.extract(item);
    const result = this.guard(code.original(item.node), inputs);
    const hook = code.call(code.identifier(module.helperName("cache")), [code.literal(this.slots)]);
    const body = code.block([
      code.declaration("const", [code.declarator(code.identifier(this.cache), hook)]),
      code.returnStatement(result),
    ]);
    const name = module.uniqueName(`${target.name ?? ""}Item`);
    const params = this.props.size === 0 ? [] : [code.objectPattern([...this.props])];
    edits.declarations.push({
      before: target.topLevel,
      code: code.functionDeclaration(name, params, body),
    });
    edits.replace(item.node, () => code.jsxElement(name, this.attributes));
  }

  /** Turns the expressions in an element into props, in order, and returns their names. */
  private extract(element: Instruction): Set<string> {
    const node = element.node as JSXElement | JSXFragment;
    const values = new Map(element.operands.map((operand) => [operand.node, operand]));
    const inner = new Set(innerElements(element));
    const inputs = new Set<string>();
    const guarded = new Map<Instruction, Set<string>>();
    const attributes = node.type === "JSXElement" ? node.openingElement.attributes : [];
    for (const part of [...(attributes as JSXAttribute[]), ...node.children]) {
      if (element === this.item && part.type === "JSXAttribute" && isKey(part)) {
        this.moveKey(node as JSXElement, part);
        continue;
      }
      const content = part.type === "JSXAttribute" ? part.value : part;
      if (content == null) continue;
      const written = content.type === "JSXExpressionContainer" ? content.expression : content;
      if (
        /^(?:JSXEmptyExpression|JSXText|(?:String|Numeric|Boolean|Null)Literal)$/.test(written.type)
      ) {
        continue;
      }
      const value = values.get(withoutCasts(written));
      if (value !== undefined && inner.has(value)) guarded.set(value, this.extract(value));
      else inputs.add(this.pass(content, written, value));
      for (const name of guarded.get(value!) ?? []) inputs.add(name);
    }
    for (const [child, names] of guarded) {
      this.unit.get("removed")[child.id] = true;
      // No guard of the callback may stand in its place.
      child.flags &= ~Flag.Expression;
      if (names.size === inputs.size) continue;
      this.unit.edits.replace(child.node, (current) => this.guard(current, names));
    }
    return inputs;
  }

  private moveKey({ openingElement }: JSXElement, key: JSXAttribute): void {
    const { name, attributes, selfClosing } = openingElement;
    const others = attributes.filter((attribute) => attribute !== key);
    this.attributes.push(key);
    this.unit.edits.replace(openingElement, () => code.jsxOpening(name, others, selfClosing));
  }

  /** Replaces the braces and not the expression, so that the expression's own edits stay with it. */
  private pass(braces: Node, written: Node, value: Instruction | undefined): string {
    const variable = value?.op === Op.Load ? value.variable! : null;
    const keepsName = variable?.stores.length === 1 && !RESERVED.has(variable.name);
    const name = keepsName ? variable.name : this.unit.localName("value");
    if (!this.props.has(name))
      this.attributes.push(code.jsxAttribute(name, code.jsxContainer(written)));
    this.props.add(name);
    this.unit.edits.replace(braces, () => code.jsxContainer(code.identifier(name)));
    return name;
  }

  private guard(element: Code, inputs: ReadonlySet<string>): Code {
    const { module } = this.unit;
    const args: Code[] = [...inputs].map(code.identifier);
    // After an edit, Fast Refresh may keep the cache.
    if (module.sourceHash !== null) args.unshift(code.literal(module.sourceHash));
    const slot = this.slots;
    this.slots += guardSize(args.length);
    const memo = code.identifier(module.helperName("memo"));
    const cache = code.call(memo, [code.identifier(this.cache), code.literal(slot), ...args]);
    return code.assign(code.member(cache, slot), element, "??=");
  }
}

/**
 * Moves the elements that a `map` callback returns into a cached component of their own.
 *
 * The callback still evaluates every expression, so the guards around it need no change.
 * Cost: O(instructions × depth of the moved elements).
 */
export const outlineJsx = definePass({
  name: "outlineJsx",
  requires: ["hir", "volatility", "removed"],
  enabled: ({ environment, outputMode }) =>
    environment.enableJsxOutlining && outputMode === "client",
  run(unit: Unit): void {
    for (const item of findOutlinable(unit)) new Outliner(item, unit).outline();
  },
});
