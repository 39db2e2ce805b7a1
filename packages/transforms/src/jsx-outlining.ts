import type { JSXAttribute, JSXElement, JSXFragment, Node } from "@babel/types";
import { code, withoutCasts, type Code } from "@rote/edits";
import { GuardEmitter } from "@rote/guards";
import { definePass, IDENTITY_KEY, Op, type Instruction, type Unit } from "@rote/hir";
import { isReservedProp } from "@rote/knowledge";
import { findOutlinable, innerElements } from "./jsx-candidates.js";

function isKey({ name }: JSXAttribute): boolean {
  return name.name === IDENTITY_KEY;
}

/** One item on its way into a component. Its expressions stay where they are, as props. */
class Outliner {
  private readonly attributes: Code[] = [];
  private readonly props = new Set<string>();
  private readonly cache: GuardEmitter;

  constructor(
    private readonly item: Instruction,
    private readonly removed: boolean[],
    private readonly unit: Unit<never>,
  ) {
    this.cache = new GuardEmitter(unit, "cache");
    this.cache.reserveForItem(item);
  }

  outline(): void {
    const { item, unit } = this;
    const { module, edits, target } = unit;
    const inputs = this.extract(item);
    const result = this.guard(item, code.original(item.node), inputs);
    const body = code.block([
      this.cache.declare(),
      this.cache.startPass(),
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
      // No guard of the callback may stand in its place.
      this.removed[child.id] = true;
      if (names.size === inputs.size) continue;
      this.unit.edits.replace(child.node, (current) => this.guard(child, current, names));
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
    const keepsName = variable?.stores.length === 1 && !isReservedProp(variable.name);
    const name = keepsName ? variable.name : this.unit.localName("value");
    if (!this.props.has(name))
      this.attributes.push(code.jsxAttribute(name, code.jsxContainer(written)));
    this.props.add(name);
    this.unit.edits.replace(braces, () => code.jsxContainer(code.identifier(name)));
    return name;
  }

  private guard(subject: Instruction, element: Code, props: ReadonlySet<string>): Code {
    const { sourceHash } = this.unit.module;
    const codes: Code[] = [...props].map(code.identifier);
    // After an edit, Fast Refresh may keep the cache.
    if (sourceHash !== null) codes.unshift(code.literal(sourceHash));
    const inputs = codes.map((input) => this.cache.held({ code: input, content: null }));
    return this.cache.value(subject, inputs, element, false);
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
  provides: ["removed"],
  keepsFacts: true,
  enabled: ({ environment, outputMode }) =>
    environment.enableJsxOutlining && outputMode === "client",
  run(unit) {
    const removed = unit.get("removed").slice();
    for (const item of findOutlinable(unit)) new Outliner(item, removed, unit).outline();
    return { removed };
  },
});
