import type * as t from "@babel/types";
import { withoutCasts } from "@rote/edits";
import { isCollectionClass } from "@rote/knowledge";
import { lastName } from "./callees.js";
import type { Binding, LexicalScope } from "./scope.js";

interface Write {
  readonly name: string;
  readonly scope: LexicalScope;
  /** `name.push(…)`, which is a write only if the value is a collection. */
  readonly isOwnMethod: boolean;
}

/** The objects that a module makes at its top level, and which of them its functions mutate. */
export class Containers {
  private readonly isCollection = new Map<string, boolean>();
  private readonly writes: Write[] = [];

  declare(name: string, initializer: t.Node): void {
    const value = withoutCasts(initializer);
    if (value.type === "ObjectExpression") this.isCollection.set(name, false);
    else if (value.type === "ArrayExpression") this.isCollection.set(name, true);
    else if (value.type === "NewExpression")
      this.isCollection.set(name, isCollectionClass(lastName(value.callee) ?? ""));
  }

  /** `member` is assigned, or is a method that is named like a mutator. */
  noteWrite(member: t.Node, scope: LexicalScope, isMethod: boolean): void {
    // The top level has run before the first render.
    if (scope.site === null) return;
    let [root, depth] = [member, 0];
    for (; root.type === "MemberExpression" || root.type === "OptionalMemberExpression"; depth++)
      root = withoutCasts(root.object);
    if (root.type === "Identifier" && depth > 0)
      this.writes.push({ name: root.name, scope, isOwnMethod: isMethod && depth === 1 });
  }

  mutated(): Binding[] {
    const bindings: Binding[] = [];
    for (const { name, scope, isOwnMethod } of this.writes) {
      const isCollection = this.isCollection.get(name);
      if (isCollection === undefined || (isOwnMethod && !isCollection)) continue;
      const binding = scope.lookup(name)!;
      if (binding.scope.parent === null) bindings.push(binding);
    }
    return bindings;
  }
}
