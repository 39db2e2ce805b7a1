import type * as t from "@babel/types";
import { forEachBoundName, withoutCasts } from "@rote/edits";
import { isCommonJsDefault, lastName } from "../callees.js";
import { keyName } from "../scope.js";

/** What an export stands for: a name or an expression in its file, or an export of another. */
export type Export =
  | { readonly local: string }
  | { readonly value: t.Node }
  | { readonly source: string; readonly imported: string };

export interface Exports {
  readonly named: ReadonlyMap<string, Export>;
  /** The sources of `export *`. */
  readonly stars: readonly string[];
}

function exportOf(expression: t.Node): Export {
  const value = withoutCasts(expression);
  if (value.type === "Identifier") return { local: value.name };
  const isDeclared = value.type === "FunctionDeclaration" || value.type === "ClassDeclaration";
  return isDeclared && value.id ? { local: value.id.name } : { value };
}

function addNamed(
  { declaration, specifiers, source }: t.ExportNamedDeclaration,
  named: Map<string, Export>,
): void {
  const add = (local: string): void => void named.set(local, { local });
  if (declaration?.type === "VariableDeclaration")
    for (const { id } of declaration.declarations) forEachBoundName(id, add);
  else if (declaration && /^(Function|Class|TSEnum)Declaration$/.test(declaration.type))
    add((declaration as t.FunctionDeclaration).id!.name);
  for (const specifier of specifiers) {
    const inner = specifier.type === "ExportSpecifier" ? keyName(specifier.local, false)! : "*";
    named.set(
      keyName(specifier.exported, false)!,
      source ? { source: source.value, imported: inner } : { local: inner },
    );
  }
}

/** `exports.name = …`, `module.exports.name = …` and `module.exports = …`. */
function addCommonJs({ left, right }: t.AssignmentExpression, named: Map<string, Export>): void {
  if (isCommonJsDefault(left)) {
    named.set("default", exportOf(right));
    for (const property of right.type === "ObjectExpression" ? right.properties : []) {
      const key =
        property.type === "ObjectProperty" ? keyName(property.key, property.computed) : null;
      if (key !== null) named.set(key, exportOf((property as t.ObjectProperty).value));
    }
  } else if (left.type === "MemberExpression" && lastName(left.object) === "exports") {
    named.set(lastName(left) ?? "", exportOf(right));
  }
}

export function findExports({ body }: t.Program): Exports {
  const named = new Map<string, Export>();
  const stars: string[] = [];
  for (const statement of body) {
    if ("exportKind" in statement && statement.exportKind === "type") continue;
    if (statement.type === "ExportNamedDeclaration") addNamed(statement, named);
    else if (statement.type === "ExportDefaultDeclaration")
      named.set("default", exportOf(statement.declaration));
    else if (statement.type === "ExportAllDeclaration") stars.push(statement.source.value);
    else if (
      statement.type === "ExpressionStatement" &&
      statement.expression.type === "AssignmentExpression"
    )
      addCommonJs(statement.expression, named);
  }
  return { named, stars };
}
