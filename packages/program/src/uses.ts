import type * as t from "@babel/types";
import { withoutCasts } from "@rote/edits";
import { bindsItsReceiver, callsItsReceiver } from "@rote/knowledge";
import { keyName } from "./scope.js";
import { Role, type FunctionSite } from "./site.js";

/** Calls `visit` with the name of each variable or property that an expression may evaluate to. */
function forEachName(expression: t.Node, visit: (name: string) => void): void {
  const pending = [expression];
  for (let next = pending.pop(); next !== undefined; next = pending.pop()) {
    const node = withoutCasts(next);
    switch (node.type) {
      case "Identifier":
        visit(node.name);
        break;
      case "MemberExpression":
      case "OptionalMemberExpression":
        if (node.computed || node.property.type !== "Identifier") pending.push(node.object);
        else if (callsItsReceiver(node.property.name) || bindsItsReceiver(node.property.name))
          pending.push(node.object);
        else visit(keyOf(Role.Property, node.property.name));
        break;
      case "ConditionalExpression":
        pending.push(node.consequent, node.alternate);
        break;
      case "LogicalExpression":
        pending.push(node.left, node.right);
        break;
      case "SequenceExpression":
        pending.push(node.expressions.at(-1)!);
        break;
      case "ObjectExpression":
        for (const property of node.properties) {
          if (property.type === "ObjectProperty") pending.push(property.value);
        }
        break;
      case "ArrayExpression":
        for (const element of node.elements) if (element !== null) pending.push(element);
    }
  }
}

/** Keeps `x.foo` apart from the variable `foo`. */
export function keyOf(role: Role, name: string): string {
  return role === Role.Property ? `.${name}` : name;
}

/**
 * The names whose values reach one kind of use, such as being called, through any aliases.
 * It goes by name alone: a shadowed name can cost a cache, and nothing more.
 */
export class NameUses {
  private readonly used: t.Node[] = [];
  private names: Set<string> | null = null;

  /** @param values Each variable's name, with an expression that is assigned to it. */
  constructor(private readonly values: readonly (readonly [string, t.Node])[]) {}

  add(expression: t.Node): void {
    this.used.push(expression);
  }

  includes({ role, name }: FunctionSite): boolean {
    if (name === null || this.used.length === 0) return false;
    return (this.names ??= this.follow()).has(keyOf(role, name));
  }

  private follow(): Set<string> {
    const names = new Set<string>();
    const add = (name: string): void => void names.add(name);
    for (const expression of this.used) forEachName(expression, add);
    const valuesOf = new Map<string, t.Node[]>();
    const assign = (name: string, value: t.Node): void => {
      const known = valuesOf.get(name);
      if (known === undefined) valuesOf.set(name, [value]);
      else known.push(value);
      if (value.type !== "ObjectExpression") return;
      for (const property of value.properties) {
        if (property.type !== "ObjectProperty") continue;
        const key = keyName(property.key, property.computed);
        if (key !== null) assign(keyOf(Role.Property, key), property.value);
      }
    };
    for (const [name, value] of this.values) assign(name, value);
    // A set's iterator also yields what is added meanwhile.
    for (const name of names) valuesOf.get(name)?.forEach((value) => forEachName(value, add));
    return names;
  }
}
