// Lets TypeScript infer for a compiled function the type that it had. A guard hides from it both a
// value's type and the type that is expected of it, so it is shown the source instead:
//   function useToggle() {
//     if (false as boolean) { …; return [isOn, toggle] as const; }
//     const $ = _c(4); …; return ($[_slotFor($, 2, isOn)] ??= [isOn, toggle] as const) as never;
//   }
import type { Identifier, Node, ReturnStatement } from "@babel/types";
import { code, isTypeScriptFile, walk, type Code, type Edits } from "@rote/edits";
import { VariableKind, type Frame, type HirFunction, type Unit } from "@rote/hir";
import type { FunctionNode } from "@rote/pipeline";

export function keepTypes(unit: Unit<"hir">): void {
  const { edits, module } = unit;
  if (!module.options.keepTypes || edits.revision === 0 || !isTypeScriptFile(module.filename))
    return;
  const hir = unit.get("hir");
  const { node } = unit.target;
  const parameters = typeMovedParameters(hir, edits);
  if (node.returnType != null) return;
  const { body } = node;
  const isConcise = body.type !== "BlockStatement";
  const written = isConcise ? [code.returnStatement(body)] : body.body;
  const compiled = isConcise
    ? (edits.arrowBodies.get(node as never) ?? written)
    : (edits.statementLists.get(body) ?? written);
  const results = isConcise ? [body] : ownReturns(body).map(({ argument }) => argument);
  const hasValue = results.some(Boolean);
  for (const statement of addedReturns(compiled, hir.root, edits))
    statement.argument = code.cast(statement.argument!, hasValue ? "never" : "void") as never;
  if (!hasValue) return;
  for (const result of isConcise ? [] : results)
    if (result) edits.replace(result, (value) => code.cast(value, "never"));

  const endsInReturn = written.at(-1)!.type === "ReturnStatement";
  const source = isConcise ? code.returnStatement(code.asWritten(body)) : code.asWritten(body);
  const shown =
    (endsInReturn ? elementResults(results) : null) ??
    (parameters.length === 0 ? source : code.block([...parameters, source]));
  const end = code.returnStatement(code.cast(code.literal(undefined), "never"));
  const rest = compiled.at(-1)!.type === "ReturnStatement" ? compiled : [...compiled, end];
  const never = code.cast(code.literal(false), "boolean");
  const statements = endsInReturn
    ? [code.ifStatement(never, shown), ...rest]
    : [code.ifStatement(never, shown, code.block(rest))];
  if (isConcise) edits.arrowBodies.set(node as never, statements);
  else edits.statementLists.set(body, statements);
}

/** Gives its type to each parameter that is now unpacked in the body, and returns that code as it was written. */
function typeMovedParameters({ root, variables }: HirFunction, edits: Edits): Code[] {
  const declarators = (root.node as FunctionNode).params.flatMap((param) => {
    const pattern = param.type === "RestElement" ? param.argument : param;
    const moved = edits.replacements.get(pattern);
    if (moved === undefined) return [];
    const name = (moved.type === "AssignmentPattern" ? moved.left : moved) as Identifier;
    const target = (pattern.type === "AssignmentPattern" ? pattern.left : pattern) as Identifier;
    name.typeAnnotation = target.typeAnnotation;
    return code.declarator(code.asWritten(target), code.identifier(name.name));
  });
  if (declarators.length === 0) return [];
  const isAssigned = variables.some(
    ({ frame, kind, stores }) => frame === root && kind === VariableKind.Param && stores.length > 1,
  );
  return [code.declaration(isAssigned ? "let" : "const", declarators)];
}

/** Those that cannot run too, since TypeScript counts them. */
function ownReturns(body: Node): ReturnStatement[] {
  const found: ReturnStatement[] = [];
  walk(body, (node) => {
    if (node.type === "ReturnStatement") found.push(node);
    return (
      node.type !== "ReturnStatement" && /Statement$|^SwitchCase$|^CatchClause$/.test(node.type)
    );
  });
  return found;
}

/** The `return`s that guards have added to the function itself. */
function addedReturns(body: readonly Code[], root: Frame, edits: Edits): Set<ReturnStatement> {
  const containers = new Set<Node>();
  for (const { statement } of root.returns)
    for (let { list } = statement; list.parent !== null; { list } = list.parent)
      containers.add(list.container);
  const nested = [...containers].flatMap(
    (container) => edits.statementLists.get(container) ?? edits.replacements.get(container) ?? [],
  );
  const found = new Set<ReturnStatement>();
  for (const statement of [...body, ...nested]) {
    walk(statement as Node, (node) => {
      if (node.start !== undefined) return false;
      if (node.type === "ReturnStatement") found.add(node);
      return node.type === "IfStatement" || node.type === "BlockStatement";
    });
  }
  return found;
}

/** All elements have one type, so `return <i />` can stand for a body that gives only those, or null. */
function elementResults(results: readonly (Node | null | undefined)[]): Code | null {
  const kinds = new Set<string | undefined>();
  const pending = [...results];
  for (const result of pending) {
    if (result?.type === "ConditionalExpression") pending.push(result.consequent, result.alternate);
    else kinds.add(result?.type === "JSXFragment" ? "JSXElement" : result?.type);
  }
  const mayBeNull = kinds.delete("NullLiteral");
  if (kinds.size !== 1 || !kinds.has("JSXElement")) return null;
  const element = code.jsxElement("i", []);
  return code.returnStatement(
    mayBeNull ? code.conditional(code.literal(0), element, code.literal(null)) : element,
  );
}
