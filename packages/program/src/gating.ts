import type * as t from "@babel/types";
import { code, isIdentifierName, type Code, type Edits } from "@rote/edits";
import type { FunctionNode } from "@rote/pipeline";
import { firstStatementToRun } from "./module-format.js";
import { Role, type FunctionSite } from "./site.js";

/** The block or module at whose start a declared function exists. */
function hoistedIn({ scope: { node } }: FunctionSite): t.Node {
  return "params" in node && "body" in node ? (node.body as t.Node) : node;
}

function isHoisted({ node }: FunctionSite): boolean {
  return node.type === "FunctionDeclaration" && node.id != null;
}

export function canGate(site: FunctionSite): boolean {
  const { type } = hoistedIn(site);
  return !isHoisted(site) || type === "Program" || type === "BlockStatement";
}

/**
 * Keeps the function as written beside its compiled form, and lets a flag choose one of them.
 * Neither is wrapped, so `this`, `arguments`, `length` and `name` stay what they were.
 *
 * @param own The function's edits.
 * @param shared The edits of the code around all functions.
 */
export function addGate(site: FunctionSite, flagName: string, own: Edits, shared: Edits): void {
  const flag = code.call(code.identifier(flagName), []);
  if (isHoisted(site)) gateDeclaration(site, flag, shared);
  else gateExpression(site, flag, own);
}

/**
 * The declaration stays, with its hoisting, exports and overloads, and the block starts with:
 *   if (!flag()) Name = function () { as written };
 */
function gateDeclaration(site: FunctionSite, flag: Code, shared: Edits): void {
  const { params, body, returnType, typeParameters } = site.node as t.FunctionDeclaration;
  const written = {
    type: "FunctionExpression",
    id: null,
    params: params.map(code.asWritten),
    body: code.asWritten(body),
    returnType,
    typeParameters,
    async: false,
    generator: false,
  } as unknown as t.Node;
  const restore = code.expressionStatement(code.assign(code.identifier(site.name!), written));
  const gate = code.ifStatement(code.unary("!", flag), restore);
  const block = hoistedIn(site) as t.Program | t.BlockStatement;
  if (block.type === "Program") {
    shared.declarations.push({ before: firstStatementToRun(block), code: gate });
  } else
    shared.statementLists.set(block, [gate, ...(shared.statementLists.get(block) ?? block.body)]);
}

function gateExpression(site: FunctionSite, flag: Code, own: Edits): void {
  const { node, role } = site;
  const name = role === Role.Named ? site.name : site.key;
  const written = code.asWritten(node);
  const takesName = name !== null && (node as FunctionNode & { id?: unknown }).id == null;
  own.replace(node, (compiled) => {
    if (!takesName) return code.conditional(flag, compiled, written);
    // A property names a function as a variable does, and a conditional does not.
    const choice = code.conditional(flag, holding(name, compiled), holding(name, written));
    return code.member(choice, name);
  });
}

function holding(name: string, value: Code): t.Node {
  const key = isIdentifierName(name) ? code.identifier(name) : code.literal(name);
  const property = { type: "ObjectProperty", key, value, computed: false, shorthand: false };
  return { type: "ObjectExpression", properties: [property as t.ObjectProperty] };
}
